//! Tests of the preprocessor and the parser. Most are files in `tests/data/`.

mod files;
mod input;
mod tree;

use glsl_syntax::{Api, Includer, Options};

/// Finds included files in a list of names and texts.
struct Files<'a>(&'a [(&'a str, &'a str)]);

impl Includer for Files<'_> {
    fn include(&self, path: &str, _: bool, _: &str) -> Result<(String, Vec<u8>), String> {
        let (name, text) = self.0.iter().find(|(name, _)| *name == path).ok_or("no such file")?;
        Ok((name.to_string(), text.as_bytes().into()))
    }
}

/// A file follows Vulkan's rules if its name says so.
fn options_for(name: &str) -> Options {
    Options { api: if name.contains("vulkan") { Api::Vulkan } else { Api::OpenGl }, ..Options::default() }
}
