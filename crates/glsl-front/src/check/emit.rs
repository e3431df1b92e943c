//! Emits statements, and keeps expressions true to the source while statements are emitted around them.
//!
//! An expression of the IR is evaluated when its statement runs, which is after all the statements that its operands
//! gave rise to. So an operand goes to a temporary if, and only if, a later one turns out to have effects.

use glsl_ir::{Block, ExprId, ExprKind, Flags, SHALLOW_DEPTH, StmtKind, Storage, Type, VarId};
use glsl_syntax::ast;
use smallvec::SmallVec;

use super::Checker;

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
        self.block.drain(start..).collect()
    }

    pub(super) fn temporary(&mut self, ty: Type, flags: Flags) -> VarId {
        let flags = if self.takes_precision(ty) { flags } else { flags - Flags::PRECISION };
        self.module.add_temporary(self.function, ty, flags)
    }

    /// Assigns to a whole variable that no expression built so far depends on.
    pub(super) fn initialize(&mut self, variable: VarId, value: ExprId) -> ExprId {
        let target = self.module.variable(variable);
        self.emit(StmtKind::assign(target, value));
        target
    }

    /// A new temporary that holds `value` as it is now.
    pub(super) fn copy(&mut self, value: ExprId) -> ExprId {
        let temporary = self.temporary(self.module.ty(value), self.module[value].flags);
        self.initialize(temporary, value)
    }

    /// `value` as it is now, whatever is written later.
    pub(super) fn save(&mut self, value: ExprId) -> ExprId {
        let ty = self.module.ty(value);
        if self.is_stable(value) || ty == Type::VOID {
            value
        } else if self.module.types.has_opaque(ty) || self.module.types.block(ty).is_some() {
            self.pin(value)
        } else {
            self.copy(value)
        }
    }

    /// The place that `place` names now, whatever is written later.
    pub(super) fn pin(&mut self, place: ExprId) -> ExprId {
        self.map_indices(place, Self::save)
    }

    /// `value` in a form that is cheap to evaluate several times, with no effects in between.
    pub(super) fn share(&mut self, value: ExprId) -> ExprId {
        let base = self.without_swizzle(value);
        let is_cheap = match self.module[self.module.path_root(base)].kind {
            ExprKind::Constant(_) => base == value && self.module[value].depth == 1,
            _ if self.module.ty(value).is_aggregate() => self.module.is_place(value),
            ExprKind::Variable(variable) => !matches!(self.module[variable].storage, Storage::Buffer | Storage::Shared),
            _ => false,
        };
        if is_cheap { self.share_place(value) } else { self.copy(value) }
    }

    /// `place` with indices that are cheap to evaluate several times.
    pub(super) fn share_place(&mut self, place: ExprId) -> ExprId {
        self.map_indices(place, |this, index| if this.module[index].depth == 1 { index } else { this.copy(index) })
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
            self.save(value)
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

    /// Replaces each operand's expression by `prepare` of it, of its position, and of whether effects follow it.
    /// What `prepare` emits comes before those effects.
    #[inline]
    pub(super) fn in_order(
        &mut self,
        operands: &mut [Operand],
        mut prepare: impl FnMut(&mut Self, ExprId, usize, bool) -> ExprId,
    ) {
        let effects = self.effects;
        let mut done = operands.first().filter(|first| first.effects != effects).map(|first| first.statements);
        let mut later = done.map_or(Block::new(), |start| self.block.split_off(start as usize)).into_iter();
        for (at, operand) in operands.iter_mut().enumerate() {
            if let Some(done) = &mut done {
                self.block.extend(later.by_ref().take((operand.statements - *done) as usize));
                *done = operand.statements;
            }
            operand.expr = prepare(self, operand.expr, at, operand.effects != effects);
        }
        self.block.extend(later);
    }

    /// Makes each operand keep the value that it had when the source evaluated it.
    #[inline]
    pub(super) fn preserve(&mut self, operands: &mut [Operand]) {
        if operands.first().is_some_and(|first| first.effects != self.effects) {
            self.preserve_by(operands, Self::save);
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

    /// Whether nothing that the source does can change the value of `expr`.
    fn is_stable(&self, expr: ExprId) -> bool {
        match self.module[expr].kind {
            ExprKind::Constant(_) => true,
            ExprKind::Variable(id) => {
                let variable = &self.module[id];
                let is_temporary = variable.storage == Storage::Local && variable.name.is_empty();
                let is_fixed = variable.decorations.built_in != Some(glsl_ir::BuiltIn::HelperInvocation);
                is_temporary || variable.storage.is_read_only() && is_fixed
            }
            ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => {
                self.module[expr].depth < 4 && self.is_stable(base)
            }
            _ => false,
        }
    }

    /// `place` with `replace` of each value that it is reached through: indices, references and a root that is no place.
    fn map_indices(&mut self, place: ExprId, replace: fn(&mut Self, ExprId) -> ExprId) -> ExprId {
        let glsl_ir::Expr { kind, ty, flags, .. } = self.module[place];
        let new = match kind {
            ExprKind::Variable(_) | ExprKind::Constant(_) => kind,
            ExprKind::Element(base, index) => ExprKind::Element(self.map_indices(base, replace), replace(self, index)),
            ExprKind::Member(base, index) => ExprKind::Member(self.map_indices(base, replace), index),
            ExprKind::Swizzle(base, lanes) => ExprKind::Swizzle(self.map_indices(base, replace), lanes),
            ExprKind::Deref(reference) => ExprKind::Deref(replace(self, reference)),
            ExprKind::Construct(list) if ty.is_opaque() => {
                let parts = [0, 1].map(|at| self.map_indices(self.module[list][at], replace));
                ExprKind::Construct(self.module.add_list(&parts))
            }
            _ => return replace(self, place),
        };
        if new == kind { place } else { self.module.add_expr(new, ty, flags) }
    }
}
