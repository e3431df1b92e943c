//! Which versions and extensions have the things that the writer must ask about.

use glsl_dialect::Extension;
use glsl_ir::Language;

/// A part of the language that not every version has.
#[derive(Clone, Copy)]
pub(super) struct Feature {
    desktop: u16,
    es: u16,
    /// Without their `GL_`.
    extensions: &'static [&'static str],
}

const NEVER: u16 = u16::MAX;

const fn since(desktop: u16, es: u16, extensions: &'static [&'static str]) -> Feature {
    Feature { desktop, es, extensions }
}

const fn only_with(extensions: &'static [&'static str]) -> Feature {
    since(NEVER, NEVER, extensions)
}

impl Feature {
    pub const ALWAYS: Self = since(0, 0, &[]);
    /// Array constructors and assignment, `transpose` and `outerProduct`.
    pub const GLSL_120: Self = since(120, 300, &[]);
    /// `in` and `out`, `uint`, `switch`, `texture`, and many functions.
    pub const GLSL_130: Self = since(130, 300, &[]);
    /// `inverse`, and the short names of the functions on rectangle and buffer textures.
    pub const GLSL_140: Self = since(140, 300, &[]);
    pub const GLSL_150: Self = since(150, 300, &[]);
    pub const GLSL_400: Self = since(400, NEVER, &[]);
    /// Votes and the operations on atomic counters lose their `ARB`.
    pub const GLSL_460: Self = since(460, NEVER, &[]);
    pub const PRECISION: Self = since(130, 100, &[]);
    /// `%`, bit operations, `round`, and `min` and its kin on integers.
    pub const INTEGERS: Self = since(130, 300, &["EXT_gpu_shader4"]);
    pub const INTEGER_MIX: Self = since(450, 310, &["EXT_shader_integer_mix", "ARB_ES3_1_compatibility"]);
    pub const BIT_ENCODING: Self = since(330, 300, &["ARB_shader_bit_encoding", "ARB_gpu_shader5"]);
    /// Also `frexp`, `ldexp` and extended multiplication.
    pub const BIT_FIELDS: Self = since(400, 310, &["ARB_gpu_shader5"]);
    /// Also `fma`.
    pub const PRECISE: Self = since(400, 320, &["ARB_gpu_shader5", "EXT_gpu_shader5", "OES_gpu_shader5"]);
    pub const PACK_UNORM_2X16: Self = since(400, 300, &["ARB_shading_language_packing", "ARB_gpu_shader5"]);
    pub const PACK_4X8: Self = since(400, 310, &["ARB_shading_language_packing", "ARB_gpu_shader5"]);
    pub const PACK_2X16: Self = since(420, 300, &["ARB_shading_language_packing"]);
    pub const DERIVATIVES: Self = since(0, 300, &["OES_standard_derivatives"]);
    pub const DERIVATIVE_CONTROL: Self = since(450, NEVER, &["ARB_derivative_control"]);
    pub const IO_BLOCKS: Self = since(
        150,
        320,
        &[
            "EXT_shader_io_blocks",
            "OES_shader_io_blocks",
            "EXT_geometry_shader",
            "OES_geometry_shader",
            "EXT_tessellation_shader",
            "OES_tessellation_shader",
        ],
    );
    pub const GPU_SHADER_4: Self = only_with(&["EXT_gpu_shader4"]);
    pub const ARB_TEXTURE_LOD: Self = only_with(&["ARB_shader_texture_lod"]);
    pub const EXTERNAL_IMAGE_ESSL3: Self = only_with(&["OES_EGL_image_external_essl3"]);
    pub const CONTROL_FLOW_HINTS: Self = only_with(&["EXT_control_flow_attributes"]);
    pub const ADDRESS_AS_NUMBER: Self = only_with(&[
        "EXT_buffer_reference_uvec2",
        "ARB_gpu_shader_int64",
        "EXT_shader_explicit_arithmetic_types",
        "EXT_shader_explicit_arithmetic_types_int64",
    ]);
    pub const ADDRESS_AS_UVEC2: Self = only_with(&["EXT_buffer_reference_uvec2"]);

    /// Whether `language` has it.
    pub fn is_in(self, language: &Language) -> bool {
        let brings_it = |extension: Extension| self.extensions.contains(&&extension.name()[3..]);
        language.version.at_least(self.desktop, self.es) || language.extensions.iter().any(brings_it)
    }
}

/// The version as a message names it: "GLSL ES 1.00".
pub(super) fn version_name(language: &Language) -> String {
    language.version.to_string()
}
