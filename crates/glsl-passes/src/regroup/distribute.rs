//! Multiplies out where a multiplication then disappears: into constants, or into a multiply-add.

use glsl_ir::Op;

use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId};

/// How deep in a sum constants are looked for.
const MAX_DEPTH: u8 = 8;

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    // A product that is added to something costs nothing as it is.
    this.find_inner_nodes(Family::SUM, |_, _| true);
    this.replace_each(Family::MULTIPLICATION, &mut |this, id| {
        if this.tables.is_inner[id] {
            return None;
        }
        let (Op::Mul, &[left, right]) = this.free_operation(id)? else { return None };
        if this.build.as_constant(right).is_some() {
            return this.absorbs_constant(left, id, MAX_DEPTH).then(|| this.times_constant(left, right))?;
        }
        [(left, right), (right, left)].into_iter().find_map(|(factor, other)| {
            this.times_sum_with_one(id, factor, other).or_else(|| this.times_sign(id, factor, other))
        })
    });
}

impl Regrouper<'_, '_> {
    /// `x * (1 - y)` as `x - x * y`, and its like.
    fn times_sum_with_one(&mut self, product: ValueId, factor: ValueId, sum: ValueId) -> Option<ValueId> {
        let (op @ (Op::Add | Op::Sub), &[left, right]) = self.free_operation(sum)? else { return None };
        let is_one = |id| self.build.as_constant(id).and_then(|it| it.as_splat()).is_some_and(|it| it.float() == 1.0);
        let (other, starts_with_one) =
            if is_one(left) { (right, true) } else { (left, is_one(right).then_some(false)?) };
        // `1 - a * b` is a multiply-add already.
        let is_fused =
            self.is_only_for(other, sum) && matches!(self.build.kind(other), Kind::Operation(Op::Mul | Op::Div));
        if is_fused
            || !self.is_only_for(sum, product)
            || self.build.frequency(sum) < self.build.frequency(product)
            || self.build.counts_vectors()
        {
            return None;
        }
        let scaled = self.apply(Op::Mul, &[factor, other]);
        Some(self.apply(op, &if starts_with_one { [factor, scaled] } else { [scaled, factor] }))
    }

    /// `x * (c ? 1 : -1)` as `c ? x : -x`, and its like.
    fn times_sign(&mut self, product: ValueId, factor: ValueId, choice: ValueId) -> Option<ValueId> {
        let (Op::Csel, &[condition, then, otherwise]) = self.free_operation(choice)? else { return None };
        let is_sign =
            |id| self.build.as_constant(id).and_then(|it| it.as_splat()).is_some_and(|it| it.float().abs() == 1.0);
        let is_scalar = self.build.ty(choice).is_scalar();
        if !is_scalar
            || !is_sign(then)
            || !is_sign(otherwise)
            || !self.is_only_for(choice, product)
            || self.build.counts_vectors()
        {
            return None;
        }
        let [then, otherwise] = [then, otherwise].map(|sign| self.apply(Op::Mul, &[factor, sign]));
        Some(self.apply(Op::Csel, &[condition, then, otherwise]))
    }

    /// Whether `id` is a sum in which every term ends in a constant, so that it can be scaled for nothing.
    fn absorbs_constant(&self, id: ValueId, user: ValueId, depth: u8) -> bool {
        let is_constant = |id| self.build.as_constant(id).is_some();
        match self.free_operation(id).filter(|_| depth > 0 && self.is_only_for(id, user)) {
            Some((Op::Add | Op::Sub, terms)) => terms.iter().all(|&term| self.absorbs_constant(term, id, depth - 1)),
            Some((Op::Mul, &[_, factor])) => is_constant(factor),
            Some((Op::Dot, &[_, weights])) => is_constant(weights),
            _ => is_constant(id),
        }
    }

    /// The product of `factor` and what [absorbs](Self::absorbs_constant) it.
    fn times_constant(&mut self, id: ValueId, factor: ValueId) -> Option<ValueId> {
        let scaled = match self.free_operation(id) {
            Some((op @ (Op::Add | Op::Sub), &[left, right])) => {
                let terms = [self.times_constant(left, factor)?, self.times_constant(right, factor)?];
                self.apply(op, &terms)
            }
            Some((Op::Dot, _)) if self.build.ty(factor).is_vector() => return None,
            Some((op, &[variable, constant])) => {
                let joined = self.times_constant(constant, factor)?;
                self.apply(op, &[variable, joined])
            }
            _ => self.apply(Op::Mul, &[id, factor]),
        };
        self.is_tame(scaled).then_some(scaled)
    }
}
