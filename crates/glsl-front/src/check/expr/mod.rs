//! Expressions. Each gives an expression of the IR, and emits statements for whatever in it has an effect.

mod access;
mod assign;
mod call;
mod compare;
mod construct;
mod convert;
mod cooperative;
mod guarded;
mod literal;
mod operator;
mod overload;
mod reference;
mod specialization;
mod subroutine;
mod zero;

use glsl_dialect::restriction;
use glsl_ir::edit::Temporaries;
use glsl_ir::{Component, Constant, ExprId, ExprKind, ExprList, Flags, Op, Scalar, Type};
use glsl_syntax::ast::{self, ExprKind as Syntax, List, Name, UnaryOp};
use glsl_syntax::{Diagnostic, Span};

pub use self::specialization::is_specialized;
use super::emit::Operands;
use super::{Checked, Checker, Reported, feature};

/// The most scalars of constant arrays and structs that one shader may build, take apart and compare.
pub const FUEL: u32 = 1 << 24;

impl Checker<'_> {
    /// The value of an expression. The commonest kinds are calls in tail position, so that this takes no frame.
    #[inline(never)]
    pub(super) fn value(&mut self, id: ast::ExprId) -> Checked<ExprId> {
        match self.ast[id] {
            ast::Expr { kind: Syntax::Name(symbol), span } => self.read_name(Name { symbol, span }),
            ast::Expr { kind: Syntax::Binary(..), .. } => self.binary_chain(id),
            _ => self.other_value(id),
        }
    }

    /// The value of an expression that will be converted to `ty`. An `int` literal for a `uint` is one at once.
    #[inline]
    fn value_for(&mut self, ty: Type, id: ast::ExprId) -> Checked<ExprId> {
        match self.ast[id].kind {
            Syntax::Int(Scalar::I32, bits) if ty == Type::UINT && self.has(&feature::INT_TO_UINT) => {
                Ok(self.module.literal(Component { scalar: Scalar::U32, bits }))
            }
            _ => self.value(id),
        }
    }

    #[inline(never)]
    fn read_name(&mut self, name: Name) -> Checked<ExprId> {
        match self.plain_variable(name.symbol) {
            Some(variable) => Ok(variable),
            None => self.read_any_name(name),
        }
    }

    #[inline(never)]
    fn read_any_name(&mut self, name: Name) -> Checked<ExprId> {
        let place = self.any_name(name)?;
        self.read(place, &name.span).map(|value| self.keep_shallow(value))
    }

    /// Each kind has a function that is not inlined, so that this one stays light.
    #[inline(never)]
    fn other_value(&mut self, id: ast::ExprId) -> Checked<ExprId> {
        let ast::Expr { kind, span } = &self.ast[id];
        let value = match *kind {
            Syntax::Name(_) | Syntax::Binary(..) => unreachable!("the caller has matched it"),
            Syntax::Bool(value) => return Ok(self.module.literal(value.into())),
            Syntax::Int(scalar, bits) => return Ok(self.module.literal(Component { scalar, bits })),
            Syntax::Float(scalar, value) => return Ok(self.module.literal(Component::from_float(scalar, value))),
            Syntax::YuvStandard(standard) => return Ok(self.yuv_standard(standard)),
            Syntax::Field(base, field) => self.field(base, field).and_then(|it| self.read(it, span)),
            Syntax::Index(base, index) => self.index(base, index).and_then(|it| self.read(it, span)),
            Syntax::Unary(op, operand) => self.unary(op, operand, *span),
            Syntax::Assign(op, target, value) => self.assignment(op, target, value, *span, true),
            Syntax::Conditional(condition, then, otherwise) => self.conditional(condition, [then, otherwise], *span),
            Syntax::Sequence(parts) => self.sequence(parts),
            Syntax::Length(array) => self.length(array, *span),
            Syntax::Call(..) | Syntax::Construct(..) if self.is_subroutine_call(kind) => self.call_subroutine(id),
            Syntax::Call(name, arguments) => self.call(name, arguments, *span),
            Syntax::Construct(ty, arguments) => {
                self.constructor_type(ty).and_then(|ty| self.constructor(ty, arguments, *span))
            }
            Syntax::String(_) => bail!(self, *span, "a string can only be the format of `debugPrintfEXT`"),
            Syntax::InitializerList(_) => bail!(self, *span, "a list in braces can only be an initializer"),
            Syntax::Type(_) => bail!(self, *span, "expected a value, found a type"),
        };
        Ok(self.keep_shallow(value?))
    }

    #[inline]
    fn read(&mut self, place: ExprId, span: &Span) -> Checked<ExprId> {
        self.check_readable(place, *span).map(|()| place)
    }

    /// Checks an expression whose value nothing uses, and emits its effects.
    pub(super) fn effects_of(&mut self, id: ast::ExprId) -> Checked {
        let ast::Expr { kind, span } = self.ast[id];
        match kind {
            Syntax::Assign(op, target, value) => self.assignment(op, target, value, span, false).map(drop),
            Syntax::Unary(
                op @ (UnaryOp::PreIncrement | UnaryOp::PreDecrement | UnaryOp::PostIncrement | UnaryOp::PostDecrement),
                target,
            ) => self.step(op, target, span, false).map(drop),
            Syntax::Sequence(parts) => self.ast[parts].iter().try_for_each(|&part| self.dropped_operand(part)),
            _ => self.value(id).map(drop),
        }
    }

    /// The value of an expression that must be a `bool`.
    pub(super) fn condition(&mut self, id: ast::ExprId) -> Checked<ExprId> {
        let value = self.value(id)?;
        self.check_condition(value, id)
    }

    #[inline]
    pub(super) fn check_condition(&mut self, value: ExprId, source: ast::ExprId) -> Checked<ExprId> {
        if self.module.ty(value) == Type::BOOL { Ok(value) } else { Err(self.report_condition(value, source)) }
    }

    #[cold]
    fn report_condition(&mut self, value: ExprId, source: ast::ExprId) -> Reported {
        let note = match self.ast[source].kind {
            Syntax::Assign(None, ..) => Some("`=` assigns; did you mean `==`?"),
            _ if self.module.ty(value).is_scalar() => Some("compare it with zero"),
            _ if self.module.ty(value).scalar() == glsl_ir::Scalar::Bool => Some("use `all(...)` or `any(...)`"),
            _ => None,
        };
        let message = format!("expected a `bool`, found `{}`", self.type_name_of(value));
        self.report(Diagnostic::error(self.span_of(source), message).with_notes(note.map(String::from)))
    }

    /// `value` as a constant integer. `what` names it in messages.
    pub(super) fn constant_integer(&mut self, value: ExprId, what: &str, span: Span) -> Checked<Component> {
        let ty = self.module.ty(value);
        ensure!(
            self,
            ty.is_scalar() && ty.is_integer(),
            span,
            "{what} must be an integer, not `{}`",
            self.type_name(ty)
        );
        match self.module.as_constant(value) {
            Some(constant) => Ok(constant.component(0)),
            None => bail!(self, span, "{what} must be a constant expression"),
        }
    }

    /// Evaluates a list from left to right, and reports the errors of all.
    #[inline]
    pub(super) fn operands(
        &mut self,
        list: List<ast::ExprId>,
        evaluate: impl Fn(&mut Self, ast::ExprId) -> Checked<ExprId>,
    ) -> Checked<Operands> {
        let mut operands = Operands::new();
        for &source in &self.ast[list] {
            if let Ok(expr) = evaluate(self, source) {
                operands.push(self.operand(expr, source));
            }
        }
        if operands.len() == list.len() { Ok(operands) } else { Err(Reported) }
    }

    #[cold]
    fn sequence(&mut self, parts: List<ast::ExprId>) -> Checked<ExprId> {
        let (&last, others) = self.ast[parts].split_last().ok_or(Reported)?;
        others.iter().try_for_each(|&part| self.dropped_operand(part))?;
        let value = self.value(last)?;
        self.check_portable_operand(value, self.span_of(last))?;
        let must_vary = self.module.as_constant(value).is_some() && !self.has(&feature::CONSTANT_SEQUENCE);
        Ok(if must_vary { self.save(value) } else { value })
    }

    /// An operand of `,` whose value nothing uses.
    #[cold]
    fn dropped_operand(&mut self, source: ast::ExprId) -> Checked {
        if !self.is_restricted(&restriction::UNPORTABLE_OPERANDS) {
            return self.effects_of(source);
        }
        let value = self.value(source)?;
        self.check_portable_operand(value, self.span_of(source))
    }

    /// Checks an operand of `,`, or a result of `?:`.
    fn check_portable_operand(&mut self, value: ExprId, span: Span) -> Checked {
        let ty = self.module.ty(value);
        self.restrict_if(ty == Type::VOID || self.shape(ty).has_array, &restriction::UNPORTABLE_OPERANDS, span)
    }

    /// Draws on the shader's [`FUEL`].
    fn spend(&mut self, fuel: u32, span: Span) -> Checked {
        self.fuel = self.fuel.saturating_sub(fuel);
        ensure_limit!(
            self,
            self.fuel > 0,
            span,
            "the shader's constant or compared arrays and structs are too large in all"
        );
        Ok(())
    }

    /// Pays for `value`, which was just built, if it is a constant array or struct.
    #[inline]
    fn paid(&mut self, value: ExprId, span: Span) -> Checked<ExprId> {
        if let Some(constant) = self.module.as_constant(value).filter(|constant| constant.ty.is_aggregate()) {
            self.spend(constant.bits.len() as u32, span)?;
        }
        Ok(value)
    }

    /// The result of a call that has none.
    fn void(&mut self) -> ExprId {
        self.module.add_expr(ExprKind::Construct(ExprList::default()), Type::VOID, Flags::empty())
    }

    fn number(&mut self, ty: Type, value: f64) -> ExprId {
        self.module.constant(Constant::number(ty, value))
    }

    /// An operation, if it takes those operands.
    #[inline]
    fn apply(&mut self, op: Op, operands: &[ExprId]) -> Option<ExprId> {
        let result = self.module.try_operation(op, operands, None).ok()?;
        self.inherit_flags(result, operands);
        Some(result)
    }

    /// Gives a node that was just built what the IR's builder does not pass on: `nonuniformEXT`.
    #[inline]
    fn inherit_flags(&mut self, result: ExprId, operands: &[ExprId]) {
        let flags = operands.iter().fold(Flags::empty(), |all, &operand| all | self.module[operand].flags);
        self.module.exprs[result].flags |= flags & Flags::NONUNIFORM;
    }

    /// A copy of the node `expr` that has `flags`.
    pub(super) fn with_flags(&mut self, expr: ExprId, flags: Flags) -> ExprId {
        let node = self.module[expr];
        if node.flags == flags { expr } else { self.module.exprs.add(glsl_ir::Expr { flags, ..node }) }
    }
}
