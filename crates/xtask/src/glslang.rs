//! glslang's SPIR-V, through glslc. Nearly all of its time goes into starting, so it is given many shaders at once.
//! A shader with extensions that Debian's glslc lacks goes to glslang itself.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use anyhow::Result;
use tempfile::TempDir;

use crate::tools::{GLSLANG, GLSLC, read_spirv};

/// A stage's file ending, and GLSL text.
pub type Shader = (&'static str, String);

/// Parts of the names of the extensions that Debian's glslc lacks.
const TOO_RECENT: [&str; 2] = ["_cooperative_matrix", "_integer_dot_product"];

fn is_too_recent((_, text): &Shader) -> bool {
    TOO_RECENT.iter().any(|name| text.contains(name))
}

/// A folder of shaders and their modules for Vulkan 1.1, named by their text.
pub struct Glslang(TempDir);

impl Glslang {
    /// Compiles ahead the shaders that will be asked for.
    pub fn new(shaders: impl IntoIterator<Item = Shader>) -> Result<Self> {
        let glslang = Glslang(tempfile::tempdir()?);
        let shaders = shaders.into_iter().filter(|shader| !is_too_recent(shader));
        let files = shaders.map(|shader| glslang.write(&shader)).collect::<Result<Vec<_>>>()?;
        // A shader that fails here is compiled again on its own, for its message.
        _ = glslang.compile(&files);
        Ok(glslang)
    }

    pub fn module(&self, shader: &Shader) -> Result<Vec<u32>> {
        let file = self.write(shader)?;
        let module = file.with_added_extension("spv");
        if is_too_recent(shader) {
            GLSLANG.run(&[&"--target-env", &"vulkan1.1", &file, &"-o", &module])?;
        } else if !module.exists() {
            self.compile(&[file])?;
        }
        read_spirv(&module)
    }

    fn write(&self, (ending, text): &Shader) -> Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        text.hash(&mut hasher);
        let file = self.0.path().join(format!("{:x}.{ending}", hasher.finish()));
        std::fs::write(&file, text)?;
        Ok(file)
    }

    fn compile(&self, files: &[PathBuf]) -> Result<String> {
        GLSLC.run_with(|command| command.current_dir(&self.0).args(["--target-env=vulkan1.1", "-c"]).args(files))
    }
}
