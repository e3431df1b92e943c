//! Selects the instructions that use a comparison without first making a `bool` of it.

use glsl_ir::{ExprId, ExprKind, Op, Scalar, Type};

use super::emit::leading;
use super::value::{Channel, Value, lane_of, negated};
use super::{Result, Selector};
use crate::tgsi::opcode::Opcode;
use crate::tgsi::program::Instruction;

/// A comparison of two scalars or vectors.
#[derive(Clone, Copy)]
struct Comparison {
    op: Op,
    left: ExprId,
    right: ExprId,
    scalar: Scalar,
    /// Whether what it gives for NaN does not matter.
    is_relaxed: bool,
}

impl Comparison {
    fn opposite(self) -> Option<Self> {
        let (left, right) = (self.right, self.left);
        match self.op {
            Op::Equal => Some(Self { op: Op::NotEqual, ..self }),
            Op::NotEqual => Some(Self { op: Op::Equal, ..self }),
            // With NaN, both `a < b` and `b <= a` are false.
            _ if self.scalar.is_float() => None,
            Op::Less => Some(Self { op: Op::LessEqual, left, right, ..self }),
            _ => Some(Self { op: Op::Less, left, right, ..self }),
        }
    }
}

impl Selector<'_> {
    fn comparison(&self, expr: ExprId) -> Option<Comparison> {
        match self.module[expr].kind {
            ExprKind::Operation(op @ (Op::Less | Op::LessEqual | Op::Equal | Op::NotEqual), operands) => {
                let (left, right) = (operands[0], operands[1]);
                Some(Comparison {
                    op,
                    left,
                    right,
                    scalar: self.module.ty(left).scalar(),
                    is_relaxed: self.is_relaxed(expr),
                })
            }
            _ => None,
        }
    }

    fn float_comparison(&self, expr: ExprId) -> Option<Comparison> {
        self.comparison(expr).filter(|comparison| comparison.scalar == Scalar::F32)
    }

    fn compare(&mut self, Comparison { op, left, right, .. }: Comparison) -> Result<Value> {
        self.operation(op, &[left, right], self.module.ty(left).with_scalar(Scalar::Bool))
    }

    /// A `not`, `csel` or `convert` together with the comparison under it.
    pub(super) fn condition_pattern(&mut self, op: Op, operands: &[ExprId], ty: Type) -> Result<Option<Value>> {
        if op == Op::Not {
            let opposite = self.comparison(operands[0]).and_then(Comparison::opposite);
            return opposite.map(|opposite| self.compare(opposite)).transpose();
        }
        if let (Op::Csel, Some(inner)) = (op, self.operands_of(operands[0], Op::Not)) {
            return self.operation(op, &[inner[0], operands[2], operands[1]], ty).map(Some);
        }
        let Some(comparison) = self.float_comparison(operands[0]).filter(|_| ty.scalar() == Scalar::F32) else {
            return Ok(None);
        };
        let is_indicator = op == Op::Convert || self.is_number(operands[1], 1.0) && self.is_number(operands[2], 0.0);
        if is_indicator {
            let value = self.indicator(comparison)?;
            return Ok(Some((0..ty.components()).map(|lane| lane_of(&value, lane)).collect()));
        }
        self.choose_by_sign(comparison, operands[1], operands[2])
    }

    /// 1.0 where the comparison holds, else 0.0.
    fn indicator(&mut self, comparison: Comparison) -> Result<Value> {
        let (left, right) = (self.value(comparison.left)?, self.value(comparison.right)?);
        Ok(match comparison.op {
            Op::Less => self.lanewise(Opcode::Slt, &[&left, &right]),
            Op::LessEqual => self.lanewise(Opcode::Sge, &[&right, &left]),
            Op::Equal => self.lanewise(Opcode::Seq, &[&left, &right]),
            _ => self.lanewise(Opcode::Sne, &[&left, &right]),
        })
    }

    /// For a comparison with zero: a value that is negative just where it holds (`true`), or just where it does not.
    fn sign_test(&mut self, comparison: Comparison) -> Result<Option<(Value, bool)>> {
        let Comparison { op, left, right, .. } = comparison;
        let is_zero_first = self.is_number(left, 0.0);
        if !(is_zero_first || self.is_number(right, 0.0)) {
            return Ok(None);
        }
        let value = self.value(if is_zero_first { right } else { left })?;
        let tested = match op {
            Op::Equal | Op::NotEqual => value.iter().map(|channel| channel.magnitude().negated()).collect(),
            _ if is_zero_first == (op == Op::Less) => negated(&value),
            _ => value,
        };
        Ok(Some((tested, matches!(op, Op::Less | Op::NotEqual))))
    }

    fn choose_by_sign(&mut self, comparison: Comparison, x: ExprId, y: ExprId) -> Result<Option<Value>> {
        if !comparison.is_relaxed {
            return Ok(None);
        }
        let Some((tested, holds_if_negative)) = self.sign_test(comparison)? else { return Ok(None) };
        let (x, y) = (self.value(x)?, self.value(y)?);
        let (if_negative, otherwise) = if holds_if_negative { (x, y) } else { (y, x) };
        Ok(Some(self.lanewise(Opcode::Cmp, &[&tested, &if_negative, &otherwise])))
    }

    /// `if (condition) discard`, with no branch.
    #[inline(never)]
    pub(super) fn discard_if(&mut self, condition: ExprId) -> Result<()> {
        let any = self.operands_of(condition, Op::Any).map_or(condition, |operands| operands[0]);
        let tested = match self.float_comparison(any).filter(|comparison| comparison.op == Op::Less) {
            Some(comparison) => match self.sign_test(comparison)? {
                Some((tested, _)) => tested,
                None => negated(&self.indicator(comparison)?),
            },
            None => {
                let value = self.value(any)?;
                self.lanewise(Opcode::I2f, &[&value])
            }
        };
        let source = self.source(&leading(&tested));
        self.push(Instruction::effect(Opcode::KillIf, &[source]));
        Ok(())
    }

    /// Opens the first arm of an `if`, and says whether that is the arm for a false condition.
    #[inline(never)]
    pub(super) fn begin_if(
        &mut self,
        condition: ExprId,
        then_is_empty: bool,
        otherwise_is_empty: bool,
    ) -> Result<bool> {
        let negation = self.operands_of(condition, Op::Not).filter(|_| !otherwise_is_empty);
        let (tested, mut is_inverted) = negation.map_or((condition, false), |operands| (operands[0], true));
        let mut comparison = self.comparison(tested);
        let first_is_empty = then_is_empty && !is_inverted;
        let tests_for_zero = comparison.is_some_and(|each| each.op == Op::Equal && self.tested_integer(each).is_some());
        if let Some(opposite) = comparison
            .and_then(Comparison::opposite)
            .filter(|_| first_is_empty || tests_for_zero && !otherwise_is_empty)
        {
            (comparison, is_inverted) = (Some(opposite), !is_inverted);
        }
        let value = match comparison {
            Some(comparison) => match self.tested_integer(comparison).filter(|_| comparison.op == Op::NotEqual) {
                Some(integer) => self.value(integer)?,
                None => self.compare(comparison)?,
            },
            None => self.value(tested)?,
        };
        self.begin_branch(value[0]);
        Ok(is_inverted)
    }

    /// The integer that is compared with zero, which `UIF` can do itself.
    fn tested_integer(&self, Comparison { left, right, scalar, .. }: Comparison) -> Option<ExprId> {
        Some(left).filter(|_| scalar.is_integer() && self.is_number(right, 0.0))
    }

    pub(super) fn begin_branch(&mut self, condition: Channel) {
        self.push(Instruction::effect(Opcode::Uif, &[condition.source()]));
    }
}
