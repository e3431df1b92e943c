//! Keeps a fragment shader running for each sample after the optimizer has removed the code that made it so.
//!
//! In GLSL that takes a static use, and a declaration is none.

use glsl_ir::edit::{Builder, Temporaries};
use glsl_ir::{ExprId, FunctionId, Module, Qualifiers, VarId, visit_statements};

use super::trees::decorations;

/// Starts `main` with a read of a per-sample input that the source used, unless one of `functions` has one.
pub(super) fn restore_static_use(module: &mut Module, functions: &[FunctionId]) {
    // A built-in is declared only if the source names it.
    let was_used = |id: VarId| {
        module[id].decorations.built_in.is_some() || module[id].decorations.has(Qualifiers::STATICALLY_USED)
    };
    let input = module.globals.iter().copied().find(|&id| module.is_per_sample_input(id) && was_used(id));
    let (Some(input), Some(main)) = (input, module.entry) else { return };
    let mut is_used = false;
    for &function in functions {
        visit_statements(&module[function].body, &mut |statement| {
            module.visit_roots(&statement.kind, |root| {
                module.visit_tree(root, &mut |node| is_used |= is_per_sample(module, node));
            });
        });
    }
    if !is_used {
        let part = per_sample_part(module, input);
        let mut builder = Builder::new(module, main);
        builder.save(part);
        let read = builder.prelude;
        module.functions[main].body.splice(0..0, read);
    }
}

fn is_per_sample(module: &Module, node: ExprId) -> bool {
    decorations(module, node).is_some_and(|decorations| decorations.is_per_sample())
}

/// A part of `input` that is no aggregate, and is interpolated for each sample.
fn per_sample_part(module: &mut Module, input: VarId) -> ExprId {
    let mut part = module.variable(input);
    while module.ty(part).is_aggregate() {
        let members = module.types.members(module.ty(part));
        let index = members.iter().position(|member| member.decorations.is_per_sample()).unwrap_or(0);
        part = module.part(part, index as u32);
    }
    part
}
