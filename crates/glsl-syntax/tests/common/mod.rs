//! What the file tests and the other tests share.

pub mod tree;

use glsl_dialect::Api;
use glsl_syntax::Options;

/// A file follows Vulkan's rules if its name says so.
pub fn options_for(name: &str) -> Options {
    Options { api: if name.contains("vulkan") { Api::Vulkan } else { Api::OpenGl }, ..Options::default() }
}
