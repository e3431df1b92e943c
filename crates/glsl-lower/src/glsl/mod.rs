//! The GLSL writer: source text in the module's own version, for a driver to compile again.
//!
//! It works on a copy of the module, in four steps:
//! 1. `legalize` rewrites whatever that version cannot say as it stands;
//! 2. `invocation` puts `gl_InvocationID` back where a temporary stands for it;
//! 3. `loops` brings each loop into a shape that `for`, `while` or `do` can write;
//! 4. `print` writes the text, with the help of `scopes` and `names`.
//!
//! It knows no version's rules. It asks the tables of the dialect, the built-ins and the library of functions, as the
//! checker does, and `extensions` finds the `#extension` line for whatever the version lacks.

mod counter_results;
mod extensions;
mod invocation;
mod legalize;
mod loops;
mod names;
mod per_sample;
mod print;
mod reserved;
mod scopes;
mod spelling;
mod subroutines;
mod trees;

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::validate::debug_validate;
use glsl_ir::{Constant, ExprKind, Module, Role, Scalar};

use self::invocation::restore_invocation_id;
use self::loops::Counters;
use self::names::Interface;
use crate::Unsupported;
use crate::lower::storage_only::avoid_partial_types;

/// The source text of `module`, in the version that [`Module::language`] names. It needs no lowering.
///
/// # Errors
/// If that version, with any extension, has no way to say something in the module.
pub fn write(module: &Module) -> Result<String, Unsupported> {
    let mut module = module.clone();
    let functions = module.callees_first();
    subroutines::restore_calls(&mut module, &functions);
    let interface = Interface::of(&module);
    per_sample::restore_static_use(&mut module, &functions);
    avoid_partial_types(&mut module);
    let wrappers = legalize::run(&mut module, &interface, &functions)?;
    debug_validate_legalized(&module, "legalizing");
    let mut counters = Counters::new(&module);
    for &function in &functions {
        let mut body = std::mem::take(&mut module.functions[function].body);
        restore_invocation_id(&mut module, &mut body);
        counters.restore(&mut module, function, &mut body);
        loops::shape(&mut module, function, &mut body);
        module.functions[function].body = body;
    }
    debug_validate_legalized(&module, "shaping loops");
    if !module.language.has(Scalar::U32.declared()) {
        for &function in &functions {
            let mut body = std::mem::take(&mut module.functions[function].body);
            counter_results::convert_counters_at_once(&mut module, &mut body);
            module.functions[function].body = body;
        }
    }
    print::module(&module, &interface, &wrappers, &functions)
}

/// Validates a module but for its shadow lookups, whose coordinates now hold their references as GLSL's do.
fn debug_validate_legalized(module: &Module, pass: &str) {
    if cfg!(debug_assertions) {
        let mut copy = module.clone();
        rewrite_expressions(&mut copy, |module, node| {
            let ExprKind::Texture(texture) = module[node].kind else { return None };
            let image = module.ty(module.texture_operand(texture, Role::Image)?).as_image()?;
            image.shadow.then(|| module.constant(Constant::number(module.ty(node), 0.0)))
        });
        debug_validate(&copy, pass);
    }
}
