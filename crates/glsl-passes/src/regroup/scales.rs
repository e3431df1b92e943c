//! Applies the scalar factor of a vector where that is cheapest.
//!
//! `v * s`, `v / s` and `normalize(v)` take a multiplication for each lane. A dot product can take the factor in one, a
//! linear operation can hand it on, and `normalize` can drop it if it is positive. So a first walk, from users to
//! operands, adds up what each vector's users would pay to take it unscaled. Where that is less, a second walk *defers*
//! the factor to them. A sign is always deferred, which lets `dot(-a, b)` meet `dot(a, b)`.

use glsl_ir::{Op, SideTable};

use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId};

/// A value as `core * factor`, or the negative of that.
#[derive(Clone, Copy)]
struct Scaled {
    core: ValueId,
    factor: Option<ValueId>,
    /// Whether the factor is known to be positive.
    is_positive: bool,
    is_negated: bool,
    /// Whether the core is computed from another that lacks its factor. It may then be far from the value in size, so it
    /// is multiplied by no further vector or matrix: a loop that normalizes in each round must go on doing so.
    is_derived: bool,
    /// Whether a factor has been dropped from the core, which must not happen twice.
    has_lost_factor: bool,
}

impl Scaled {
    fn plain(core: ValueId) -> Self {
        Self { core, factor: None, is_positive: true, is_negated: false, is_derived: false, has_lost_factor: false }
    }
}

/// What the users of a value would pay if it came with a factor of any sign, and with a positive one.
#[derive(Clone, Copy, Default)]
pub(super) struct Price {
    any: u32,
    positive: u32,
}

impl Price {
    const fn of(cost: u32) -> Self {
        Self { any: cost, positive: cost }
    }
}

/// The constant factors that `normalize` may drop. Any other may be there to keep its squares in range.
const MODEST: std::ops::Range<f64> = 1.0 / 1024.0..1024.0;

/// More than scaling any vector takes.
const REFUSED: Price = Price::of(u8::MAX as u32);

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    if this.build.counts_vectors() {
        return;
    }
    let has_factor_or_sign = |&id: &ValueId| this.own_factor_is_positive(id).is_some() || this.is_negated_vector(id);
    let Some(first) = this.members(Family::SCALED).find(has_factor_or_sign) else { return };
    this.find_prices(first);
    if !this.members(Family::SCALED).any(|id| this.starts_deferring(id)) {
        return;
    }
    let mut deferred: SideTable<ValueId, Option<Scaled>> = SideTable::default();
    this.replace_each(Family::LINEAR, &mut |this, id| {
        let has_deferred_operand =
            this.build.graph[id].operands.iter().any(|&it| matches!(deferred.get(it), Some(Some(_))));
        if !has_deferred_operand && !this.starts_deferring(id) {
            return None;
        }
        let scaled = this.as_scaled(id, &deferred)?;
        let is_deferred = this.build.ty(id).is_vector()
            && (scaled.factor.is_none() || this.is_worth_deferring(id, scaled.is_positive));
        let successor = if has_deferred_operand { this.multiplied_out(id, scaled) } else { id };
        // What a derivative is taken of may not move on to a user, which may be in a branch.
        if is_deferred && !this.build.graph[id].feeds_derivative && (scaled.factor.is_some() || scaled.is_negated) {
            deferred.grow_like(&this.build.graph.values, None);
            deferred[successor] = Some(scaled);
        }
        Some(successor)
    });
}

impl Regrouper<'_, '_> {
    /// Whether a value has a factor or a sign of its own to defer.
    #[inline]
    fn starts_deferring(&self, id: ValueId) -> bool {
        let may_be_worth_it = || self.tables.prices[id].positive < REFUSED.positive;
        self.build.ty(id).is_vector()
            && (may_be_worth_it() && self.own_factor_is_positive(id).is_some_and(|it| self.is_worth_deferring(id, it))
                || self.is_negated_vector(id))
    }

    fn is_worth_deferring(&self, id: ValueId, is_positive: bool) -> bool {
        let price = self.tables.prices[id];
        (if is_positive { price.positive } else { price.any }) < self.width(id)
    }

    /// The vector and the scalar of a product or quotient of those.
    fn vector_and_scalar(&self, id: ValueId) -> Option<(ValueId, ValueId)> {
        let fits = |vector, scalar| self.build.ty(vector).is_vector() && self.build.ty(scalar).is_scalar();
        match self.free_operation(id)? {
            (Op::Mul | Op::Div, &[vector, scalar]) | (Op::Mul, &[scalar, vector]) if fits(vector, scalar) => {
                Some((vector, scalar))
            }
            _ => None,
        }
    }

    /// `None` if the value is not a vector that ends in a multiplication by a scalar.
    fn own_factor_is_positive(&self, id: ValueId) -> Option<bool> {
        match self.free_operation(id)? {
            _ if self.build.is_precomputed(id) => None,
            (Op::Normalize, _) => self.build.ty(id).is_vector().then_some(true),
            _ => self.vector_and_scalar(id).map(|(_, scalar)| self.is_positive(scalar)),
        }
    }

    fn is_positive(&self, scalar: ValueId) -> bool {
        self.build.kind(scalar) == Kind::Operation(Op::Rsq)
            || self.build.as_constant(scalar).is_some_and(|it| MODEST.contains(&it.component(0).float()))
    }

    fn is_negated_vector(&self, id: ValueId) -> bool {
        self.build.kind(id) == Kind::Operation(Op::Neg)
            && self.build.ty(id).is_vector()
            && self.free_operation(id).is_some()
    }

    /// The one vector that a gather takes all its lanes from.
    fn swizzled(&self, id: ValueId) -> Option<ValueId> {
        let value = &self.build.graph[id];
        let is_swizzle =
            matches!(value.kind, Kind::Gather(_)) && value.operands.iter().all(|&it| it == value.operands[0]);
        // A swizzle for a derivative may stand in a branch, where nothing may be computed for that.
        (is_swizzle && !self.feeds_position(id) && !value.feeds_derivative).then(|| value.operands[0])
    }

    /// Whether a driver can fuse the value into a sum that takes it.
    fn is_fused(&self, id: ValueId) -> bool {
        matches!(self.build.kind(id), Kind::Operation(Op::Mul | Op::Div | Op::Normalize))
    }

    /// Prices the values from `first` on. No earlier one has a factor.
    fn find_prices(&mut self, first: ValueId) {
        let (graph, mut prices) = (&self.build.graph, std::mem::take(&mut self.tables.prices));
        graph.refill(&mut prices, Price::default());
        graph.visit_step_operands(|operand| prices[operand] = REFUSED);
        for &phi in &self.live.phis {
            graph[phi].operands.iter().for_each(|&operand| prices[operand] = REFUSED);
        }
        let users = self.live.order.iter().zip(&self.tables.families).rev();
        for (&user, family) in users.take_while(|&(&user, _)| user != first) {
            let operands = &graph[user].operands[..];
            if !family.intersects(Family::LINEAR | Family::SUM) {
                operands.iter().for_each(|&operand| prices[operand] = REFUSED);
                continue;
            }
            let operands = if self.swizzled(user).is_some() { &operands[..1] } else { operands };
            for (at, &operand) in operands.iter().enumerate() {
                let may_have_factor =
                    graph[operand].ty.is_vector() && Family::of(&graph[operand]).contains(Family::LINEAR);
                if !may_have_factor || prices[operand].positive >= REFUSED.positive {
                    continue;
                }
                // A factor is not deferred into a loop.
                let is_as_frequent = self.build.frequency(user) <= self.build.frequency(operand);
                let added = if is_as_frequent { self.price_to(user, at, prices[user]) } else { REFUSED };
                let price = &mut prices[operand];
                (price.any, price.positive) =
                    (price.any.saturating_add(added.any), price.positive.saturating_add(added.positive));
            }
        }
        self.tables.prices = prices;
    }

    /// What `user` pays for a factor of its operand `at`. `own` is what its users would pay in turn.
    fn price_to(&self, user: ValueId, at: usize, own: Price) -> Price {
        let onward = || {
            let width = self.width(user);
            Price { any: own.any.min(width), positive: own.positive.min(width) }
        };
        let Some((op, operands)) = self.free_operation(user) else {
            return match self.swizzled(user) {
                Some(_) if self.build.ty(user).is_vector() => onward(),
                Some(_) => Price::of(1),
                None => REFUSED,
            };
        };
        #[expect(clippy::wildcard_enum_match_arm, reason = "no other operation is known to be linear")]
        match op {
            // A vector may have been scaled so that its squares do not overflow.
            Op::Dot if operands[0] != operands[1] => Price::of(1),
            Op::Normalize => Price { any: REFUSED.any, positive: 0 },
            Op::Mul | Op::Div if self.vector_and_scalar(user).is_some() => Price::of(1),

            Op::Neg | Op::Product => onward(),
            // Two small vectors may have been normalized so that their product does not underflow.
            Op::Cross | Op::Mul => Price::of(onward().any),
            Op::Reflect if at == 0 => onward(),
            // The sum becomes a multiply-add, unless it is one already.
            Op::Add | Op::Sub => {
                let is_taken = self.is_fused(operands[1 - at])
                    || self.is_fused(operands[at]) && self.own_factor_is_positive(operands[at]).is_none();
                if is_taken { REFUSED } else { Price::of(0) }
            }
            _ => REFUSED,
        }
    }

    /// `id` with the factors of its operands and its own set apart, if it can take them.
    fn as_scaled(&mut self, id: ValueId, deferred: &SideTable<ValueId, Option<Scaled>>) -> Option<Scaled> {
        let form = |operand| deferred.get(operand).copied().flatten().unwrap_or(Scaled::plain(operand));
        if let (Some(source), Kind::Gather(lanes)) = (self.swizzled(id), self.build.kind(id)) {
            let core = self.build.swizzle(form(source).core, &lanes[..self.build.ty(id).rows().into()]);
            self.flags = self.build.graph[source].flags;
            return Some(Scaled { core, ..form(source) });
        }
        if let Some((vector, scalar)) = self.vector_and_scalar(id) {
            let is_positive = self.is_positive(scalar);
            let factor = if self.build.kind(id) == Kind::Operation(Op::Div) { self.reciprocal(scalar) } else { scalar };
            return Some(self.with_factors(
                form(vector).core,
                form(vector),
                Scaled { factor: Some(factor), is_positive, ..Scaled::plain(id) },
            ));
        }
        let (op, operands) = self.free_operation(id)?;
        let (first_operand, last) = (operands[0], operands[operands.len() - 1]);
        let first = form(first_operand);
        let underived = |operand| Some(form(operand)).filter(|it| !it.is_derived).unwrap_or(Scaled::plain(operand));
        #[expect(clippy::wildcard_enum_match_arm, reason = "no other operation is known to be linear")]
        match op {
            Op::Neg => Some(Scaled { is_negated: !first.is_negated, ..first }),
            Op::Dot if last == first_operand && first.factor.is_some() => None,
            Op::Dot => {
                let core = self.apply(op, &[first.core, form(last).core]);
                Some(self.with_factors(core, first, form(last)))
            }
            Op::Cross | Op::Product | Op::Mul => {
                let [left, right] = [first_operand, last].map(underived);
                let core = self.apply(op, &[left.core, right.core]);
                let scaled = self.with_factors(core, left, right);
                Some(Scaled {
                    is_derived: scaled.factor.is_some(),
                    is_positive: scaled.is_positive && op == Op::Product,
                    ..scaled
                })
            }
            Op::Reflect => Some(Scaled { core: self.apply(op, &[first.core, last]), ..first }),
            Op::Normalize => {
                let can_drop = first.factor.is_none() || first.is_positive && !first.has_lost_factor;
                let Scaled { core, is_negated, factor, .. } = if can_drop { first } else { Scaled::plain(last) };
                let (square, has_lost_factor) = (self.apply(Op::Dot, &[core, core]), factor.is_some());
                let factor = Some(self.apply(Op::Rsq, &[square]));
                Some(Scaled {
                    core,
                    factor,
                    is_positive: true,
                    is_negated,
                    is_derived: has_lost_factor,
                    has_lost_factor,
                })
            }
            _ => None,
        }
    }

    /// `core` with the factors and the signs of both.
    fn with_factors(&mut self, core: ValueId, one: Scaled, other: Scaled) -> Scaled {
        Scaled {
            core,
            factor: self.join(Op::Mul, one.factor, other.factor),
            is_positive: one.is_positive && other.is_positive,
            is_negated: one.is_negated != other.is_negated,
            is_derived: one.is_derived || other.is_derived,
            has_lost_factor: one.has_lost_factor || other.has_lost_factor,
        }
    }

    /// The value of `scaled`, which stands for `id`.
    fn multiplied_out(&mut self, id: ValueId, scaled: Scaled) -> ValueId {
        let magnitude = match scaled.factor {
            Some(_) if self.build.kind(id) == Kind::Operation(Op::Normalize) => {
                self.apply(Op::Normalize, &[scaled.core])
            }
            Some(factor) if !self.is_tame(factor) => return id,
            Some(factor) => self.apply(Op::Mul, &[scaled.core, factor]),
            None => scaled.core,
        };
        self.negated_if(scaled.is_negated, magnitude)
    }
}
