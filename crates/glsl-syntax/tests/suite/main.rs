//! Tests of the preprocessor and the parser that are no data files.

#[path = "../common/mod.rs"]
mod common;
mod input;

use glsl_syntax::Includer;

/// Finds included files in a list of names and texts.
struct Files<'a>(&'a [(&'a str, &'a str)]);

impl Includer for Files<'_> {
    fn include(&self, path: &str, _: bool, _: &str) -> Result<(String, Vec<u8>), String> {
        let (name, text) = self.0.iter().find(|(name, _)| *name == path).ok_or("no such file")?;
        Ok((name.to_string(), text.as_bytes().into()))
    }
}
