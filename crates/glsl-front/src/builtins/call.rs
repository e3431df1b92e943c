//! Builds the IR of a call, and checks what the types of its arguments do not show.

use std::ops::RangeInclusive;

use glsl_dialect::Limit;
use glsl_ir::edit::Temporaries;
use glsl_ir::{
    Argument, Block, Constant, ExprId, ExprKind, Flags, FunctionId, ImageFormat, Intrinsic, Module, Name, Op,
    Qualifiers, Scalar, ScalarKind, Span, StmtKind, Storage, Type, Variable,
};
use smallvec::SmallVec;

use super::function::{Action, Overload};
use super::rows::with_kind;
use super::{Declared, Environment, declare, images};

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
    /// Its position, from 0.
    pub index: usize,
    pub message: String,
}

pub(super) type Checked<T> = Result<T, BadArgument>;

impl BadArgument {
    #[cold]
    pub(super) fn new(index: usize, complaint: &str) -> Self {
        Self { index, message: format!("this argument {complaint}") }
    }
}

impl Overload {
    /// The value of a call, unless it is `void`. The arguments have the parameters' types.
    pub fn build(&self, call: &mut Call, arguments: &[ExprId]) -> Result<Option<ExprId>, BadArgument> {
        Ok(Some(match self.action {
            Action::Apply(op) => call.module.operation(op, arguments),
            Action::Highp(Op::Bitcast) => {
                let value = call.module.bitcast(arguments[0], self.result);
                call.at_highp(value)
            }
            Action::Highp(op) => call.highp(op, arguments),
            Action::Reversed(op) => {
                let operands: SmallVec<[ExprId; 4]> = arguments.iter().rev().copied().collect();
                call.module.operation(op, &operands)
            }
            Action::Twice(op) => {
                let first = call.module.operation(op, &arguments[..2]);
                call.module.operation(op, &[first, arguments[2]])
            }
            Action::Widened(op) => call.widened(op, self.result, arguments),
            Action::Median => call.median(arguments),
            Action::Modf => {
                let value = call.share(arguments[0]);
                let whole = call.module.operation(Op::Trunc, &[value]);
                let whole = call.save(whole);
                let fraction = call.module.operation(Op::Sub, &[value, whole]);
                call.emit_assignment(arguments[1], whole);
                call.save(fraction)
            }
            Action::Frexp => call.two_results([Op::FrexpSig, Op::FrexpExp], &arguments[..1], arguments[1]),
            Action::WithOverflow(op, overflow) => call.two_results([op, overflow], &arguments[..2], arguments[2]),
            Action::MultiplyExtended => {
                let low = call.two_results([Op::Mul, Op::MulHigh], &arguments[..2], arguments[2]);
                call.emit_assignment(arguments[3], low);
                return Ok(None);
            }
            Action::Noise => call.module.constant(Constant::number(self.result, 0.0)),
            Action::FixedTransform => call.fixed_transform(),
            Action::Run(intrinsic) => return call.intrinsic(intrinsic, self.result, arguments),
            Action::Texture(function) => function.build(self, call, arguments)?,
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
    fn two_results(&mut self, ops: [Op; 2], operands: &[ExprId], target: ExprId) -> ExprId {
        let operands: SmallVec<[ExprId; 2]> = operands.iter().map(|&operand| self.share(operand)).collect();
        let [result, stored] = ops.map(|op| self.highp(op, &operands));
        let stored = self.module.convert(stored, self.module.ty(target).scalar());
        self.emit_assignment(target, stored);
        self.save(result)
    }

    fn widened(&mut self, op: Op, result: Type, arguments: &[ExprId]) -> ExprId {
        let narrow = self.module.ty(arguments[0]).scalar();
        // Copies of the sign must not be counted.
        let narrow = if op == Op::BitCount { with_kind(narrow, ScalarKind::Unsigned) } else { narrow };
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

    fn median(&mut self, arguments: &[ExprId]) -> ExprId {
        let pair = [self.share(arguments[0]), self.share(arguments[1])];
        let [low, high] = [Op::Min, Op::Max].map(|op| self.module.operation(op, &pair));
        let capped = self.module.operation(Op::Min, &[high, arguments[2]]);
        self.module.operation(Op::Max, &[low, capped])
    }

    fn fixed_transform(&mut self) -> ExprId {
        let factors =
            ["gl_ModelViewProjectionMatrix", "gl_Vertex"].map(|name| match declare(name, self.env, self.module) {
                Ok(Declared::Variable(variable)) => self.module.variable(variable),
                _ => unreachable!("`{name}` exists wherever `ftransform` does"),
            });
        self.module.operation(Op::Product, &factors)
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, result: Type, arguments: &[ExprId]) -> Checked<Option<ExprId>> {
        self.check_constants(intrinsic, arguments)?;
        let first_precision = |call: &Self| call.module[arguments[0]].flags.precision();
        let precision = match intrinsic.arguments().first() {
            Some(Argument::Interpolant) => return self.interpolate(intrinsic, arguments).map(Some),
            Some(Argument::Memory) => return self.atomic(intrinsic, result, arguments),
            Some(Argument::Texel) => {
                images::check_access(intrinsic, self, arguments[0])?;
                if intrinsic == Intrinsic::ImageLoad { first_precision(self) } else { self.env.precision(Flags::HIGHP) }
            }
            _ if result.scalar() == Scalar::Bool => Flags::empty(),
            Some(Argument::Value) => first_precision(self),
            _ => self.env.precision(Flags::HIGHP),
        };
        Ok(self.run(intrinsic, result, precision, arguments))
    }

    fn run(&mut self, intrinsic: Intrinsic, ty: Type, precision: Flags, arguments: &[ExprId]) -> Option<ExprId> {
        let result = (ty != Type::VOID).then(|| self.add_temporary(ty, precision));
        let arguments = self.module.add_list(arguments);
        self.block.push(StmtKind::Intrinsic { intrinsic, arguments, result }.at(self.span));
        result.map(|result| self.module.variable(result))
    }

    /// Lanes are no place to interpolate at, so the whole vector is interpolated and they are taken then.
    fn interpolate(&mut self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Checked<ExprId> {
        let mut whole = arguments[0];
        let mut selections = SmallVec::<[ExprId; 2]>::new();
        while let ExprKind::Swizzle(base, _) | ExprKind::Element(base, _) = self.module[whole].kind
            && self.module.ty(base).has_lanes()
        {
            selections.push(std::mem::replace(&mut whole, base));
        }
        if self.module.root_variable(whole).is_none_or(|root| self.module[root].storage != Storage::Input) {
            return Err(BadArgument::new(0, "must be an input of the shader, or a part of one"));
        }
        let is_swizzle = |&selection: &ExprId| matches!(self.module[selection].kind, ExprKind::Swizzle(..));
        if selections.iter().any(is_swizzle) && self.env.language.version.is_es() {
            return Err(BadArgument::new(0, "cannot be a swizzle in GLSL ES"));
        }
        let mut operands = SmallVec::<[ExprId; 2]>::from_slice(arguments);
        operands[0] = whole;
        let (ty, precision) = (self.module.ty(whole), self.module[whole].flags.precision());
        let value = self.run(intrinsic, ty, precision, &operands).unwrap_or(whole);
        Ok(selections.iter().rev().fold(value, |value, &selection| match self.module[selection].kind {
            ExprKind::Element(_, index) => self.module.element(value, index),
            ExprKind::Swizzle(_, lanes) => self.module.swizzle(value, lanes),
            _ => value,
        }))
    }

    fn atomic(&mut self, intrinsic: Intrinsic, result: Type, arguments: &[ExprId]) -> Checked<Option<ExprId>> {
        let mut operands = SmallVec::<[ExprId; 3]>::from_slice(arguments);
        if let ExprKind::Swizzle(vector, lanes) = self.module[arguments[0]].kind {
            let lane = self.module.constant(i32::from(lanes[0]));
            operands[0] = self.module.element(vector, lane);
        }
        let is_memory = match self.module[self.module.path_root(operands[0])].kind {
            ExprKind::Variable(root) => matches!(self.module[root].storage, Storage::Buffer | Storage::Shared),
            root => matches!(root, ExprKind::Deref(_)),
        };
        if !is_memory && self.module.ty(operands[0]) != Type::ATOMIC_COUNTER {
            return Err(BadArgument::new(0, "must be in a buffer or in shared memory"));
        }
        if self.declared_qualifiers(operands[0]).0.intersects(Qualifiers::READONLY | Qualifiers::WRITEONLY) {
            return Err(BadArgument::new(0, "is read and written, so it cannot be `readonly` or `writeonly`"));
        }
        Ok(self.run(intrinsic, result, self.env.precision(Flags::HIGHP), &operands))
    }

    fn check_constants(&self, intrinsic: Intrinsic, arguments: &[ExprId]) -> Checked<()> {
        use Intrinsic::*;
        match intrinsic {
            EmitStreamVertex | EndStreamPrimitive => {
                let streams = self.env.limits.get(Limit::MaxVertexStreams);
                self.require_constant_in(0, arguments[0], 0..=streams.saturating_sub(1))
            }
            SubgroupClusteredAdd | SubgroupClusteredMul | SubgroupClusteredMin | SubgroupClusteredMax
            | SubgroupClusteredAnd | SubgroupClusteredOr | SubgroupClusteredXor => {
                let size = self.module.as_constant(arguments[1]).and_then(Constant::as_index);
                let is_valid = size.is_some_and(u32::is_power_of_two);
                is_valid.then_some(()).ok_or_else(|| BadArgument::new(1, "must be a constant power of two"))
            }
            _ => Ok(()),
        }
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

    /// A specialization constant that holds `value`, if that only gathers such constants and plain ones.
    pub(super) fn specialized(&mut self, value: ExprId) -> Option<ExprId> {
        let module = &mut *self.module;
        let mut only_gathers = module.as_constant(value).is_none();
        module.visit_tree(value, &mut |node| {
            only_gathers &= match module[node].kind {
                ExprKind::Variable(variable) => module[variable].storage == Storage::SpecConstant,
                kind => matches!(kind, ExprKind::Constant(_) | ExprKind::Construct(_) | ExprKind::Swizzle(..)),
            };
        });
        only_gathers.then(|| {
            let variable = Variable::new(Name::default(), module.ty(value), Storage::SpecConstant);
            let variable = module.add_global(Variable { initializer: Some(value), ..variable });
            module.variable(variable)
        })
    }

    /// The qualifiers and image format of a place: those of its variable and of each member on the way.
    pub(super) fn declared_qualifiers(&self, mut place: ExprId) -> (Qualifiers, Option<ImageFormat>) {
        let module = &*self.module;
        let (mut qualifiers, mut format) = (Qualifiers::empty(), None);
        loop {
            let (decorations, base) = match module[place].kind {
                ExprKind::Element(base, _) => (None, Some(base)),
                ExprKind::Member(base, at) => {
                    (Some(&module.types.members(module.ty(base))[at as usize].decorations), Some(base))
                }
                ExprKind::Variable(variable) => (Some(&module[variable].decorations), None),
                _ => (None, None),
            };
            if let Some(decorations) = decorations {
                qualifiers |= decorations.qualifiers;
                format = format.or(decorations.format);
            }
            let Some(base) = base else { return (qualifiers, format) };
            place = base;
        }
    }
}
