//! Internal: the defaults and the wording of glslc, glslang and libshaderc, for the programs that stand in for them.

mod limits;

pub use limits::{FREEDOMS, LIMITS, Tool, read_limits, set_limit};

use glsl_dialect::ExtensionSet;

use crate::render::harmless;
use crate::{BindingRules, Code, Diagnostic, Optimization, Options, Severity};

/// How the names start of the extensions that glslang offers for OpenGL too, and glsl-opt otherwise only for Vulkan.
const BORROWED: [&str; 10] = [
    "GL_KHR_shader_subgroup_",
    "GL_EXT_shader_subgroup_extended_types_",
    "GL_EXT_shader_explicit_arithmetic_types",
    "GL_EXT_shader_16bit_storage",
    "GL_EXT_shader_8bit_storage",
    "GL_EXT_control_flow_attributes",
    "GL_EXT_nonuniform_qualifier",
    "GL_EXT_scalar_block_layout",
    "GL_EXT_shader_image_load_formatted",
    "GL_EXT_demote_to_helper_invocation",
];

pub(crate) fn borrowed_extensions() -> ExtensionSet {
    ExtensionSet::ALL.iter().filter(|each| BORROWED.iter().any(|start| each.name().starts_with(start))).collect()
}

impl Tool {
    /// The options that it starts from.
    pub fn options(self) -> Options {
        Options {
            optimization: Optimization::None,
            binding_rules: Some(BindingRules::default()),
            resources: self.resources(),
            reads_opengl_as_glslang: true,
            ..Options::default()
        }
    }

    /// Sets what follows from the other options. Without the optimizer all is kept, and shaderc's also strips names.
    pub fn complete(self, options: &mut Options) {
        let is_optimized = options.optimization != Optimization::None;
        options.preserve_interface = !is_optimized;
        options.strip |= is_optimized && !options.debug_info && matches!(self, Self::Shaderc);
    }
}

/// Whether Khronos's tools refuse a shader for this, which may be a warning here.
pub fn is_error(diagnostic: &Diagnostic) -> bool {
    diagnostic.severity == Severity::Error || diagnostic.code == Code::MissingBinding
}

/// The text of a message, on one line. Builds search for some of Khronos's phrases, so those are kept.
pub fn text(diagnostic: &Diagnostic) -> String {
    let message = match (diagnostic.code, &diagnostic.location) {
        (Code::UnsupportedExtension, Some(at)) => {
            format!("'#extension' : extension not supported: {}", &at.excerpt[at.marked.clone()])
        }
        (Code::MissingBinding, _) => "'binding' : this resource requires layout(binding=X)".into(),
        (Code::MissingMain, _) => format!("Missing entry point: {}", diagnostic.message),
        _ => diagnostic.message.clone(),
    };
    harmless(&diagnostic.notes.iter().fold(message, |text, note| format!("{text}; {note}"))).into()
}

/// `file:3: error: text`, with a line break.
pub fn shaderc_line(diagnostic: &Diagnostic) -> String {
    let place = match (&diagnostic.location, &diagnostic.shader) {
        (Some(at), _) => format!("{}:{}", at.file, at.line),
        (None, Some(shader)) => shader.clone(),
        (None, None) => "shaderc".into(),
    };
    format!("{}: {}: {}\n", harmless(&place), diagnostic.severity, text(diagnostic))
}

/// The number and the profile of a version such as `450core`, if some GLSL has that number and that profile.
pub fn version_and_profile(text: &str) -> Option<(u16, &str)> {
    let (number, profile) = text.split_at_checked(3)?;
    let number = number.parse().ok()?;
    let is_known = ["", "es"].iter().any(|profile| glsl_dialect::Version::new(number, profile).is_ok());
    (is_known && ["", "core", "compatibility", "es"].contains(&profile)).then_some((number, profile))
}
