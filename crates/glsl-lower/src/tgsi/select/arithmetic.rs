//! Selects the instructions of arithmetic and of conversions.

use glsl_ir::{ExprId, ExprKind, Op, Operands, Scalar, Type};
use smallvec::SmallVec;

use super::emit::{first_lanes, leading};
use super::value::{Channel, TRUE, Value, lane_of, negated, words};
use super::{Result, Selector};
use crate::tgsi::lacking;
use crate::tgsi::opcode::Opcode;
use crate::tgsi::program::File;

/// The opcode that does `op`, with the same operands, on `float`, `int`, `uint` or `bool`, and `double`.
fn direct_opcode(op: Op, scalar: Scalar) -> Option<Opcode> {
    use Opcode::*;
    let floats = |single, double| [Some(single), None, None, Some(double)];
    let single = |single| [Some(single), None, None, None];
    let words = |signed, unsigned| [None, Some(signed), Some(unsigned), None];
    let row = match op {
        Op::Neg => [None, Some(Ineg), Some(Ineg), Some(Dneg)],
        Op::Abs => [None, Some(Iabs), None, Some(Dabs)],
        Op::Sign => [Some(Ssg), Some(Issg), None, Some(Dssg)],
        Op::Add => [Add, Uadd, Uadd, Dadd].map(Some),
        Op::Mul => [Mul, Umul, Umul, Dmul].map(Some),
        Op::Div => [Div, Idiv, Udiv, Ddiv].map(Some),
        Op::Min => [Min, Imin, Umin, Dmin].map(Some),
        Op::Max => [Max, Imax, Umax, Dmax].map(Some),
        Op::Fma => [Mad, Umad, Umad, Dmad].map(Some),
        Op::Less => [Fslt, Islt, Uslt, Dslt].map(Some),
        Op::Equal => [Fseq, Useq, Useq, Dseq].map(Some),
        Op::NotEqual => [Fsne, Usne, Usne, Dsne].map(Some),
        Op::Floor => floats(Flr, Dflr),
        Op::Ceil => floats(Ceil, Dceil),
        Op::Trunc => floats(Trunc, Dtrunc),
        Op::Round | Op::RoundEven => floats(Round, Dround),
        Op::Fract => floats(Frc, Dfrac),
        Op::Rsq => floats(Rsq, Drsq),
        Op::Sqrt => single(Sqrt),
        Op::Exp2 => single(Ex2),
        Op::Log2 => single(Lg2),
        Op::Pow => single(Pow),
        Op::Sin => single(Sin),
        Op::Cos => single(Cos),
        Op::Dfdx | Op::DfdxCoarse => single(Ddx),
        Op::Dfdy | Op::DfdyCoarse => single(Ddy),
        Op::DfdxFine => single(DdxFine),
        Op::DfdyFine => single(DdyFine),
        Op::Rem => words(Mod, Umod),
        Op::Not | Op::BitNot => words(Not, Not),
        Op::And | Op::BitAnd => words(And, And),
        Op::Or | Op::BitOr => words(Or, Or),
        Op::BitXor => words(Xor, Xor),
        Op::Shl => words(Shl, Shl),
        Op::Shr => words(Ishr, Ushr),
        Op::BitReverse => words(Brev, Brev),
        Op::BitCount => words(Popc, Popc),
        Op::FindLsb => words(Lsb, Lsb),
        Op::FindMsb => words(Imsb, Umsb),
        Op::MulHigh => words(ImulHi, UmulHi),
        Op::BitfieldExtract => words(Ibfe, Ubfe),
        Op::BitfieldInsert => words(Bfi, Bfi),
        _ => return None,
    };
    row[column(scalar)]
}

/// The position of `scalar` in a row of opcodes.
pub(super) fn column(scalar: Scalar) -> usize {
    match scalar {
        Scalar::F32 => 0,
        Scalar::I32 => 1,
        Scalar::F64 => 3,
        _ => 2,
    }
}

impl Selector<'_> {
    /// The operands of `expr`, if it is an `op`.
    pub(super) fn operands_of(&self, expr: ExprId, op: Op) -> Option<Operands> {
        match self.module[expr].kind {
            ExprKind::Operation(found, operands) if found == op => Some(operands),
            _ => None,
        }
    }

    /// Whether `expr` is a constant with `number` in every component.
    pub(super) fn is_number(&self, expr: ExprId, number: f64) -> bool {
        let splat = self.module.as_constant(expr).and_then(|constant| constant.as_splat());
        splat.is_some_and(|component| component.float().to_bits() == number.to_bits())
    }

    pub(super) fn operation(&mut self, op: Op, operands: &[ExprId], ty: Type) -> Result<Value> {
        let scalar = self.module.ty(operands[0]).scalar();
        if let Some(value) = self.pattern(op, operands, ty)? {
            return Ok(value);
        }
        let mut values = Vec::with_capacity(operands.len());
        for &operand in operands {
            values.push(self.value(operand)?);
        }
        let values: SmallVec<[&[Channel]; 4]> = values.iter().map(|value| &value[..]).collect();
        let value = self.on_values(op, scalar, &values, ty).filter(|_| !ty.is_matrix());
        value.ok_or_else(|| lacking(format_args!("`{}` on `{}`", op.name(), self.module.ty(operands[0])), self.span))
    }

    /// An operation together with some of those under it, if one instruction does them all.
    fn pattern(&mut self, op: Op, operands: &[ExprId], ty: Type) -> Result<Option<Value>> {
        match op {
            _ if ty.is_matrix() => Ok(None),
            Op::Add | Op::Sub if ty.scalar() != Scalar::F64 => self.multiply_add(op, operands, ty.scalar()),
            Op::Clamp | Op::Min | Op::Max if ty.scalar() == Scalar::F32 => self.saturate(op, operands),
            Op::Not | Op::Csel | Op::Convert => self.condition_pattern(op, operands, ty),
            _ => Ok(None),
        }
    }

    /// The factors of `expr` if it is a product that may be fused into a sum, and whether it is negated.
    fn factors(&self, expr: ExprId) -> Option<(Operands, bool)> {
        let is_float = self.module.ty(expr).is_float();
        let negated = self.operands_of(expr, Op::Neg).filter(|_| is_float);
        let product = negated.map_or(expr, |operands| operands[0]);
        let factors = self.operands_of(product, Op::Mul).filter(|_| !is_float || self.is_relaxed(product))?;
        Some((factors, negated.is_some()))
    }

    fn multiply_add(&mut self, op: Op, operands: &[ExprId], scalar: Scalar) -> Result<Option<Value>> {
        let subtracts = op == Op::Sub;
        let found = [1, 0].into_iter().find_map(|side| Some((side, self.factors(operands[side])?)));
        let Some((side, (factors, is_negated))) = found.filter(|_| scalar == Scalar::F32 || !subtracts) else {
            return Ok(None);
        };
        let mut addend = self.value(operands[1 - side])?;
        let (mut first, second) = (self.value(factors[0])?, self.value(factors[1])?);
        if is_negated != (subtracts && side == 1) {
            first = negated(&first);
        }
        if subtracts && side == 0 {
            addend = negated(&addend);
        }
        let opcode = if scalar == Scalar::F32 { Opcode::Mad } else { Opcode::Umad };
        Ok(Some(self.lanewise(opcode, &[&first, &second, &addend])))
    }

    /// The operand of a `min` or `max` whose other operand is `bound`.
    fn bounded(&self, operands: &[ExprId], bound: f64) -> Option<ExprId> {
        [1, 0].into_iter().find(|&side| self.is_number(operands[side], bound)).map(|side| operands[1 - side])
    }

    /// A clamp to 0..=1.
    fn saturate(&mut self, op: Op, operands: &[ExprId]) -> Result<Option<Value>> {
        let nested = |outer: f64, inner_op: Op| {
            let inner = self.operands_of(self.bounded(operands, outer)?, inner_op)?;
            self.bounded(&inner, 1.0 - outer).filter(|&x| self.module.ty(x) == self.module.ty(operands[0]))
        };
        let clamped = match op {
            Op::Min => nested(1.0, Op::Max),
            Op::Max => nested(0.0, Op::Min),
            _ => Some(operands[0]).filter(|_| self.is_number(operands[1], 0.0) && self.is_number(operands[2], 1.0)),
        };
        let Some(clamped) = clamped.filter(|_| !self.options.strict_float) else { return Ok(None) };
        let value = self.value(clamped)?;
        let register = self.new_value(value.len());
        self.copy(register, &leading(&value), true);
        Ok(Some((0..value.len() as u8).map(|lane| Channel::new(register, lane)).collect()))
    }

    /// `op` on operands whose first is made of `scalar`, unless TGSI lacks it.
    #[inline(never)]
    pub(super) fn on_values(&mut self, op: Op, scalar: Scalar, operands: &[&[Channel]], ty: Type) -> Option<Value> {
        let (is_float, minus_one) = (scalar == Scalar::F32, [Channel::word(TRUE)]);
        if operands.iter().any(|operand| operand.len() > 4) {
            return None;
        }
        Some(match (op, operands) {
            (Op::Neg, [x]) if is_float => negated(x),
            (Op::Abs, [x]) if is_float => x.iter().map(|channel| channel.magnitude()).collect(),
            (Op::Sub, [x, y]) if is_float => self.lanewise(Opcode::Add, &[x, &negated(y)]),
            (Op::Sub, [x, y]) if scalar == Scalar::F64 => {
                let negated = self.each_double(Opcode::Dneg, &[y], scalar);
                self.each_double(Opcode::Dadd, &[x, &negated], scalar)
            }
            (Op::Sub, [x, y]) => self.lanewise(Opcode::Umad, &[y, &minus_one, x]),
            // `INEG` and `NOT` do one lane at a time.
            (Op::Neg, [x @ [_, _, ..]]) if scalar.is_integer() => self.lanewise(Opcode::Umul, &[x, &minus_one]),
            (Op::Not | Op::BitNot, [x @ [_, _, ..]]) => self.lanewise(Opcode::Xor, &[x, &minus_one]),
            (Op::Clamp, [x, low, high]) => {
                let raised = self.on_values(Op::Max, scalar, &[x, low], ty)?;
                self.on_values(Op::Min, scalar, &[&raised, high], ty)?
            }
            (Op::Lrp, [x, y, factor]) if is_float => self.lanewise(Opcode::Lrp, &[factor, y, x]),
            (Op::Step, [edge, x]) if is_float => self.step(edge, x),
            (Op::Dot, [x, y]) if is_float => self.dot(x, y),
            (Op::LessEqual, [x, y]) => {
                let opcode = [Opcode::Fsge, Opcode::Isge, Opcode::Usge, Opcode::Dsge][column(scalar)];
                self.direct(opcode, scalar, &[y, x], ty)
            }
            (Op::Any, [x]) => self.reduce(Opcode::Or, x),
            (Op::All, [x]) => self.reduce(Opcode::And, x),
            (Op::Csel, [condition, x, y]) => self.choose(condition, x, y, ty.scalar()),
            (Op::Convert, [x]) => self.convert(x, scalar, ty.scalar()),
            (Op::Bitcast, [x]) => self.bitcast(x, scalar, ty.scalar()),
            _ => self.direct(direct_opcode(op, scalar)?, scalar, operands, ty),
        })
    }

    fn direct(&mut self, opcode: Opcode, scalar: Scalar, operands: &[&[Channel]], ty: Type) -> Value {
        match scalar {
            Scalar::F64 => self.each_double(opcode, operands, ty.scalar()),
            _ => self.lanewise(opcode, operands),
        }
    }

    fn step(&mut self, edge: &[Channel], x: &[Channel]) -> Value {
        if !(self.is_precise || self.options.strict_float) {
            return self.lanewise(Opcode::Sge, &[x, edge]);
        }
        // Unlike `SGE`, `step` gives 1.0 for NaN.
        let is_below = self.lanewise(Opcode::Slt, &[x, edge]);
        self.lanewise(Opcode::Add, &[&[Channel::float(1.0)], &negated(&is_below)])
    }

    fn dot(&mut self, x: &[Channel], y: &[Channel]) -> Value {
        let opcode = [Opcode::Mul, Opcode::Dp2, Opcode::Dp3, Opcode::Dp4][x.len() - 1];
        let first = self.source(&leading(x));
        let second = if x == y { first } else { self.source(&leading(y)) };
        self.apply(opcode, 1, &[first, second])
    }

    /// Combines the lanes of a vector, half of them at a time.
    fn reduce(&mut self, opcode: Opcode, vector: &[Channel]) -> Value {
        let mut value = Value::from_slice(vector);
        while value.len() > 1 {
            let (first, rest) = value.split_at(value.len() / 2);
            let (second, odd) = rest.split_at(first.len());
            let mut combined = self.lanewise(opcode, &[first, second]);
            combined.extend_from_slice(odd);
            value = combined;
        }
        value
    }

    fn convert(&mut self, x: &[Channel], from: Scalar, to: Scalar) -> Value {
        use Scalar::{Bool, F32, F64, I32, U32};
        let zero = [Channel::word(0)];
        match (from, to) {
            _ if from == to => x.into(),
            (Bool, F64) => self.choose(x, &[Channel::double(1.0)], &zero, F64),
            (Bool, F32) => self.lanewise(Opcode::And, &[x, &[Channel::float(1.0)]]),
            (Bool, _) => self.lanewise(Opcode::And, &[x, &[Channel::word(1)]]),
            (F64, Bool) => self.each_double(Opcode::Dsne, &[x, &zero], Bool),
            (F32, Bool) => self.lanewise(Opcode::Fsne, &[x, &zero]),
            (_, Bool) => self.lanewise(Opcode::Usne, &[x, &zero]),
            (F64, _) => self.each_double([Opcode::D2f, Opcode::D2i, Opcode::D2u][column(to)], &[x], to),
            (_, F64) => self.each_double([Opcode::F2d, Opcode::I2d, Opcode::U2d][column(from)], &[x], to),
            (F32, I32) => self.lanewise(Opcode::F2i, &[x]),
            (F32, U32) => self.lanewise(Opcode::F2u, &[x]),
            (I32, F32) => self.lanewise(Opcode::I2f, &[x]),
            (U32, F32) => self.lanewise(Opcode::U2f, &[x]),
            _ => x.into(),
        }
    }

    fn bitcast(&mut self, x: &[Channel], from: Scalar, to: Scalar) -> Value {
        let mut words = words(x, from);
        if to == Scalar::F64 {
            return words.chunks(2).map(|pair| self.snapshot(pair, Scalar::U32)[0]).collect();
        }
        // A modifier means something else to an integer opcode, and is lost on a system value.
        if words.iter().any(|word| word.is_modified() || word.register.file == File::SystemValue) {
            words = self.snapshot(&words, Scalar::U32);
        }
        words
    }

    /// `x` where `condition` holds, else `y`. Any of the three may be a scalar.
    pub(super) fn choose(&mut self, condition: &[Channel], x: &[Channel], y: &[Channel], scalar: Scalar) -> Value {
        if scalar != Scalar::F64 {
            return self.lanewise(Opcode::Ucmp, &[condition, x, y]);
        }
        let one = |lane| {
            let [condition, x, y] = [condition, x, y].map(|each| lane_of(each, lane));
            let mut sources = [condition.source(), x.double_source(), y.double_source()];
            sources.iter_mut().for_each(|source| source.keep_positions(first_lanes(2)));
            self.apply(Opcode::Ucmp, 2, &sources)[0]
        };
        (0..condition.len().max(x.len())).map(one).collect()
    }
}
