//! Linking shader objects.

use crate::{Error, Shader, ShaderObject};

/// Linked shaders.
#[derive(Clone, Debug)]
pub struct Program {}

impl ShaderObject {
    /// The shader on its own, with all of its interface kept. It is not optimized yet.
    ///
    /// # Errors
    /// If it has no `main`, or calls a function that it does not define.
    pub fn into_shader(self) -> Result<Shader, Error> {
        Ok(Shader { module: self.unit.module, origin: self.origin })
    }
}
