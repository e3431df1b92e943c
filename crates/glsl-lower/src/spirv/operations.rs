//! The instruction for each operation of the IR.

use glsl_ir::ops::{Operand as Rule, Properties};
use glsl_ir::{ExprId, Flags, Op as Operation, Scalar, ScalarKind, Type, TypeKind};
use spirv::{Capability, GlslStd450Op as Std, Op};

use super::Writer;
use super::code::{Id, Marks};
use super::lanes::Lane;
use super::operand::{Operand, Operands};

/// How an operation is written.
#[derive(Clone, Copy)]
enum Selection {
    Core(Op),
    Standard(Std),
    /// This member of the struct that the instruction gives.
    Half(Op, u32),
    /// This member of `FrexpStruct`.
    Frexp(u32),
    Convert,
    Bitcast,
    /// It should have been lowered.
    Lacking,
}

/// The instruction for `operation`, whose first operand is a `first`.
fn select(operation: Operation, first: Type) -> Selection {
    use Operation::*;
    use Selection::{Core, Frexp, Half, Lacking, Standard};
    let kind = first.scalar().kind();
    fn by_kind<T>(kind: ScalarKind, float: T, signed: T, unsigned: T) -> T {
        match kind {
            ScalarKind::Float => float,
            ScalarKind::Signed => signed,
            ScalarKind::Unsigned | ScalarKind::Bool => unsigned,
        }
    }
    let core = |float, signed, unsigned| Core(by_kind(kind, float, signed, unsigned));
    let standard = |float, signed, unsigned| Standard(by_kind(kind, float, signed, unsigned));
    let by_sign = |signed, unsigned| if kind == ScalarKind::Signed { signed } else { unsigned };
    macro_rules! table {
        (standard { $($same:ident)* } $($rest:tt)*) => {
            match operation {
                $($same => Standard(Std::$same),)*
                $($rest)*
            }
        };
    }
    table! {
        standard {
            Fma Step Floor Ceil Trunc RoundEven Round Fract Ldexp Sqrt Exp Exp2 Log Log2 Pow Radians Degrees Sin Cos Tan
            Asin Acos Atan Atan2 Sinh Cosh Tanh Asinh Acosh Atanh PackUnorm2x16 PackSnorm2x16 PackUnorm4x8 PackSnorm4x8
            PackHalf2x16 UnpackUnorm2x16 UnpackSnorm2x16 UnpackUnorm4x8 UnpackSnorm4x8 UnpackHalf2x16 Length Distance
            Normalize Cross FaceForward Reflect Refract Determinant
        }
        Neg => core(Op::FNegate, Op::SNegate, Op::SNegate),
        Abs => standard(Std::FAbs, Std::SAbs, Std::SAbs),
        Sign => standard(Std::FSign, Std::SSign, Std::SSign),
        Add => core(Op::FAdd, Op::IAdd, Op::IAdd),
        Sub => core(Op::FSub, Op::ISub, Op::ISub),
        Mul => core(Op::FMul, Op::IMul, Op::IMul),
        Div => core(Op::FDiv, Op::SDiv, Op::UDiv),
        Rem | Mod => core(Op::FMod, Op::SMod, Op::UMod),
        Min => standard(Std::FMin, Std::SMin, Std::UMin),
        Max => standard(Std::FMax, Std::SMax, Std::UMax),
        Clamp => standard(Std::FClamp, Std::SClamp, Std::UClamp),
        Lrp => Standard(Std::FMix),
        Smoothstep => Standard(Std::SmoothStep),
        Rsq => Standard(Std::InverseSqrt),
        IsNan => Core(Op::IsNan),
        IsInf => Core(Op::IsInf),
        FrexpSig => Frexp(0),
        FrexpExp => Frexp(1),

        Less => core(Op::FOrdLessThan, Op::SLessThan, Op::ULessThan),
        LessEqual => core(Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual),
        Equal if kind == ScalarKind::Bool => Core(Op::LogicalEqual),
        Equal => core(Op::FOrdEqual, Op::IEqual, Op::IEqual),
        NotEqual if kind == ScalarKind::Bool => Core(Op::LogicalNotEqual),
        NotEqual => core(Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual),
        Not => Core(Op::LogicalNot),
        And => Core(Op::LogicalAnd),
        Or => Core(Op::LogicalOr),
        Any => Core(Op::Any),
        All => Core(Op::All),
        Csel => Core(Op::Select),

        BitNot => Core(Op::Not),
        BitAnd => Core(Op::BitwiseAnd),
        BitOr => Core(Op::BitwiseOr),
        BitXor => Core(Op::BitwiseXor),
        Shl => Core(Op::ShiftLeftLogical),
        Shr => Core(by_sign(Op::ShiftRightArithmetic, Op::ShiftRightLogical)),
        BitReverse => Core(Op::BitReverse),
        BitCount => Core(Op::BitCount),
        FindLsb => Standard(Std::FindILsb),
        FindMsb => standard(Std::FindSMsb, Std::FindSMsb, Std::FindUMsb),
        MulHigh => Half(by_sign(Op::SMulExtended, Op::UMulExtended), 1),
        Carry => Half(Op::IAddCarry, 1),
        Borrow => Half(Op::ISubBorrow, 1),
        BitfieldExtract => Core(by_sign(Op::BitFieldSExtract, Op::BitFieldUExtract)),
        BitfieldInsert => Core(Op::BitFieldInsert),
        Bfm | Bfi => Lacking,

        Convert => Selection::Convert,
        Bitcast => Selection::Bitcast,
        VectorInsert => Core(Op::VectorInsertDynamic),
        Dot if first.is_scalar() => Core(Op::FMul),
        Dot => Core(Op::Dot),
        Product => Core(Op::MatrixTimesMatrix),
        OuterProduct => Core(Op::OuterProduct),
        Transpose => Core(Op::Transpose),
        Inverse => Standard(Std::MatrixInverse),

        Dfdx => Core(Op::DPdx),
        Dfdy => Core(Op::DPdy),
        Fwidth => Core(Op::Fwidth),
        DfdxFine => Core(Op::DPdxFine),
        DfdyFine => Core(Op::DPdyFine),
        FwidthFine => Core(Op::FwidthFine),
        DfdxCoarse => Core(Op::DPdxCoarse),
        DfdyCoarse => Core(Op::DPdyCoarse),
        FwidthCoarse => Core(Op::FwidthCoarse),
    }
}

impl Writer<'_> {
    #[inline(never)]
    pub(super) fn operation(&mut self, operation: Operation, arguments: &[ExprId], expr: ExprId) -> Id {
        let (node, mut marks) = (&self.module[expr], self.precision_of(expr));
        let ty = node.ty;
        if node.flags.contains(Flags::PRECISE) && ty.is_float() {
            marks |= Marks::NO_CONTRACTION;
        }
        if operation == Operation::Mul && ty.is_float() && !ty.is_scalar() {
            return self.multiply([arguments[0], arguments[1]], ty, marks);
        }
        let mut values = [Operand::from(Id::NONE); 4];
        for ((value, &argument), rule) in values.iter_mut().zip(arguments).zip(operation.row().signature.operands) {
            let widens = match rule {
                Rule::Wide | Rule::Count => true,
                Rule::Choice => !self.is_at_least(4),
                _ => false,
            };
            *value = if widens { self.widened(argument, ty.rows()) } else { self.value(argument) }.into();
            // When Mesa specializes a selection of vectors, it applies a scalar condition to the first lane alone.
            if !widens && matches!(rule, Rule::Choice) && self.code.is_constant(value.id()) {
                *value = self.widened(argument, ty.rows()).into();
            }
        }
        self.apply(operation, arguments, ty, marks, &values[..arguments.len()])
    }

    /// The value of `expr`, copied to `size` lanes if it is a scalar.
    fn widened(&mut self, expr: ExprId, size: u8) -> Id {
        let ty = self.module.ty(expr);
        if size == 1 || !ty.is_scalar() {
            return self.value(expr);
        }
        let lane = self.lanes(expr)[0];
        self.splat(ty.with_size(size), lane)
    }

    /// The product, component by component, of floats of which at least one is a vector or a matrix.
    #[inline(never)]
    fn multiply(&mut self, factors: [ExprId; 2], ty: Type, marks: Marks) -> Id {
        let is_scalar = factors.map(|factor| self.module.ty(factor).is_scalar());
        if ty.is_matrix() || is_scalar != [false; 2] {
            let [left, right] = factors.map(|factor| self.value(factor));
            let op = if ty.is_matrix() { Op::MatrixTimesScalar } else { Op::VectorTimesScalar };
            return match is_scalar {
                [true, _] => self.compute(op, ty, marks, operands![right, left]),
                [_, true] => self.compute(op, ty, marks, operands![left, right]),
                _ => self.apply(Operation::Mul, &factors, ty, marks, operands![left, right]),
            };
        }
        let [left, right] = factors.map(|factor| self.lanes(factor));
        let scaled = self.common_scalar(&right).map(|lane| (left, lane));
        if let Some((vector, lane)) = scaled.or_else(|| self.common_scalar(&left).map(|lane| (right, lane))) {
            let operands = operands![self.gather(ty, vector), self.splat(ty.with_size(1), lane)];
            return self.compute(Op::VectorTimesScalar, ty, marks, operands);
        }
        let operands = operands![self.gather(ty, left), self.gather(ty, right)];
        self.compute(Op::FMul, ty, marks, operands)
    }

    /// `operation` on the `values` of its `arguments`, in which scalars are already widened.
    #[inline(never)]
    fn apply(&mut self, operation: Operation, arguments: &[ExprId], ty: Type, marks: Marks, values: &[Operand]) -> Id {
        if ty.is_matrix() && operation.has(Properties::LANEWISE) {
            return self.apply_by_column(operation, arguments, ty, marks, values);
        }
        let first = self.module.ty(arguments[0]);
        let precision = marks & Marks::RELAXED;
        // naga gives these the type of their operand, whatever the instruction says.
        if ty != first && matches!(operation, Operation::BitCount | Operation::FindLsb | Operation::FindMsb) {
            let bits = self.apply(operation, arguments, first, Marks::empty(), values);
            return self.bitcast(bits, first, ty, precision);
        }
        match select(operation, first) {
            Selection::Core(Op::MatrixTimesMatrix) if !ty.is_matrix() => {
                let op = if first.is_matrix() { Op::MatrixTimesVector } else { Op::VectorTimesMatrix };
                self.compute(op, ty, marks, values)
            }
            // naga negates no unsigned number.
            Selection::Core(Op::SNegate) if !ty.scalar().is_signed() => {
                let zero = self.number(ty, 0.0);
                self.compute(Op::ISub, ty, marks, operands![zero, values[0]])
            }
            Selection::Core(op)
                if operation.has(Properties::DIVIDES) && ty.is_integer() && self.code.is_fixed(values[1].id()) =>
            {
                let divisor = self.without_zeros(values[1].id(), ty);
                self.compute(op, ty, marks, operands![values[0], divisor])
            }
            Selection::Core(op) if operation.has(Properties::DERIVATIVE) => {
                self.derivative(op, ty, precision, values[0].id())
            }
            Selection::Core(op @ (Op::Any | Op::All)) if self.code.is_constant(values[0].id()) => {
                self.reduce_constant(if op == Op::Any { Op::LogicalOr } else { Op::LogicalAnd }, values[0].id())
            }
            Selection::Core(op @ (Op::Select | Op::Transpose | Op::VectorInsertDynamic)) => {
                self.compute(op, ty, precision, values)
            }
            Selection::Core(op) => self.compute(op, ty, marks, values),
            Selection::Standard(op) => {
                let op = match op {
                    Std::FMin if self.options.nan_clamp => Std::NMin,
                    Std::FMax if self.options.nan_clamp => Std::NMax,
                    Std::FClamp if self.options.nan_clamp => Std::NClamp,
                    _ => op,
                };
                self.compute(Op::ExtInst, ty, marks, &self.standard(op, values))
            }
            Selection::Half(op, member) => self.half(op, [first, first], values, member),
            Selection::Frexp(member) => {
                let operands = self.standard(Std::FrexpStruct, values);
                self.half(Op::ExtInst, [first, first.with_scalar(Scalar::I32)], &operands, member)
            }
            Selection::Convert => self.convert(values[0].id(), first.with_size(ty.rows()), ty, precision),
            Selection::Bitcast => self.bitcast(values[0].id(), first, ty, precision),
            Selection::Lacking => {
                self.refuse(format_args!("`{}`", operation.name()));
                self.undefined(ty)
            }
        }
    }

    fn apply_by_column(
        &mut self,
        operation: Operation,
        arguments: &[ExprId],
        ty: Type,
        marks: Marks,
        values: &[Operand],
    ) -> Id {
        let mut columns = Operands::new();
        for index in 0..ty.columns().into() {
            let parts = arguments.iter().zip(values).map(|(&argument, &value)| {
                if self.module.ty(argument).is_matrix() { self.extract(value.id(), index).into() } else { value }
            });
            let parts: Operands = parts.collect();
            columns.push(self.apply(operation, arguments, ty.column(), marks, &parts).into());
        }
        let ty = self.ty(ty);
        self.composite(ty, &columns)
    }

    /// One member of an instruction that gives two values, which those who need either share.
    fn half(&mut self, op: Op, members: [Type; 2], operands: &[Operand], member: u32) -> Id {
        let members = members.map(|ty| self.ty(ty).into());
        let ty = self.code.global(Op::TypeStruct, Id::NONE, &members);
        let pair = self.code.shared_value(op, ty, Marks::empty(), operands, false);
        self.extract(pair, member)
    }

    /// `any` or `all` in instructions that specialization can fold.
    fn reduce_constant(&mut self, op: Op, vector: Id) -> Id {
        (1..self.size_of(vector)).fold(self.extract_lane(vector, 0), |all, index| {
            let lane = self.extract_lane(vector, index);
            self.compute(op, Type::BOOL, Marks::empty(), operands![all, lane])
        })
    }

    /// A constant divisor with 1 for each 0. The quotient is undefined there, and naga refuses it even in code that never runs.
    fn without_zeros(&mut self, divisor: Id, ty: Type) -> Id {
        let mut lanes = self.lanes_of_value(divisor, ty.rows());
        let [zero, one] = [0.0, 1.0].map(|value| Lane::Scalar(self.number(ty.with_size(1), value)));
        lanes.iter_mut().filter(|lane| **lane == zero).for_each(|lane| *lane = one);
        self.gather(ty, lanes)
    }

    /// SPIR-V has derivatives only of 32-bit floats.
    fn derivative(&mut self, op: Op, ty: Type, marks: Marks, value: Id) -> Id {
        let single = ty.with_scalar(Scalar::F32);
        let value = self.convert(value, ty, single, marks);
        let derivative = self.compute(op, single, marks, operands![value]);
        if !matches!(op, Op::DPdx | Op::DPdy | Op::Fwidth) {
            self.require(derivative, Capability::DerivativeControl);
        }
        self.convert(derivative, single, ty, marks)
    }

    /// Converts a scalar or a vector.
    pub(super) fn convert(&mut self, value: Id, from: Type, to: Type, marks: Marks) -> Id {
        use ScalarKind::{Bool, Float, Signed, Unsigned};
        let (source, target) = (from.scalar(), to.scalar());
        if target == Scalar::E2M1 && source != target {
            self.refuse(format_args!("conversion to `{to}`"));
        }
        let op = match (source.kind(), target.kind()) {
            _ if source == target => return value,
            (Bool, _) => {
                let operands = operands![value, self.number(to, 1.0), self.number(to, 0.0)];
                return self.compute(Op::Select, to, marks, operands);
            }
            (_, Bool) => {
                let operands = operands![value, self.number(from, 0.0)];
                return self.compute(
                    if source.is_float() { Op::FUnordNotEqual } else { Op::INotEqual },
                    to,
                    marks,
                    operands,
                );
            }
            (Float, Float) => Op::FConvert,
            (Float, Signed) => Op::ConvertFToS,
            (Float, Unsigned) => Op::ConvertFToU,
            (Signed, Float) => Op::ConvertSToF,
            (Unsigned, Float) => Op::ConvertUToF,
            _ if source.width() == target.width() => return self.bitcast(value, from, to, marks),
            (Signed, _) => Op::SConvert,
            (_, Signed) if source.width() > target.width() => Op::SConvert,
            _ if self.code.is_constant(value) && !self.is_at_least(4) => return self.resize_constant(value, from, to),
            (_, Unsigned) => Op::UConvert,
            _ => {
                let unsigned = to.with_scalar(target.unsigned());
                let widened = self.convert(value, from, unsigned, marks);
                return self.bitcast(widened, unsigned, to, marks);
            }
        };
        self.compute(op, to, marks, operands![value])
    }

    /// Converts an unsigned specialization constant without `UConvert`, which specializes only from SPIR-V 1.4 on.
    fn resize_constant(&mut self, value: Id, from: Type, to: Type) -> Id {
        let extended = self.compute(Op::SConvert, to, Marks::empty(), operands![value]);
        if from.scalar().width() > to.scalar().width() {
            return extended;
        }
        let mask = self.number(to, f64::from(u32::MAX >> (32 - from.scalar().width())));
        self.compute(Op::BitwiseAnd, to, Marks::empty(), operands![extended, mask])
    }

    fn bitcast(&mut self, value: Id, from: Type, to: Type, marks: Marks) -> Id {
        let op = match (from.kind(), to.kind()) {
            _ if from == to => return value,
            (TypeKind::Reference(_), TypeKind::Scalar(Scalar::U64)) => Op::ConvertPtrToU,
            (TypeKind::Scalar(Scalar::U64), TypeKind::Reference(_)) => Op::ConvertUToPtr,
            // `Bitcast` would do, but tools that turn SPIR-V back into source know only these.
            (TypeKind::Vector(Scalar::U32, 2), TypeKind::Scalar(Scalar::F64)) => {
                return self.compute(Op::ExtInst, to, marks, &self.standard(Std::PackDouble2x32, operands![value]));
            }
            (TypeKind::Scalar(Scalar::F64), TypeKind::Vector(Scalar::U32, 2)) => {
                return self.compute(Op::ExtInst, to, marks, &self.standard(Std::UnpackDouble2x32, operands![value]));
            }
            // `Bitcast` does not specialize, but a sum may have any signedness.
            _ if self.code.is_constant(value) && from.is_integer() && to.is_integer() && from.rows() == to.rows() => {
                let zero = self.number(to, 0.0);
                return self.compute(Op::IAdd, to, marks, operands![value, zero]);
            }
            _ => Op::Bitcast,
        };
        self.compute(op, to, marks, operands![value])
    }
}
