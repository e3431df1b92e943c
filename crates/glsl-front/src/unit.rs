//! A checked shader, with what the linker needs to know beyond its IR.

use glsl_dialect::Context;
use glsl_ir::{
    Block, ExprId, ExprKind, FunctionId, Intrinsic, Language, Module, Name, SideTable, Span, StmtKind, VarId,
};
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
    /// It has no size, and some index into it is no constant. An array of descriptors then stays without one.
    pub is_indexed_dynamically: bool,
    /// It is `const`, though its value is not known when compiling.
    pub(crate) is_const: bool,
    /// It is a member that is `row_major`, which the IR keeps only for matrices.
    pub(crate) is_row_major: bool,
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

/// What a shader declares with `subroutine`.
///
/// A subroutine type is a function without a body, its *dispatcher*, whose first parameter is the index of the subroutine
/// to call. The linker writes that body, since only it knows all the subroutines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Subroutines {
    pub dispatchers: Vec<FunctionId>,
    pub functions: Vec<Subroutine>,
    pub uniforms: Vec<SubroutineUniform>,
}

#[derive(Clone, Debug)]
pub(crate) struct Subroutine {
    pub function: FunctionId,
    pub index: Option<u32>,
    /// Those of its subroutine types.
    pub dispatchers: Vec<FunctionId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct SubroutineUniform {
    pub selector: VarId,
    pub location: Option<u32>,
    pub dispatcher: FunctionId,
}

/// Starts the name of a dispatcher, so that it meets no function of the source. The name of its type follows.
pub(crate) const DISPATCHER_PREFIX: &str = "subroutine.";

/// One shader, checked but not linked. Its arrays may lack sizes, its functions bodies, and it may lack `main`.
#[derive(Clone, Debug)]
pub struct Unit {
    /// Its IR. A function that is only declared has parameters, and `is_defined` is false.
    pub module: Module,
    /// Its dialect, with every extension that it enables anywhere.
    pub language: Language,
    /// The context that compiled it, if that is known.
    pub context: Option<Context>,
    /// Its global constants, in order.
    pub constants: Vec<Global>,
    /// Runs the global initializers that are not constant, in a shader that has some but no `main`.
    /// The program's `main` must call it first.
    pub startup: Option<FunctionId>,
    /// Whether it says `#pragma STDGL invariant(all)`.
    pub invariant_all: bool,
    pub(crate) subroutines: Subroutines,
    pub(crate) usage: SideTable<VarId, Usage>,
    pub(crate) member_usage: HashMap<(VarId, u32), Usage>,
}

impl Unit {
    /// A stage that has been linked, of whose source nothing more is known.
    pub(crate) fn of_linked(module: Module) -> Self {
        Self {
            subroutines: Subroutines::default(),
            language: module.language,
            context: None,
            constants: Vec::new(),
            startup: None,
            invariant_all: false,
            usage: module.variables.side_table(Usage::default()),
            member_usage: HashMap::new(),
            module,
        }
    }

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

/// Brings the type of every place, and each `length()`, up to date after variables or members of blocks have been given a size.
#[cold]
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
    for id in module.functions.ids() {
        let mut body = std::mem::take(&mut module.functions[id].body);
        settle_lengths(module, &mut body);
        module.functions[id].body = body;
    }
}

fn settle_lengths(module: &mut Module, block: &mut Block) {
    for statement in block {
        if let StmtKind::Intrinsic { intrinsic: Intrinsic::ArrayLength, arguments, result: Some(result) } =
            statement.kind
            && let Some(count) = module.types.part_count(module.ty(module[arguments][0]))
        {
            statement.kind = StmtKind::assign(module.variable(result), module.constant(count as i32));
        }
        statement.kind.blocks_mut().for_each(|inner| settle_lengths(module, inner));
    }
}

/// A function that calls itself, directly or not, among those that the entry point reaches (all, if there is none).
#[cold]
pub(crate) fn recursive_function(module: &Module) -> Option<FunctionId> {
    let mut is_done = module.functions.side_table(false);
    for function in module.callees_first() {
        let mut open_callee = None;
        glsl_ir::visit_statements(&module[function].body, &mut |statement| {
            module.visit_callees(&statement.kind, |callee| {
                open_callee = Some(callee).filter(|&it| !is_done[it]).or(open_callee)
            });
        });
        if open_callee.is_some() {
            return open_callee;
        }
        is_done[function] = true;
    }
    None
}
