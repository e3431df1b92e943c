//! Operations: folded, brought to one form, and rewritten by the rules.

use glsl_ir::ops::{Operand, Properties};
use glsl_ir::{Constant, Flags, Id, Intrinsic, Op, Scalar, Type, WriteMask};

use super::{Builder, Motion};
use crate::Transformations;
use crate::few::Few;
use crate::graph::{Kind, ValueId};

impl Builder<'_> {
    /// `op` of operands that its signature accepts, with a result of type `ty`.
    #[inline]
    pub fn operation(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> ValueId {
        match *operands {
            [left, right] => self.binary(op, [left, right], ty, flags),
            _ => self.any_operation(op, operands, ty, flags),
        }
    }

    /// Most values come from here, so it has its own copy of all that it takes.
    #[inline(never)]
    fn binary(&mut self, op: Op, mut operands: [ValueId; 2], ty: Type, flags: Flags) -> ValueId {
        self.simplified(op, &mut operands, ty, flags).unwrap_or_else(|| {
            let motion = self.motion(op, &operands, ty);
            self.find_or_add(Kind::Operation(op), &operands, ty, flags, motion)
        })
    }

    #[inline(never)]
    fn any_operation(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> ValueId {
        let mut operands = Few::map(operands, |operand| operand);
        self.simplified(op, &mut operands, ty, flags).unwrap_or_else(|| {
            let motion = self.motion(op, &operands, ty);
            self.numbered(Kind::Operation(op), &operands, ty, flags, motion)
        })
    }

    /// A simpler value for an operation. If there is none, its `operands` have been brought to one form.
    #[inline(always)]
    fn simplified(&mut self, op: Op, operands: &mut [ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        for operand in operands.iter_mut() {
            // Shaders that sum into a variable which they never set work on most drivers.
            if let Kind::Undefined = self.kind(*operand) {
                *operand = self.zero_like(*operand);
            }
        }
        if operands.iter().all(|&operand| self.is_constant(operand))
            && let Some(folded) = self.fold(op, operands, ty, flags)
        {
            return Some(self.constant(folded));
        }
        if ty.is_vector()
            && op.has(Properties::LANEWISE)
            && operands.iter().any(|&operand| self.is_splat(operand))
            && let Some(scalars) = self.undo_splats(op, operands)
        {
            let scalar = self.operation(op, &scalars, ty.with_size(1), flags);
            return Some(self.widen(scalar, ty.rows()));
        }
        // Ranks depend on the rest of the shader, and the order decides which product of a sum a driver fuses.
        let keeps_order =
            || ty.is_float() && (flags.contains(Flags::INVARIANT) || op == Op::Add && !self.is_constant(operands[0]));
        if op.has(Properties::COMMUTATIVE) && self.rank(operands[0]) > self.rank(operands[1]) && !keeps_order() {
            operands.swap(0, 1);
        }
        let simpler = self.rewrite(op, operands, ty, flags);
        if simpler.is_none() && op.has(Properties::DERIVATIVE) {
            self.feed_derivative(operands[0]);
        }
        simpler
    }

    #[cold]
    fn zero_like(&mut self, value: ValueId) -> ValueId {
        self.constant(Constant::zero(self.ty(value), &self.module.types))
    }

    /// Like [`operation`](Self::operation), but scalars are widened as the signature needs, and it works out the type.
    /// `convert` and `bitcast` give `scalar`.
    pub fn infer(&mut self, op: Op, operands: &[ValueId], scalar: Scalar, flags: Flags) -> Option<ValueId> {
        let size = operands.iter().map(|&operand| self.ty(operand).rows()).max()?;
        let mut widened = Few::map(operands, |operand| operand);
        for (operand, _) in widened.iter_mut().zip(op.row().signature.operands).filter(|it| *it.1 == Operand::T) {
            *operand = self.widen(*operand, size);
        }
        let types = Few::map(&widened, |operand| self.ty(operand));
        let ty = op.result_type(&types, Some(types[0].with_scalar(scalar))).ok()?;
        Some(self.operation(op, &widened, ty, flags))
    }

    /// What a pure `intrinsic` gives, of type `ty`, if its operands are known.
    pub fn fold_intrinsic(&mut self, intrinsic: Intrinsic, operands: &[ValueId], ty: Type) -> Option<ValueId> {
        let known = operands.iter().map(|&operand| self.as_constant(operand));
        let folded = intrinsic.fold(known, ty).filter(|_| self.options.allows(Transformations::FOLD))?;
        Some(self.constant(folded))
    }

    pub fn not(&mut self, condition: ValueId) -> ValueId {
        self.operation(Op::Not, &[condition], Type::BOOL, Flags::empty())
    }

    #[inline(always)]
    fn rewrite(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        if !self.options.allows(Transformations::RULES) {
            return None;
        }
        if let Some(decided) = self.decide_by_range(op, operands, ty, flags) {
            return Some(decided);
        }
        if let Some(rewritten) = self.apply_rules(op, operands, ty, flags) {
            return Some(rewritten);
        }
        self.move_lanes(op, operands, ty, flags)
    }

    /// Passes as a scalar each splat that `op` can broadcast. If all operands are splats, gives their scalars instead.
    #[inline(never)]
    fn undo_splats(&mut self, op: Op, operands: &mut [ValueId]) -> Option<Few<ValueId>> {
        let scalars = Few::map(operands, |each| if self.is_splat(each) { self.swizzle(each, &[0]) } else { each });
        if scalars.iter().all(|&scalar| self.ty(scalar).is_scalar()) {
            return Some(scalars);
        }
        for ((operand, &scalar), rule) in operands.iter_mut().zip(scalars.iter()).zip(op.row().signature.operands) {
            if matches!(rule, Operand::Wide | Operand::Choice | Operand::Count) {
                *operand = scalar;
            }
        }
        None
    }

    /// The order of commutative operands: constants last, and else as they were made.
    fn rank(&self, value: ValueId) -> u64 {
        (u64::from(self.is_constant(value)) << u32::BITS) | value.index() as u64
    }

    #[inline(always)]
    fn motion(&self, op: Op, operands: &[ValueId], ty: Type) -> Motion {
        let is_safe_divisor = |divisor: &Constant| divisor.components().all(|each| each.int() > 0);
        let may_divide_badly = || {
            op.has(Properties::DIVIDES)
                && ty.is_integer()
                && !self.as_constant(operands[1]).is_some_and(is_safe_divisor)
        };
        if !op.has(Properties::DERIVATIVE | Properties::INDEXES | Properties::DIVIDES) {
            Motion::Free
        } else if op.has(Properties::DERIVATIVE) {
            Motion::Anchored
        } else if op.has(Properties::INDEXES) || may_divide_badly() {
            Motion::Guarded
        } else {
            Motion::Free
        }
    }

    /// Operations that only move lanes about, now that an operand is known.
    #[inline(always)]
    fn move_lanes(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        match (op, operands) {
            (Op::VectorInsert, &[vector, component, index]) => {
                let index = self.known_index(ty, index)?;
                Some(self.overwrite(vector, WriteMask(1 << index), component, flags))
            }
            (Op::Csel, &[choice, then, otherwise]) => {
                let choice = self.as_constant(choice)?.clone();
                let pick = |index: u8| if choice.component(index.into()).is_true() { then } else { otherwise };
                let lanes = Few::from_fn(ty.rows(), |index| self.lane(pick(index), index));
                Some(self.gather(&lanes, flags))
            }
            (Op::Convert | Op::Bitcast, &[value]) if self.ty(value) == ty => Some(value),
            (Op::Bitcast, &[value]) | (Op::Transpose, &[value]) if self.kind(value) == Kind::Operation(op) => {
                let inner = self.graph[value].operands[0];
                (self.ty(inner) == ty).then_some(inner)
            }
            (Op::Dot, &[vector, weights]) if self.may_relax(flags) => self.drop_zero_weights(vector, weights, flags),
            _ => None,
        }
    }

    /// A dot product with a constant that picks one lane.
    #[inline(never)]
    fn drop_zero_weights(&mut self, vector: ValueId, weights: ValueId, flags: Flags) -> Option<ValueId> {
        let mut used = (0..).zip(self.as_constant(weights)?.components()).filter(|(_, weight)| weight.is_true());
        let (Some((index, weight)), None) = (used.next(), used.next()) else { return None };
        drop(used);
        let operands = [self.swizzle(vector, &[index]), self.scalar(weight)];
        self.infer(Op::Mul, &operands, weight.scalar, flags)
    }

    /// Whether a float result with these flags may change in the ways that GLSL allows.
    pub fn may_relax(&self, flags: Flags) -> bool {
        !self.options.strict_float && !flags.intersects(Flags::EXACT)
    }
}
