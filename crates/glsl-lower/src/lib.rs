//! Everything that knows a target: the lowering passes, the SPIR-V, TGSI and GLSL writers, and reflection.
//!
//! Internal: programs use it through `glsl_opt`. All of it takes valid IR.

pub mod adapt;
mod around;
pub mod device;
pub mod from_opengl;
pub mod glsl;
pub mod harden;
pub mod lower;
pub mod preshader;
pub mod reflect;
pub mod spirv;
pub mod state;
pub mod tgsi;
pub mod varyings;

use std::fmt;

use glsl_ir::Span;

/// Something in the shader that the target cannot express.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsupported {
    /// A sentence that names it and the target.
    pub message: String,
    /// The statement or declaration that holds it.
    pub span: Span,
}

impl Unsupported {
    pub(crate) fn new(message: impl Into<String>, span: Span) -> Self {
        Self { message: message.into(), span }
    }
}

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Unsupported {}
