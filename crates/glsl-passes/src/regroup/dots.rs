//! Writes a dot product as a sum of scalar products, where [that pass](super::sums) can then do better: if a lane has
//! the weight 1, and so can start the multiply-adds, or if two lanes have a common factor.

use glsl_ir::Op;

use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId, Values};

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    if this.build.counts_vectors() {
        return;
    }
    this.replace_each(Family::DOT, &mut |this, id| {
        let (Op::Dot, &[left, right]) = this.free_operation(id)? else { return None };
        let mut vectors = Values::new();
        for operand in [left, right] {
            match this.free_operation(operand) {
                Some((Op::Mul, factors))
                    if this.is_only_for(operand, id) && factors.iter().all(|&it| this.build.ty(it).is_vector()) =>
                {
                    factors.iter().for_each(|&factor| vectors.push(factor))
                }
                _ => vectors.push(operand),
            }
        }
        let has_one =
            this.build.as_constant(right).is_some_and(|it| it.components().any(|each| each.float().abs() == 1.0));
        let repeats_a_lane = |&vector: &ValueId| {
            matches!(this.build.kind(vector), Kind::Gather(_)) && {
                let lanes = this.build.lanes(vector);
                (1..lanes.len()).any(|at| lanes[..at].contains(&lanes[at]))
            }
        };
        let has_common_factor = vectors.len() > 2 && vectors.iter().any(repeats_a_lane);
        if !has_one && !has_common_factor {
            return None;
        }
        (0..this.build.ty(left).rows().into()).fold(None, |sum, lane| {
            let term = vectors.iter().fold(None, |product, &vector| {
                let factor = this.build.part(vector, lane);
                this.join(Op::Mul, product, Some(factor))
            });
            this.join(Op::Add, sum, term)
        })
    });
}
