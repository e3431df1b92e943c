//! The name of every built-in, for the test that each is used.

use glsl_ir::Intrinsic;

use super::textures::TextureFunction;
use super::{Function, functions};

/// The built-in functions, inputs and outputs of all dialects. A name may come more than once.
pub fn built_in_names() -> Vec<String> {
    let images = Intrinsic::ALL.iter().map(|intrinsic| intrinsic.name()).chain(["imageSize", "imageSamples"]);
    let mut names: Vec<_> = functions::NAMES.split_whitespace().chain(images).map(String::from).collect();
    names.extend(TextureFunction::possible_names());
    names.retain(|name| Function::named(name).is_some());
    names.extend(glsl_ir::built_in::Spelling::all().map(|each| each.name.into()));
    names
}
