//! Keeps a subroutine uniform active after the optimizer has removed the last read of its selector.
//!
//! `glUniformSubroutinesuiv` fails unless it gets a value for each active one, and applications hard-code that count.

use glsl_ir::edit::{Builder, Temporaries};
use glsl_ir::subroutine::selector_name;
use glsl_ir::{ExprKind, FunctionId, Module, Storage, VarId, Variable, visit_statements};
use hashbrown::HashMap;

/// Starts `main` with a read of each selector that the source called through, unless one of `functions` has one.
pub(super) fn restore_calls(module: &mut Module, functions: &[FunctionId]) {
    let Some(main) = module.entry.filter(|_| !module.subroutines.uniforms.is_empty()) else { return };
    let mut is_read = module.variables.side_table(false);
    for &function in functions {
        visit_statements(&module[function].body, &mut |statement| {
            module.visit_roots(&statement.kind, |root| {
                module.visit_tree(root, &mut |node| {
                    if let ExprKind::Variable(id) = module[node].kind {
                        is_read[id] = true;
                    }
                });
            });
        });
    }
    let globals: HashMap<String, VarId> =
        module.globals.iter().map(|&id| (module[module[id].name].to_owned(), id)).collect();
    let mut reads = Vec::new();
    for uniform in module.subroutines.uniforms.clone().into_iter().filter(|uniform| uniform.is_called) {
        let name = selector_name(module.stage, &uniform.name);
        let selector = match globals.get(&name) {
            Some(&id) if is_read[id] => continue,
            Some(&id) => id,
            None => {
                let variable = Variable::new(module.add_name(&name), uniform.ty, Storage::Uniform);
                module.add_global(variable)
            }
        };
        let mut element = module.variable(selector);
        while module.ty(element).is_array() {
            element = module.part(element, 0);
        }
        let mut builder = Builder::new(module, main);
        builder.save(element);
        reads.append(&mut builder.prelude);
    }
    module.functions[main].body.splice(0..0, reads);
}
