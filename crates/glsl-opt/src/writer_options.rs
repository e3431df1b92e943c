//! What a caller can choose for each output of one shader.

use crate::Options;

/// How to write SPIR-V. Start from the default or from [`Options`], whose fields of these names they stand in for.
///
/// ```
/// use glsl_opt::{Compiler, Options, Source, SpirvOptions};
///
/// let mut options = Options::default();
/// options.source_debug_info = true;
/// let text = "#version 450
///     layout(location = 0) out vec4 color;
///     void main() { color = gl_FragCoord; }";
/// let shader = Compiler::new(options).compile(&Source::new("a.frag", text))?;
///
/// let mut stripped = SpirvOptions::default();
/// stripped.strip = true;
/// assert!(shader.to_spirv_with(&stripped)?.len() < shader.to_spirv()?.len());
/// # Ok::<(), glsl_opt::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpirvOptions {
    /// The major and minor version of SPIR-V, if not the target's own. What `discard` means was settled when the shader
    /// was compiled.
    pub version: Option<(u8, u8)>,
    /// The name of the entry point, if not `main`.
    pub entry_point: Option<String>,
    /// Leaves out the names of the interface.
    pub strip: bool,
    /// Puts in the source, its lines and the names of its locals.
    pub debug_info: bool,
    /// Puts in `NonSemantic.Shader.DebugInfo.100`. Lexical blocks, constants and all that the optimizer changes are
    /// known only of a shader that was compiled with [`Options::source_debug_info`].
    pub source_debug_info: bool,
}

impl From<&Options> for SpirvOptions {
    fn from(options: &Options) -> Self {
        let Options { spirv_version: version, ref entry_point, strip, debug_info, source_debug_info, .. } = *options;
        Self { version, entry_point: entry_point.clone(), strip, debug_info, source_debug_info }
    }
}

/// How to write TGSI. Start from the default or from [`Options`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TgsiOptions {
    /// Treats every float operation as `precise`. It does not undo what the optimizer has done without
    /// [`Options::strict_float`].
    pub strict_float: bool,
    /// Declares even the samplers that no instruction names, as [`Options::preserve_interface`] does.
    pub preserve_samplers: bool,
}

impl From<&Options> for TgsiOptions {
    fn from(options: &Options) -> Self {
        Self { strict_float: options.strict_float, preserve_samplers: options.preserve_interface }
    }
}
