//! Tests of the preprocessor and the parser that are no data files.

#[path = "../common/mod.rs"]
mod common;
mod input;
mod shortcuts;

use std::sync::Arc;

use glsl_syntax::{FileName, Includer};

/// Finds included files in a list of names and texts.
struct Files<'a>(&'a [(&'a str, &'a str)]);

impl Includer for Files<'_> {
    fn include(&self, path: &[u8], _: bool, _: &FileName) -> Result<(FileName, Arc<[u8]>), String> {
        let (name, text) = self.0.iter().find(|(name, _)| name.as_bytes() == path).ok_or("no such file")?;
        Ok(((*name).into(), text.as_bytes().into()))
    }
}
