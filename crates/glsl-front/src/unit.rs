//! A checked shader, with what the linker needs to know beyond its IR.

use glsl_ir::{ExprId, ExprKind, FunctionId, Module, Name, SideTable, Span, VarId};
use glsl_syntax::Language;
use hashbrown::HashMap;

/// How the source mentions a variable or a block's member, whether or not that code can run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    /// It is read or written somewhere.
    pub is_used: bool,
    /// It is assigned somewhere, or passed to an `out` or `inout` parameter.
    pub is_written: bool,
    /// It is declared with an initializer, constant or not.
    pub is_initialized: bool,
    /// If its outermost dimension has no size: one more than the highest constant index, or 0 if there is none.
    pub least_length: u32,
}

/// A `const` at global scope. The IR holds only its value, where it is used.
#[derive(Clone, Copy, Debug)]
pub struct Global {
    /// Its name.
    pub name: Name,
    /// Its value, a constant.
    pub value: ExprId,
    /// Where it is declared.
    pub span: Span,
}

/// One shader, checked but not linked. Its arrays may lack sizes, its functions bodies, and it may lack `main`.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Its IR. A function that is only declared has parameters, and `is_defined` is false.
    pub module: Module,
    /// Its dialect, with every extension that it enables anywhere.
    pub language: Language,
    /// Its global constants, in order.
    pub constants: Vec<Global>,
    /// Runs the global initializers that are not constant, in a shader that has some but no `main`.
    /// The program's `main` must call it first.
    pub startup: Option<FunctionId>,
    pub(crate) usage: SideTable<VarId, Usage>,
    pub(crate) member_usage: HashMap<(VarId, u32), Usage>,
}

impl Unit {
    /// How the source mentions a global.
    pub fn usage(&self, variable: VarId) -> Usage {
        self.usage.get(variable).copied().unwrap_or_default()
    }

    /// How the source mentions a member of a block, or of any element of an array of blocks. It is known for the
    /// members of `in` and `out` blocks, and for all that are arrays without a size.
    pub fn member_usage(&self, block: VarId, member: u32) -> Usage {
        self.member_usage.get(&(block, member)).copied().unwrap_or_default()
    }
}

/// Brings the type of every place up to date, after variables or members of blocks have been given a size.
pub(crate) fn refresh_types(module: &mut Module) {
    for id in module.exprs.ids() {
        let ty = match module[id].kind {
            ExprKind::Variable(variable) => Some(module[variable].ty),
            ExprKind::Element(base, _) => module.types.element(module.ty(base)),
            ExprKind::Member(base, index) => module.types.part(module.ty(base), index),
            _ => None,
        };
        if let Some(ty) = ty {
            module.exprs[id].ty = ty;
        }
    }
}
