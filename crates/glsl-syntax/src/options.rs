//! What the caller tells the preprocessor and the parser.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use glsl_dialect::{Api, Context, ExtensionSet, Version};

use crate::{Code, Diagnostic, SharedFiles, Span};

/// How to read a shader.
#[derive(Clone, Debug)]
pub struct Options {
    /// Whose rules the source follows.
    pub api: Api,
    /// The context that compiles it, if that is known.
    pub context: Option<Context>,
    /// The extensions that a shader may enable.
    pub supported: ExtensionSet,
    /// The extensions of Vulkan GLSL that a shader may enable under OpenGL's rules too.
    pub borrowed: ExtensionSet,
    /// A version that overrides the `#version` line.
    pub forced_version: Option<Version>,
    /// The version of a shader that names none, if not 1.10.
    pub default_version: Option<Version>,
    /// Text to read after the definitions.
    pub preamble: String,
    /// Macros to define (with a body) or undefine (without), in order. A name may have parameters: `F(x)`.
    pub defines: Vec<(String, Option<String>)>,
    /// A macro such as `GL_FRAGMENT_SHADER`, to define as 1 under Vulkan's rules.
    pub stage_macro: Option<&'static str>,
    /// Whether the shader becomes SPIR-V, which under OpenGL's rules defines `GL_SPIRV`.
    pub targets_spirv: bool,
    /// Where the shader's own file is on disk, if that is known.
    pub path: Option<PathBuf>,
    /// What is too large to read.
    pub limits: Limits,
    /// The warnings to leave out.
    pub disabled_warnings: Vec<Code>,
    /// The files that it may have in common with other shaders.
    pub shared_files: Option<Arc<SharedFiles>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            api: Api::OpenGl,
            context: None,
            supported: ExtensionSet::ALL,
            borrowed: ExtensionSet::EMPTY,
            forced_version: None,
            default_version: None,
            preamble: String::new(),
            defines: Vec::new(),
            stage_macro: None,
            targets_spirv: false,
            path: None,
            limits: Limits::default(),
            disabled_warnings: Vec::new(),
            shared_files: None,
        }
    }
}

/// The sizes past which a shader is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes of source, counting a file each time it is included.
    pub source_bytes: u32,
    /// Tokens that macro expansion may handle in one shader.
    pub macro_tokens: u32,
    /// Depth of `#include`.
    pub include_depth: u32,
    /// Depth of expressions, of statements, of struct definitions, and of macro calls in arguments.
    pub nesting: u32,
}

impl Default for Limits {
    fn default() -> Self {
        Self { source_bytes: 64 << 20, macro_tokens: 4 << 20, include_depth: 64, nesting: 256 }
    }
}

impl Limits {
    #[cold]
    pub(crate) fn too_deep(&self, what: &str, span: Span) -> Diagnostic {
        Diagnostic::new(Code::Limit, span, format!("this {what} is nested deeper than the limit of {}", self.nesting))
    }
}

/// What a file is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FileName {
    /// In messages.
    pub text: String,
    /// On disk, if it is known to be there. A path need not be UTF-8, so the text may not lead back to it.
    pub path: Option<PathBuf>,
}

impl From<&str> for FileName {
    fn from(text: &str) -> Self {
        Self { text: text.into(), path: None }
    }
}

/// Finds the files that `#include` names.
pub trait Includer {
    /// The resolved name and the content of `path`, which the file `from` includes. `system` is true for `<path>`.
    ///
    /// # Errors
    /// Why the file cannot be had.
    fn include(&self, path: &[u8], system: bool, from: &FileName) -> Result<(FileName, Arc<[u8]>), String>;

    /// What all paths to one file on disk have in common.
    fn identify(&self, _path: &Path) -> Option<OsString> {
        None
    }
}

/// Refuses every `#include`.
#[derive(Clone, Copy, Debug)]
pub struct NoIncludes;

impl Includer for NoIncludes {
    fn include(&self, _: &[u8], _: bool, _: &FileName) -> Result<(FileName, Arc<[u8]>), String> {
        Err("no way to find included files was given".into())
    }
}
