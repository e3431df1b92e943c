//! The GLSL writer: source text in the module's own version, for a driver to compile again.
//!
//! It works on a copy of the module, in three steps:
//! 1. `legalize` rewrites whatever that version cannot say as it stands;
//! 2. `loops` brings each loop into a shape that `for`, `while` or `do` can write;
//! 3. `print` writes the text, with the help of `scopes` and `names`.

mod features;
mod legalize;
mod loops;
mod names;
mod print;
mod scopes;
mod spelling;
mod trees;

use glsl_ir::Module;

use crate::Unsupported;

/// The source text of `module`, in the version that [`Module::language`] names. It needs no lowering.
///
/// # Errors
/// If that version, with its extensions, has no way to say something in the module.
pub fn write(module: &Module) -> Result<String, Unsupported> {
    let mut module = module.clone();
    let functions = module.callees_first();
    legalize::run(&mut module, &functions)?;
    loops::shape(&mut module, &functions);
    Ok(print::module(&module, &functions))
}
