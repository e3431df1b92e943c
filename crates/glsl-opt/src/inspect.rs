//! What the command's `--print-after` and `--stats` need to look between the steps. None of it is stable.

use glsl_lower::{spirv, tgsi};

use crate::{Backend, Lacks, ShaderObject};

impl ShaderObject {
    /// Its IR as text, which need not be whole or valid yet.
    #[doc(hidden)]
    pub fn to_unlinked_ir_text(&self) -> String {
        glsl_ir::text::print(&self.unit.module)
    }
}

impl Backend {
    /// What its writer lowers before it writes.
    #[doc(hidden)]
    pub fn lacks(self) -> Lacks {
        match self {
            Self::Spirv => Lacks(spirv::LACKS),
            Self::Tgsi => Lacks(tgsi::LACKS),
            Self::Glsl => Lacks::NOTHING,
        }
    }
}
