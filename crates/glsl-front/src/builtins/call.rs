//! Builds the IR of a call, and checks what the types of its arguments do not show.

use std::ops::RangeInclusive;

use glsl_ir::edit::Temporaries;
use glsl_ir::library::{Action, Overload};
use glsl_ir::{
    Block, Constant, ExprId, Flags, FunctionId, Module, Name, Op, Scalar, Span, StmtKind, Storage, Type, Variable,
};
use smallvec::SmallVec;

use super::{Declared, Environment, declare};
use crate::check::is_specialized;

/// Where a call is built.
pub(crate) struct Call<'a> {
    pub module: &'a mut Module,
    pub env: &'a Environment<'a>,
    /// The owner of temporaries.
    pub function: FunctionId,
    /// Takes the statements that must run before the call's value is read.
    pub block: &'a mut Block,
    pub span: Span,
}

/// An argument of the right type that a built-in still refuses.
#[derive(Clone, Debug)]
pub(crate) struct BadArgument {
    /// Its position, from 0; none if the arguments do not go together.
    pub index: Option<usize>,
    pub message: String,
}

pub(super) type Checked<T> = Result<T, BadArgument>;

impl BadArgument {
    #[cold]
    pub(super) fn new(index: usize, complaint: &str) -> Self {
        Self { index: Some(index), message: format!("this argument {complaint}") }
    }
}

impl Call<'_> {
    /// The value of a call, unless it is `void`. The arguments have the parameters' types.
    pub fn build(&mut self, overload: &Overload, arguments: &[ExprId]) -> Result<Option<ExprId>, BadArgument> {
        Ok(Some(match overload.action {
            Action::Apply(op) => self.module.operation(op, arguments),
            Action::Highp(Op::Bitcast) => {
                let value = self.module.bitcast(arguments[0], overload.result);
                self.at_highp(value)
            }
            Action::Highp(op) => self.highp(op, arguments),
            Action::Reversed(op) => {
                let operands: SmallVec<[ExprId; 4]> = arguments.iter().rev().copied().collect();
                self.module.operation(op, &operands)
            }
            Action::Twice(op) => {
                let first = self.module.operation(op, &arguments[..2]);
                self.module.operation(op, &[first, arguments[2]])
            }
            Action::Widened(op) => self.widened(op, overload.result, arguments),
            Action::Median => self.median(arguments),
            Action::Modf => {
                let value = self.share(arguments[0]);
                let whole = self.module.operation(Op::Trunc, &[value]);
                let whole = self.save(whole);
                let fraction = self.module.operation(Op::Sub, &[value, whole]);
                self.emit_assignment(arguments[1], whole);
                self.save(fraction)
            }
            Action::Frexp => self.two_results([Op::FrexpSig, Op::FrexpExp], &arguments[..1], arguments[1]),
            Action::WithOverflow(op, overflow) => self.two_results([op, overflow], &arguments[..2], arguments[2]),
            Action::MultiplyExtended => {
                let low = self.two_results([Op::Mul, Op::MulHigh], &arguments[..2], arguments[2]);
                self.emit_assignment(arguments[3], low);
                return Ok(None);
            }
            Action::Noise => self.module.constant(Constant::number(overload.result, 0.0)),
            Action::FixedTransform => self.fixed_transform(),
            Action::Run(intrinsic) => return self.intrinsic(intrinsic, overload, arguments),
            Action::Sparse(intrinsic) => self.sparse_load(intrinsic, overload, arguments)?,
            Action::Texture(function) => self.texture(function.op, overload, arguments)?,
        }))
    }
}

impl AsMut<Module> for Call<'_> {
    fn as_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl Temporaries for Call<'_> {
    fn owner(&self) -> FunctionId {
        self.function
    }

    fn emit_assignment(&mut self, target: ExprId, value: ExprId) {
        self.block.push(StmtKind::assign(target, value).at(self.span));
    }
}

impl Call<'_> {
    fn at_highp(&mut self, fresh: ExprId) -> ExprId {
        self.module.exprs[fresh].flags = self.env.precision(Flags::HIGHP);
        fresh
    }

    fn highp(&mut self, op: Op, operands: &[ExprId]) -> ExprId {
        let value = self.module.operation(op, operands);
        self.at_highp(value)
    }

    /// Stores the second operation in `target`, and gives the first.
    #[inline(never)]
    fn two_results(&mut self, ops: [Op; 2], operands: &[ExprId], target: ExprId) -> ExprId {
        let operands: SmallVec<[ExprId; 2]> = operands.iter().map(|&operand| self.share(operand)).collect();
        let [result, stored] = ops.map(|op| self.highp(op, &operands));
        let stored = self.module.convert(stored, self.module.ty(target).scalar());
        self.emit_assignment(target, stored);
        self.save(result)
    }

    #[inline(never)]
    fn widened(&mut self, op: Op, result: Type, arguments: &[ExprId]) -> ExprId {
        let narrow = self.module.ty(arguments[0]).scalar();
        // Copies of the sign must not be counted.
        let narrow = if op == Op::BitCount { narrow.unsigned() } else { narrow };
        let word = if narrow.is_signed() { Scalar::I32 } else { Scalar::U32 };
        let mut operands = SmallVec::<[ExprId; 4]>::from_slice(arguments);
        for operand in &mut operands[..if op == Op::BitfieldInsert { 2 } else { 1 }] {
            let bits = self.module.convert(*operand, narrow);
            *operand = self.module.convert(bits, word);
        }
        let mut value = self.module.operation(op, &operands);
        if op == Op::BitReverse {
            let unused = self.module.constant(32 - narrow.width());
            value = self.module.operation(Op::Shr, &[value, unused]);
        }
        self.module.convert(value, result.scalar())
    }

    #[inline(never)]
    fn median(&mut self, arguments: &[ExprId]) -> ExprId {
        let pair = [self.share(arguments[0]), self.share(arguments[1])];
        let [low, high] = [Op::Min, Op::Max].map(|op| self.module.operation(op, &pair));
        let capped = self.module.operation(Op::Min, &[high, arguments[2]]);
        self.module.operation(Op::Max, &[low, capped])
    }

    #[cold]
    fn fixed_transform(&mut self) -> ExprId {
        let factors =
            ["gl_ModelViewProjectionMatrix", "gl_Vertex"].map(|name| match declare(name, self.env, self.module) {
                Ok(Declared::Variable(variable)) => self.module.variable(variable),
                _ => unreachable!("`{name}` exists wherever `ftransform` does"),
            });
        self.module.operation(Op::Product, &factors)
    }

    /// Passes if `argument` is a constant made of `int`s in `range`.
    pub(super) fn require_constant_in(
        &self,
        index: usize,
        argument: ExprId,
        range: RangeInclusive<i32>,
    ) -> Checked<()> {
        match self.module.as_constant(argument) {
            None => Err(BadArgument::new(index, "must be a constant expression")),
            Some(constant) if constant.bits.iter().all(|&bits| range.contains(&(bits as i32))) => Ok(()),
            Some(_) => Err(BadArgument::new(index, &format!("must be from {} to {}", range.start(), range.end()))),
        }
    }

    /// A specialization constant that holds `value`, if that is computed from such constants.
    pub(super) fn specialized(&mut self, value: ExprId) -> Option<ExprId> {
        let module = &mut *self.module;
        (module.as_constant(value).is_none() && is_specialized(module, value)).then(|| {
            let variable = Variable::new(Name::default(), module.ty(value), Storage::SpecConstant);
            let variable = module.add_global(Variable { initializer: Some(value), ..variable });
            module.variable(variable)
        })
    }
}
