//! The instruction for each operation of the IR.

use glsl_ir::ops::{Operand as Rule, Properties};
use glsl_ir::{Component, Expr, ExprId, Flags, Op as Operation, Scalar, ScalarKind, Type, TypeKind};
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
    /// One that rounds nothing, and so cannot be contracted.
    Move(Op),
    Division(Op),
    Derivative(Op),
    /// `any` or `all`, and the instruction that joins two lanes.
    Reduction(Op, Op),
    /// A product of matrices and vectors.
    Product,
    Dot,
    /// A subtraction from zero, since naga negates no unsigned number.
    UnsignedNegation,
    /// This member of the struct that the instruction gives.
    Half(Op, u32),
    /// This member of `FrexpStruct`.
    Frexp(u32),
    Convert,
    Bitcast,
    /// It should have been lowered.
    Lacking,
}

/// [`select`] for each operation and kind of scalar.
static SELECTIONS: [[Selection; 4]; Operation::ALL.len()] = {
    use ScalarKind::{Bool, Float, Signed, Unsigned};
    let mut table = [[Selection::Lacking; 4]; Operation::ALL.len()];
    let mut at = 0;
    while at < table.len() {
        let (operation, row) = (Operation::ALL[at], &mut table[at]);
        row[Bool as usize] = select(operation, Bool);
        row[Signed as usize] = select(operation, Signed);
        row[Unsigned as usize] = select(operation, Unsigned);
        row[Float as usize] = select(operation, Float);
        at += 1;
    }
    table
};

const fn by_kind<T: Copy>(kind: ScalarKind, float: T, signed: T, unsigned: T) -> T {
    match kind {
        ScalarKind::Float => float,
        ScalarKind::Signed => signed,
        ScalarKind::Unsigned | ScalarKind::Bool => unsigned,
    }
}

const fn by_sign<T: Copy>(kind: ScalarKind, signed: T, unsigned: T) -> T {
    by_kind(kind, unsigned, signed, unsigned)
}

/// The instruction for `operation`, whose first operand is made of scalars of this `kind`.
const fn select(operation: Operation, kind: ScalarKind) -> Selection {
    use Operation::*;
    use Selection::{Core, Derivative, Division, Frexp, Half, Lacking, Move, Reduction, Standard};
    let is_bool = matches!(kind, ScalarKind::Bool);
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
        Neg => by_kind(kind, Core(Op::FNegate), Core(Op::SNegate), Selection::UnsignedNegation),
        Abs => Standard(by_kind(kind, Std::FAbs, Std::SAbs, Std::SAbs)),
        Sign => Standard(by_kind(kind, Std::FSign, Std::SSign, Std::SSign)),
        Add => Core(by_kind(kind, Op::FAdd, Op::IAdd, Op::IAdd)),
        Sub => Core(by_kind(kind, Op::FSub, Op::ISub, Op::ISub)),
        Mul => Core(by_kind(kind, Op::FMul, Op::IMul, Op::IMul)),
        Div => by_kind(kind, Core(Op::FDiv), Division(Op::SDiv), Division(Op::UDiv)),
        Rem | Mod => by_kind(kind, Core(Op::FMod), Division(Op::SMod), Division(Op::UMod)),
        Min => Standard(by_kind(kind, Std::FMin, Std::SMin, Std::UMin)),
        Max => Standard(by_kind(kind, Std::FMax, Std::SMax, Std::UMax)),
        Clamp => Standard(by_kind(kind, Std::FClamp, Std::SClamp, Std::UClamp)),
        Lrp => Standard(Std::FMix),
        Smoothstep => Standard(Std::SmoothStep),
        Rsq => Standard(Std::InverseSqrt),
        IsNan => Core(Op::IsNan),
        IsInf => Core(Op::IsInf),
        FrexpSig => Frexp(0),
        FrexpExp => Frexp(1),

        Less => Core(by_kind(kind, Op::FOrdLessThan, Op::SLessThan, Op::ULessThan)),
        LessEqual => Core(by_kind(kind, Op::FOrdLessThanEqual, Op::SLessThanEqual, Op::ULessThanEqual)),
        Equal if is_bool => Core(Op::LogicalEqual),
        Equal => Core(by_kind(kind, Op::FOrdEqual, Op::IEqual, Op::IEqual)),
        NotEqual if is_bool => Core(Op::LogicalNotEqual),
        NotEqual => Core(by_kind(kind, Op::FUnordNotEqual, Op::INotEqual, Op::INotEqual)),
        Not => Core(Op::LogicalNot),
        And => Core(Op::LogicalAnd),
        Or => Core(Op::LogicalOr),
        Any => Reduction(Op::Any, Op::LogicalOr),
        All => Reduction(Op::All, Op::LogicalAnd),
        Csel => Move(Op::Select),

        BitNot => Core(Op::Not),
        BitAnd => Core(Op::BitwiseAnd),
        BitOr => Core(Op::BitwiseOr),
        BitXor => Core(Op::BitwiseXor),
        Shl => Core(Op::ShiftLeftLogical),
        Shr => Core(by_sign(kind, Op::ShiftRightArithmetic, Op::ShiftRightLogical)),
        BitReverse => Core(Op::BitReverse),
        BitCount => Core(Op::BitCount),
        FindLsb => Standard(Std::FindILsb),
        FindMsb => Standard(by_kind(kind, Std::FindSMsb, Std::FindSMsb, Std::FindUMsb)),
        MulHigh => Half(by_sign(kind, Op::SMulExtended, Op::UMulExtended), 1),
        Carry => Half(Op::IAddCarry, 1),
        Borrow => Half(Op::ISubBorrow, 1),
        BitfieldExtract => Core(by_sign(kind, Op::BitFieldSExtract, Op::BitFieldUExtract)),
        BitfieldInsert => Core(Op::BitFieldInsert),
        Bfm | Bfi => Lacking,

        Convert => Selection::Convert,
        Bitcast => Selection::Bitcast,
        VectorInsert => Move(Op::VectorInsertDynamic),
        Dot => Selection::Dot,
        Product => Selection::Product,
        OuterProduct => Core(Op::OuterProduct),
        Transpose => Move(Op::Transpose),
        Inverse => Standard(Std::MatrixInverse),

        Dfdx => Derivative(Op::DPdx),
        Dfdy => Derivative(Op::DPdy),
        Fwidth => Derivative(Op::Fwidth),
        DfdxFine => Derivative(Op::DPdxFine),
        DfdyFine => Derivative(Op::DPdyFine),
        FwidthFine => Derivative(Op::FwidthFine),
        DfdxCoarse => Derivative(Op::DPdxCoarse),
        DfdyCoarse => Derivative(Op::DPdyCoarse),
        FwidthCoarse => Derivative(Op::FwidthCoarse),
    }
}

impl Writer<'_> {
    /// Most are one instruction on two scalars.
    #[inline(never)]
    pub(super) fn operation(&mut self, operation: Operation, arguments: &[ExprId], expr: ExprId) -> Id {
        if let [left, right] = *arguments
            && self.module.ty(expr).is_scalar()
            && let Selection::Core(op) = self.selection(operation, arguments)
        {
            return self.scalar_binop(op, left, right, expr);
        }
        self.any_operation(operation, arguments, expr)
    }

    #[inline(never)]
    fn scalar_binop(&mut self, op: Op, left: ExprId, right: ExprId, expr: ExprId) -> Id {
        let operands = operands![self.value(left), self.value(right)];
        let Expr { ty, flags, .. } = self.module[expr];
        let (marks, ty) = (self.marks_of_arithmetic(ty, flags), self.ty(ty));
        self.code.inlined_value(op, ty, marks, operands)
    }

    #[inline]
    fn marks_of_arithmetic(&self, ty: Type, flags: Flags) -> Marks {
        let is_precise = flags.contains(Flags::PRECISE) && ty.is_float();
        self.precision(ty, flags) | if is_precise { Marks::NO_CONTRACTION } else { Marks::empty() }
    }

    #[inline(never)]
    fn any_operation(&mut self, operation: Operation, arguments: &[ExprId], expr: ExprId) -> Id {
        let Expr { ty, flags, .. } = self.module[expr];
        let marks = self.marks_of_arithmetic(ty, flags);
        let mut values = [Operand::from(Id::NONE); 4];
        if ty.is_scalar() {
            values.iter_mut().zip(arguments).for_each(|(value, &argument)| *value = self.value(argument).into());
        } else if operation == Operation::Mul && ty.is_float() {
            return self.multiply([arguments[0], arguments[1]], ty, marks);
        } else {
            for ((value, &argument), rule) in values.iter_mut().zip(arguments).zip(operation.row().signature.operands) {
                *value = self.argument_of_vector(argument, rule, ty.rows()).into();
            }
        }
        let values = &values[..arguments.len()];
        match self.selection(operation, arguments) {
            Selection::Core(op) if ty.has_lanes() && operation != Operation::BitCount => {
                self.compute(op, ty, marks, values)
            }
            _ => self.apply(operation, arguments, ty, marks, values),
        }
    }

    #[inline]
    fn selection(&self, operation: Operation, arguments: &[ExprId]) -> Selection {
        SELECTIONS[operation as usize][self.module.ty(arguments[0]).scalar().kind() as usize]
    }

    /// The value of an argument that follows `rule`, for a result with `size` rows.
    #[inline]
    fn argument_of_vector(&mut self, argument: ExprId, rule: &Rule, size: u8) -> Id {
        match rule {
            _ if !self.module.ty(argument).is_scalar() => self.value(argument),
            Rule::Wide | Rule::Count => self.widened(argument, size),
            Rule::Choice if !self.is_at_least(4) => self.widened(argument, size),
            Rule::Choice => {
                // When Mesa specializes a selection of vectors, it applies a scalar condition to the first lane alone.
                let condition = self.value(argument);
                if self.code.is_constant(condition) { self.widened(argument, size) } else { condition }
            }
            _ => self.value(argument),
        }
    }

    /// The value of a scalar, copied to `size` lanes.
    #[inline(never)]
    fn widened(&mut self, scalar: ExprId, size: u8) -> Id {
        let lane = self.lanes(scalar)[0];
        self.splat(self.module.ty(scalar).with_size(size), lane)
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
        let scaled = self.common_scalar(&right).map(|lane| (&left, lane));
        if let Some((vector, lane)) = scaled.or_else(|| self.common_scalar(&left).map(|lane| (&right, lane))) {
            let operands = operands![self.gather(ty, vector), self.splat(ty.with_size(1), lane)];
            return self.compute(Op::VectorTimesScalar, ty, marks, operands);
        }
        let operands = operands![self.gather(ty, &left), self.gather(ty, &right)];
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
        match self.selection(operation, arguments) {
            Selection::Core(op) => self.compute(op, ty, marks, values),
            Selection::Move(op) => self.compute(op, ty, precision, values),
            Selection::Product => {
                let op = match (ty.is_matrix(), first.is_matrix()) {
                    (true, _) => Op::MatrixTimesMatrix,
                    (false, true) => Op::MatrixTimesVector,
                    (false, false) => Op::VectorTimesMatrix,
                };
                self.compute(op, ty, marks, values)
            }
            Selection::Dot => self.compute(if first.is_scalar() { Op::FMul } else { Op::Dot }, ty, marks, values),
            Selection::UnsignedNegation => {
                let zero = self.number(ty, 0.0);
                self.compute(Op::ISub, ty, marks, operands![zero, values[0]])
            }
            Selection::Division(op) if self.code.is_fixed(values[1].id()) => {
                let divisor = self.without_zeros(values[1].id(), ty);
                self.compute(op, ty, marks, operands![values[0], divisor])
            }
            Selection::Reduction(_, join) if self.code.is_constant(values[0].id()) => {
                self.reduce_constant(join, values[0].id())
            }
            Selection::Division(op) | Selection::Reduction(op, _) => self.compute(op, ty, marks, values),
            Selection::Derivative(op) => self.derivative(op, ty, precision, values[0].id()),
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

    #[inline(never)]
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
    #[inline(never)]
    fn half(&mut self, op: Op, members: [Type; 2], operands: &[Operand], member: u32) -> Id {
        let members = members.map(|ty| self.ty(ty).into());
        let ty = self.code.global(Op::TypeStruct, Id::NONE, &members);
        let pair = self.code.shared_value(op, ty, Marks::empty(), operands, false);
        self.extract(pair, member)
    }

    /// `any` or `all` in instructions that specialization can fold.
    #[cold]
    fn reduce_constant(&mut self, op: Op, vector: Id) -> Id {
        (1..self.size_of(vector)).fold(self.extract_lane(vector, 0), |all, index| {
            let lane = self.extract_lane(vector, index);
            self.compute(op, Type::BOOL, Marks::empty(), operands![all, lane])
        })
    }

    /// A constant divisor with 1 for each 0. The quotient is undefined there, and naga refuses it even in code that never runs.
    fn without_zeros(&mut self, divisor: Id, ty: Type) -> Id {
        let mut lanes = self.lanes_of_value(divisor, ty.rows());
        let [zero, one] = [0, 1].map(|bits| Lane::Scalar(self.scalar(Component { scalar: ty.scalar(), bits })));
        lanes.iter_mut().filter(|lane| **lane == zero).for_each(|lane| *lane = one);
        self.gather(ty, &lanes)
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
    #[cold]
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
