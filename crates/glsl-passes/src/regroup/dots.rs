//! Writes a dot product as a sum of scalar products, where [that pass](super::sums) can then do better: if a lane has
//! the weight 1, and so can start the multiply-adds, or if two lanes have a common factor.

use glsl_ir::Op;
use smallvec::SmallVec;

use super::Regrouper;
use crate::build::Lanes;
use crate::graph::{Kind, ValueId, Values};

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    if this.build.counts_vectors() {
        return;
    }
    this.replace_each(|this, id| {
        let (Op::Dot, &[left, right]) = this.free_operation(id)? else { return None };
        let mut vectors = Values::new();
        for operand in [left, right] {
            match this.free_operation(operand) {
                Some((Op::Mul, factors))
                    if this.is_only_for(operand, id) && factors.iter().all(|&it| this.build.ty(it).is_vector()) =>
                {
                    vectors.extend_from_slice(factors)
                }
                _ => vectors.push(operand),
            }
        }
        let has_one =
            this.build.as_constant(right).is_some_and(|it| it.components().any(|each| each.float().abs() == 1.0));
        let is_repeating = |&vector: &ValueId| matches!(this.build.kind(vector), Kind::Gather(_));
        let gathers: Values = vectors.iter().copied().filter(is_repeating).collect();
        let lanes: SmallVec<[Lanes; 4]> = gathers.into_iter().map(|gather| this.build.lanes(gather)).collect();
        let has_common_factor =
            vectors.len() > 2 && lanes.iter().any(|lanes| (1..lanes.len()).any(|at| lanes[..at].contains(&lanes[at])));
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
