//! The peephole matcher: tries the [rules](super::rules) on an operation that is being built, and builds their
//! replacements.

use glsl_ir::ops::{Operand, Properties};
use glsl_ir::{Component, Constant, Flags, Op, Scalar, Type};

use super::Builder;
use super::filter::rules_for;
use super::rules::{Claim, Pattern, Rule};
use crate::few::Few;
use crate::graph::{Kind, ValueId, Values};

/// How deep rules may fire within the replacements of others.
const MAX_RULE_DEPTH: u8 = 5;

/// What the letters of a pattern stand for.
#[derive(Clone, Copy, Default)]
pub(super) struct Bindings {
    pub values: [Option<ValueId>; Pattern::LETTERS],
    /// The flags of all matched operations together.
    pub flags: Flags,
    /// Whether one of them has no precision, and so is computed in full.
    pub is_full: bool,
}

impl Builder<'_> {
    #[inline(always)]
    pub(super) fn apply_rules(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        if !ty.has_lanes() || self.rule_depth == MAX_RULE_DEPTH {
            return None;
        }
        rules_for(&self.graph, op, operands).find_map(|rule| self.apply_rule(rule, operands, ty, flags))
    }

    #[inline(never)]
    pub(super) fn apply_rule(&mut self, rule: &Rule, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        let Pattern::Operation(op, patterns) = rule.pattern else { unreachable!("a rule starts with an operation") };
        let mut bindings = Bindings::default();
        if !self.matches_operation(op, patterns, operands, flags, &mut bindings) {
            return None;
        }
        let subject = self.ty(bindings.values[0]?);
        // Even an exact rule changes what a GPU computes, whose `pow(a, 1.0)` is not `a`.
        let is_exact = rule.claim == Claim::Exact && !bindings.flags.contains(Flags::INVARIANT);
        let is_allowed = is_exact || !subject.is_float() || self.may_relax(bindings.flags);
        if !is_allowed || !rule.on.contains(subject) {
            return None;
        }
        // A driver joins the factors of a product, even past the range of 16 bits, and leaves divisors apart.
        if op == Op::Div
            && bindings.flags.precision().is_relaxed()
            && matches!(rule.replacement, Pattern::Operation(Op::Mul, _))
        {
            return None;
        }
        if let Some(condition) = rule.condition {
            let constant = |letter: usize| bindings.values[letter].and_then(|value| self.as_constant(value));
            let k = constant(Pattern::K)?;
            let l = constant(Pattern::K + 1).unwrap_or(k);
            if !(0..k.bits.len().max(l.bits.len())).all(|lane| condition(k.component(lane), l.component(lane))) {
                return None;
            }
        }
        self.rule_depth += 1;
        let highest = bindings.flags.precision();
        let precision = if bindings.is_full && highest.is_relaxed() { Flags::empty() } else { highest };
        let flags = (bindings.flags & Flags::EXACT) | precision;
        let replacement = self.instantiate(&rule.replacement, &bindings, ty.scalar(), flags);
        self.rule_depth -= 1;
        let replacement = self.widen(replacement?, ty.rows());
        (self.ty(replacement) == ty).then_some(replacement)
    }

    /// Whether the operands of an operation with these `flags` match. If not, `bindings` are of no further use.
    fn matches_operation(
        &self,
        op: Op,
        patterns: &[Pattern],
        operands: &[ValueId],
        flags: Flags,
        bindings: &mut Bindings,
    ) -> bool {
        let all_match = |operands: &[ValueId], bindings: &mut Bindings| {
            patterns.iter().zip(operands).all(|(pattern, &operand)| self.matches(pattern, operand, bindings))
        };
        let before = *bindings;
        if !all_match(operands, bindings) {
            if !op.has(Properties::COMMUTATIVE) {
                return false;
            }
            let mut commuted = Few::map(operands, |operand| operand);
            commuted.swap(0, 1);
            *bindings = before;
            if !all_match(&commuted, bindings) {
                return false;
            }
        }
        // Logic has no precision to lack.
        let is_logic = self.ty(operands[operands.len() - 1]).scalar() == Scalar::Bool;
        bindings.is_full |= !flags.intersects(Flags::PRECISION) && !is_logic;
        bindings.flags |= flags;
        true
    }

    #[inline]
    fn matches(&self, pattern: &Pattern, id: ValueId, bindings: &mut Bindings) -> bool {
        match *pattern {
            Pattern::Letter(letter) => {
                (letter < Pattern::K || self.is_constant(id)) && *bindings.values[letter].get_or_insert(id) == id
            }
            Pattern::Number(number) => self.as_constant(id).is_some_and(|constant| is_number(constant, number)),
            Pattern::Operation(op, patterns) => {
                let value = &self.graph[id];
                value.kind == Kind::Operation(op)
                    && self.matches_operation(op, patterns, &value.operands, value.flags, bindings)
            }
        }
    }

    /// Numbers and conversions take `scalar`, unless their fellow operands have another.
    pub(super) fn instantiate(
        &mut self,
        pattern: &Pattern,
        bindings: &Bindings,
        scalar: Scalar,
        flags: Flags,
    ) -> Option<ValueId> {
        match *pattern {
            Pattern::Letter(letter) => bindings.values[letter],
            Pattern::Number(number) => Some(self.scalar(Pattern::component(number, scalar))),
            Pattern::Operation(op, patterns) => {
                let (mut operands, mut fellow) = (Values::new(), scalar);
                for (pattern, &rule) in patterns.iter().zip(op.row().signature.operands) {
                    let operand = self.instantiate(pattern, bindings, fellow, flags)?;
                    if rule != Operand::Choice {
                        fellow = self.ty(operand).scalar();
                    }
                    operands.push(operand);
                }
                self.infer(op, &operands, scalar, flags).filter(|&value| self.is_within_precision(value, op, flags))
            }
        }
    }

    /// Whether `value`, if `op` has joined it from constants, can be an operand of an operation with these flags.
    fn is_within_precision(&self, value: ValueId, op: Op, flags: Flags) -> bool {
        match self.as_constant(value).filter(|_| flags.is_relaxed()) {
            None => true,
            // The rounding of a sum may be all that is left of it once the other operand is added.
            Some(sum) if matches!(op, Op::Add | Op::Sub) => sum.fits(flags),
            Some(joined) => joined.components().all(|each| each.is_in_range_of(flags)),
        }
    }
}

#[inline(never)]
fn is_number(constant: &Constant, number: f64) -> bool {
    let wanted = Pattern::component(number, constant.ty.scalar());
    constant.bits.iter().all(|&bits| bits == wanted.bits)
}

impl Pattern {
    /// What a number in a pattern is in a type. -1 is all ones in an unsigned integer.
    pub(super) fn component(number: f64, scalar: Scalar) -> Component {
        if scalar.is_float() {
            Component::from_float(scalar, number)
        } else {
            Component::from_bits(scalar, number as i64 as u64)
        }
    }
}
