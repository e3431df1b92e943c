//! Checks a syntax tree against the rules of its GLSL dialect, builds its IR, and links shaders into programs.
//!
//! Nothing after this crate knows the syntax tree or the rules of a version.

mod builtins;
pub mod link;
mod unit;

pub use builtins::{Limit, Limits};
use glsl_ir::Stage;
use glsl_syntax::{Diagnostic, Span, TranslationUnit};
pub use unit::{Global, Unit, Usage};

/// What the driver tells the checker.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The limits of the implementation.
    pub limits: Limits,
}

/// The outcome of checking a shader.
#[derive(Clone, Debug)]
pub struct Compiled {
    /// The shader, unless there was an error.
    pub unit: Option<Unit>,
    /// Errors and warnings, in the order in which they were found.
    pub diagnostics: Vec<Diagnostic>,
}

/// Checks one shader and builds its IR, as `glCompileShader` does: it need not have a `main`.
pub fn compile(source: &TranslationUnit, stage: Stage, options: &Options) -> Compiled {
    let _ = (source, stage, options);
    Compiled { unit: None, diagnostics: vec![Diagnostic::error(Span::NONE, "the checker is not built yet")] }
}
