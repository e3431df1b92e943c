//! What the file tests and the other tests share.

use glsl_ir::validate::validate;
use glsl_ir::{Module, text};
use glsl_lower::Unsupported;
use glsl_lower::lower::{Lacks, lower};

pub fn parse(source: &str) -> Module {
    let module = text::parse(source).unwrap_or_else(|error| panic!("{error}\n{source}"));
    assert_eq!(validate(&module), Ok(()), "{source}");
    module
}

/// The lowered module, which is valid, differs if `lower` says so, and holds nothing more to lower.
pub fn lowered(module: &Module, lacks: &Lacks) -> Result<Module, Unsupported> {
    let mut result = module.clone();
    let changed = lower(&mut result, lacks)?;
    let printed = text::print_short(&result);
    assert_eq!(validate(&result), Ok(()), "{printed}");
    assert_eq!(changed, printed != text::print_short(module), "{printed}");
    assert_eq!(lower(&mut result, lacks), Ok(false), "{printed}");
    Ok(result)
}
