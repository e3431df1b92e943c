//! Emits statements, and keeps expressions true to the source while statements are emitted around them.
//!
//! An expression of the IR is evaluated when its statement runs, which is after all the statements that its operands
//! gave rise to. So an operand goes to a temporary if, and only if, a later one turns out to have effects.

use glsl_ir::edit::Temporaries;
use glsl_ir::{
    Block, Constant, ExprId, ExprKind, Flags, FunctionId, Intrinsic, LoopHints, Module, Op, SHALLOW_DEPTH, StmtKind,
    Storage, Type, VarId,
};
use glsl_syntax::{Span, ast};
use smallvec::SmallVec;

use super::{Checked, Checker};

/// An expression, and the moment at which the source evaluates it.
#[derive(Clone, Copy)]
pub struct Operand {
    pub expr: ExprId,
    pub source: ast::ExprId,
    statements: u32,
    effects: u32,
}

pub type Operands = SmallVec<[Operand; 4]>;

impl Checker<'_> {
    #[inline]
    pub(super) fn emit(&mut self, statement: StmtKind) {
        self.block.push(statement.at(self.span));
    }

    /// Notes a statement that may change memory, or the set of invocations that run.
    pub(super) fn note_effect(&mut self, outlives_function: bool) {
        self.effects += 1;
        self.flow.has_lasting_effects |= outlives_function;
    }

    /// Takes the statements from `start` on as a block of their own, without any that follow a jump.
    pub(super) fn take_block(&mut self, start: usize) -> Block {
        if let Some(jump) = self.block[start..].iter().position(|statement| statement.kind.is_jump()) {
            self.block.truncate(start + jump + 1);
        }
        self.block.split_off(start)
    }

    /// The same for the statements of an expression, whose value or loop must go on after them.
    pub(super) fn take_expression_block(&mut self, start: usize, span: Span) -> Checked<Block> {
        let block = self.take_block(start);
        let goes_on = block.last().is_none_or(|last| !last.kind.is_jump());
        ensure!(self, goes_on, span, "a call that ends the shader is not supported here; make it a statement");
        Ok(block)
    }

    /// Emits an intrinsic that has no effects, and gives its result.
    pub(super) fn compute(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], ty: Type) -> ExprId {
        let result = self.add_temporary(ty, self.env.precision(Flags::HIGHP));
        let arguments = self.module.add_list(arguments);
        self.emit(StmtKind::Intrinsic { intrinsic, arguments, result: Some(result) });
        self.module.variable(result)
    }

    /// Emits a loop that runs what `body` emits for each index below `count`.
    pub(super) fn for_each_index(
        &mut self,
        count: ExprId,
        span: Span,
        body: impl FnOnce(&mut Self, ExprId) -> Checked,
    ) -> Checked {
        let ty = self.module.ty(count);
        let [zero, one] = [0.0, 1.0].map(|value| self.module.constant(Constant::number(ty, value)));
        let index = self.add_temporary(ty, Flags::empty());
        let index = self.initialize(index, zero);
        let start = self.block.len();
        let is_in_range = self.module.operation(Op::Less, &[index, count]);
        self.break_unless(is_in_range);
        self.nested(span, |this| body(this, index))?;
        let next = self.module.operation(Op::Add, &[index, one]);
        let (body, continuing) = (self.take_block(start), vec![StmtKind::assign(index, next).at(self.span)]);
        self.emit(StmtKind::Loop { body, continuing, break_if: None, hints: LoopHints::default() });
        Ok(())
    }

    /// Assigns to a whole variable that no expression built so far depends on.
    pub(super) fn initialize(&mut self, variable: VarId, value: ExprId) -> ExprId {
        let target = self.module.variable(variable);
        self.emit(StmtKind::assign(target, value));
        target
    }

    /// `value`, from a temporary if its tree has grown too deep.
    #[inline]
    pub(super) fn keep_shallow(&mut self, value: ExprId) -> ExprId {
        if self.module[value].depth <= SHALLOW_DEPTH { value } else { self.spill(value) }
    }

    #[cold]
    fn spill(&mut self, value: ExprId) -> ExprId {
        if self.is_specialized(value) {
            let constant = self.derive_spec_constant(glsl_ir::Name::default(), value);
            self.module.variable(constant)
        } else {
            self.snapshot(value)
        }
    }

    pub(super) fn without_swizzle(&self, expr: ExprId) -> ExprId {
        match self.module[expr].kind {
            ExprKind::Swizzle(base, _) => self.without_swizzle(base),
            _ => expr,
        }
    }

    /// Marks `expr`, which was just built from `source`, as evaluated now.
    #[inline]
    pub(super) fn operand(&self, expr: ExprId, source: ast::ExprId) -> Operand {
        Operand { expr, source, statements: self.block.len() as u32, effects: self.effects }
    }

    /// Whether the source has had any effect since it evaluated one of `operands`.
    #[inline]
    pub(super) fn effects_follow(&self, operands: &[Operand]) -> bool {
        operands.first().is_some_and(|first| first.effects != self.effects)
    }

    /// Replaces each operand's expression by `prepare` of it, of its position, and of whether effects follow it.
    /// What `prepare` emits comes before those effects.
    #[inline]
    pub(super) fn in_order(
        &mut self,
        operands: &mut [Operand],
        mut prepare: impl FnMut(&mut Self, ExprId, usize, bool) -> ExprId,
    ) {
        if self.effects_follow(operands) {
            return self.between_effects(operands, &mut prepare);
        }
        for (at, operand) in operands.iter_mut().enumerate() {
            operand.expr = prepare(self, operand.expr, at, false);
        }
    }

    #[inline(never)]
    fn between_effects(
        &mut self,
        operands: &mut [Operand],
        prepare: &mut dyn FnMut(&mut Self, ExprId, usize, bool) -> ExprId,
    ) {
        let (effects, mut done) = (self.effects, operands[0].statements);
        let mut later = self.block.split_off(done as usize).into_iter();
        for (at, operand) in operands.iter_mut().enumerate() {
            self.block.extend(later.by_ref().take((operand.statements - done) as usize));
            done = operand.statements;
            operand.expr = prepare(self, operand.expr, at, operand.effects != effects);
        }
        self.block.extend(later);
    }

    /// Makes each operand keep the value that it had when the source evaluated it.
    #[inline]
    pub(super) fn preserve(&mut self, operands: &mut [Operand]) {
        if self.effects_follow(operands) {
            self.preserve_by(operands, Self::snapshot);
        }
    }

    /// The place that `operand` named when the source evaluated it.
    #[inline]
    pub(super) fn preserved_place(&mut self, operand: Operand) -> ExprId {
        let mut operands = [operand];
        if operand.effects != self.effects {
            self.preserve_by(&mut operands, Self::pin);
        }
        operands[0].expr
    }

    #[inline(never)]
    fn preserve_by(&mut self, operands: &mut [Operand], keep: fn(&mut Self, ExprId) -> ExprId) {
        self.in_order(operands, |this, expr, _, effects_follow| if effects_follow { keep(this, expr) } else { expr });
    }
}

impl AsMut<Module> for Checker<'_> {
    #[inline]
    fn as_mut(&mut self) -> &mut Module {
        &mut self.module
    }
}

impl Temporaries for Checker<'_> {
    fn owner(&self) -> FunctionId {
        self.function
    }

    fn emit_assignment(&mut self, target: ExprId, value: ExprId) {
        self.emit(StmtKind::assign(target, value));
    }

    fn add_temporary(&mut self, ty: Type, flags: Flags) -> VarId {
        let flags = if self.module.types.has_precision(ty) { flags } else { flags - Flags::PRECISION };
        self.module.add_temporary(self.function, ty, flags)
    }

    /// The source cannot name a temporary, so it cannot store to one.
    fn is_stable(&mut self, expr: ExprId) -> bool {
        match self.module[expr].kind {
            ExprKind::Constant(_) => true,
            ExprKind::Variable(id) => {
                let variable = &self.module[id];
                let is_temporary = variable.storage == Storage::Local && variable.name.is_empty();
                is_temporary || self.module.never_changes(id)
            }
            ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => {
                self.module[expr].depth < 4 && self.is_stable(base)
            }
            _ => false,
        }
    }
}
