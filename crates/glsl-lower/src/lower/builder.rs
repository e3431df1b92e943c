//! What the passes share to build statements and temporaries in one function.

use glsl_ir::{Block, ExprId, ExprKind, Flags, FunctionId, Module, Span, Stmt, StmtKind, Storage, Type};
use smallvec::SmallVec;

/// A function under change.
pub(super) struct Builder<'m> {
    pub module: &'m mut Module,
    pub function: FunctionId,
    /// The place of the statement being rewritten, which new ones inherit.
    pub span: Span,
    /// New statements that must run before it.
    pub prelude: Block,
}

impl<'m> Builder<'m> {
    pub fn new(module: &'m mut Module, function: FunctionId) -> Self {
        Self { module, function, span: Span::default(), prelude: Block::new() }
    }

    /// A new local.
    pub fn temporary(&mut self, ty: Type, flags: Flags) -> ExprId {
        let variable = self.module.add_temporary(self.function, ty, flags);
        self.module.variable(variable)
    }

    pub fn assign(&self, target: ExprId, value: ExprId) -> Stmt {
        StmtKind::assign(target, value).at(self.span)
    }

    /// A temporary to which the prelude assigns `value`.
    pub fn save(&mut self, value: ExprId) -> ExprId {
        let temporary = self.temporary(self.module.ty(value), self.module[value].flags);
        self.prelude.push(self.assign(temporary, value));
        temporary
    }

    /// `value` in a form that one statement may use several times.
    pub fn share(&mut self, value: ExprId) -> ExprId {
        if is_cheap(self.module, value) { value } else { self.save(value) }
    }

    /// `path` with each index that is no constant saved, so that it names the same place whatever is assigned later.
    pub fn pin(&mut self, path: ExprId) -> ExprId {
        match self.module[path].kind {
            ExprKind::Element(base, index) => {
                let base = self.pin(base);
                let index = if self.module.as_constant(index).is_some() { index } else { self.save(index) };
                self.with_operands(path, &[base, index])
            }
            ExprKind::Deref(reference) => {
                let reference = self.save(reference);
                self.with_operands(path, &[reference])
            }
            _ => {
                let operands: SmallVec<[ExprId; 8]> = self.operands(path).iter().map(|&each| self.pin(each)).collect();
                self.with_operands(path, &operands)
            }
        }
    }

    pub fn operands(&self, expr: ExprId) -> SmallVec<[ExprId; 8]> {
        let mut operands = SmallVec::new();
        self.module.visit_operands(&self.module[expr].kind, |operand| operands.push(operand));
        operands
    }

    /// `expr` with other operands.
    pub fn with_operands(&mut self, expr: ExprId, operands: &[ExprId]) -> ExprId {
        let mut operands = operands.iter();
        self.module.map_operands(expr, |_, old| operands.next().copied().unwrap_or(old))
    }
}

/// Whether `expr` only names a constant or (part of) a variable that no other invocation writes.
fn is_cheap(module: &Module, expr: ExprId) -> bool {
    match module[expr].kind {
        ExprKind::Constant(_) => true,
        ExprKind::Variable(variable) => !matches!(module[variable].storage, Storage::Buffer | Storage::Shared),
        ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => is_cheap(module, base),
        ExprKind::Element(base, index) => is_cheap(module, base) && is_cheap(module, index),
        _ => false,
    }
}

impl AsMut<Module> for Builder<'_> {
    fn as_mut(&mut self) -> &mut Module {
        self.module
    }
}

pub(super) fn ends_in_jump(block: &[Stmt]) -> bool {
    block.last().is_some_and(|last| last.kind.is_jump())
}

/// Adds `statements` to the end of `block`, unless a jump keeps control from getting there.
pub(super) fn append(block: &mut Block, statements: impl IntoIterator<Item = Stmt>) {
    if !ends_in_jump(block) {
        block.extend(statements);
    }
}
