//! Temporaries, and which expressions are cheap enough to do without one.
//!
//! An expression is evaluated anew wherever it stands. So a value needs a temporary to be used twice
//! ([`share`](Temporaries::share)), or to be used after a store that may change it ([`snapshot`](Temporaries::snapshot)).

use crate::{
    Block, Expr, ExprId, ExprKind, Flags, FunctionId, Module, Span, Stmt, StmtKind, StorageTraits, Type, VarId,
};

/// Whether evaluating `expr` twice costs no more than a temporary, and gives the same value both times: it is a
/// constant, or selects by cheap indices from a variable that no other invocation writes.
pub fn is_cheap(module: &Module, expr: ExprId) -> bool {
    match module[expr].kind {
        ExprKind::Constant(_) => true,
        ExprKind::Variable(variable) => !module[variable].storage.has(StorageTraits::SHARED),
        ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => is_cheap(module, base),
        // To index a constant when the shader runs, a target has to put it in memory.
        ExprKind::Element(base, index) => {
            module.as_constant(base).is_none() && is_cheap(module, base) && is_cheap_index(module, index)
        }
        ExprKind::Deref(_) | ExprKind::Construct(_) | ExprKind::Operation(..) | ExprKind::Texture(_) => false,
    }
}

/// Only a leaf will do, since a store to `v[v.x]` changes which place that is.
fn is_cheap_index(module: &Module, index: ExprId) -> bool {
    module[index].depth == 1 && is_cheap(module, index)
}

/// Whatever adds statements to a function, ahead of the one that it is building.
pub trait Temporaries: AsMut<Module> + Sized {
    /// The function that owns the temporaries.
    fn owner(&self) -> FunctionId;

    /// Adds the statement that assigns `value` to all of `target`.
    fn emit_assignment(&mut self, target: ExprId, value: ExprId);

    /// Whether no statement that is still to come can change the value of `expr`.
    fn is_stable(&mut self, expr: ExprId) -> bool {
        self.as_mut().as_constant(expr).is_some()
    }

    /// Declares a local that has no name.
    fn add_temporary(&mut self, ty: Type, flags: Flags) -> VarId {
        let owner = self.owner();
        self.as_mut().add_temporary(owner, ty, flags)
    }

    /// A new local that has no name, as an expression.
    fn temporary(&mut self, ty: Type, flags: Flags) -> ExprId {
        let variable = self.add_temporary(ty, flags);
        self.as_mut().variable(variable)
    }

    /// A new temporary that holds `value` as it is now.
    fn save(&mut self, value: ExprId) -> ExprId {
        let flags = self.as_mut()[value].flags;
        self.save_as(value, flags)
    }

    /// Like [`save`](Self::save), with a temporary that has `flags` and not those of `value`.
    fn save_as(&mut self, value: ExprId, flags: Flags) -> ExprId {
        let ty = self.as_mut().ty(value);
        let temporary = self.temporary(ty, flags);
        self.emit_assignment(temporary, value);
        temporary
    }

    /// `value` in a form that may be evaluated several times, with no stores in between. A struct or array that is in
    /// a place stays there, since its users take one part each.
    fn share(&mut self, value: ExprId) -> ExprId {
        let module = self.as_mut();
        if is_cheap(module, value) {
            value
        } else if module.ty(value).is_aggregate() && module.is_place(value) {
            self.share_place(value)
        } else {
            self.save(value)
        }
    }

    /// `place` with indices that may be evaluated several times, even after a store to the place.
    fn share_place(&mut self, place: ExprId) -> ExprId {
        map_indices(
            self,
            place,
            |this, index| if is_cheap_index(this.as_mut(), index) { index } else { this.save(index) },
        )
    }

    /// `value` as it is now, whatever is stored later. What no temporary can hold is [pinned](Self::pin).
    fn snapshot(&mut self, value: ExprId) -> ExprId {
        let module = self.as_mut();
        let ty = module.ty(value);
        let is_only_named = module.types.has_opaque(ty) || module.types.block(ty).is_some() && module.is_place(value);
        if self.is_stable(value) || ty == Type::VOID {
            value
        } else if is_only_named {
            self.pin(value)
        } else {
            self.save(value)
        }
    }

    /// The place that `place` names now, whatever is stored later.
    fn pin(&mut self, place: ExprId) -> ExprId {
        map_indices(self, place, Self::snapshot)
    }
}

/// `place` with `replace` of each value that it is reached through: indices, references and a root that is no place.
fn map_indices<T: Temporaries>(this: &mut T, place: ExprId, replace: fn(&mut T, ExprId) -> ExprId) -> ExprId {
    let Expr { kind, ty, .. } = this.as_mut()[place];
    let mut operands = super::operands(this.as_mut(), place);
    match kind {
        ExprKind::Variable(_) | ExprKind::Constant(_) => return place,
        ExprKind::Element(base, index) => {
            operands[0] = map_indices(this, base, replace);
            let replacement = replace(this, index);
            operands[1] = this.as_mut().carry_nonuniform(index, replacement);
        }
        ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => operands[0] = map_indices(this, base, replace),
        ExprKind::Deref(reference) => {
            operands[0] = replace(this, reference);
            let module = this.as_mut();
            if let Some(copy) = module.root_variable(operands[0]).filter(|_| operands[0] != reference) {
                module.variables[copy].decorations.qualifiers = super::access_qualifiers(module, reference);
            }
        }
        // A sampler that is put together from a texture and a sampler fits no temporary.
        _ if this.as_mut().types.has_opaque(ty) => {
            operands.iter_mut().for_each(|part| *part = map_indices(this, *part, replace));
        }
        ExprKind::Construct(_) | ExprKind::Operation(..) | ExprKind::Texture(_) => return replace(this, place),
    }
    super::with_operands(this.as_mut(), place, &operands)
}

/// A function under change, for a pass that needs no state of its own to make temporaries.
pub struct Builder<'m> {
    /// The module that holds it.
    pub module: &'m mut Module,
    /// The function.
    pub function: FunctionId,
    /// The place of the statement being rewritten, which new ones inherit.
    pub span: Span,
    /// New statements that must run before it.
    pub prelude: Block,
}

impl<'m> Builder<'m> {
    /// Starts with an empty prelude.
    pub fn new(module: &'m mut Module, function: FunctionId) -> Self {
        Self { module, function, span: Span::default(), prelude: Block::new() }
    }

    /// An assignment of all of `target`, which is in no block yet.
    pub fn assign(&self, target: ExprId, value: ExprId) -> Stmt {
        StmtKind::assign(target, value).at(self.span)
    }
}

impl AsMut<Module> for Builder<'_> {
    fn as_mut(&mut self) -> &mut Module {
        self.module
    }
}

impl Temporaries for Builder<'_> {
    fn owner(&self) -> FunctionId {
        self.function
    }

    fn emit_assignment(&mut self, target: ExprId, value: ExprId) {
        self.prelude.push(self.assign(target, value));
    }
}
