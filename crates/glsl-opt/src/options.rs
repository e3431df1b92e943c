//! What a caller can choose.

use glsl_dialect::{Api, Extension, ExtensionSet, Language, Version};
use glsl_passes::{Level, Transformations};

use crate::{BindingRules, Code, Error, FromOpenGl, PreshaderHome, RelaxedRules, Resources};

/// Whose rules the source follows, and who consumes the SPIR-V.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Target {
    /// OpenGL, unless the shader has a construct that only Vulkan has; then Vulkan 1.0.
    Detect,
    /// OpenGL or OpenGL ES. Missing locations and bindings are assigned.
    OpenGl,
    /// Vulkan 1.0, with SPIR-V 1.0.
    #[default]
    Vulkan1_0,
    /// Vulkan 1.1, with SPIR-V 1.3.
    Vulkan1_1,
    /// Vulkan 1.2, with SPIR-V 1.5.
    Vulkan1_2,
    /// Vulkan 1.3, with SPIR-V 1.6.
    Vulkan1_3,
    /// Vulkan 1.4, with SPIR-V 1.6.
    Vulkan1_4,
}

/// What the optimizer aims for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Optimization {
    /// Only what the language requires is folded.
    None,
    /// Fast code.
    #[default]
    Speed,
    /// Short code: never longer than for speed, in the output of the [`Backend`]. It takes longer to compile.
    Size,
}

/// The writer that the optimizer shapes code for. Every writer takes any shader; this only makes its output shorter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// SPIR-V, or any other form in which a load or a swizzle is an instruction.
    #[default]
    Spirv,
    /// GLSL.
    Glsl,
    /// TGSI. Optimizing then also inlines every call, and lowers all else that TGSI lacks.
    Tgsi,
}

/// The sizes past which a shader is refused. The defaults lie far above what real shaders need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Bytes of source, counting a file each time it is included: 64 MiB.
    pub source_bytes: u32,
    /// Tokens that macro expansion may handle in one shader: 4,194,304.
    pub macro_tokens: u32,
    /// Depth of `#include`: 64.
    pub include_depth: u32,
    /// Depth of expressions, of statements, and of macro calls in arguments: 256, which is also the most that counts.
    /// Chains of binary operators and of `else if` are no nesting.
    pub nesting: u32,
    /// Scalars in one local, global or shared variable: 16,777,216.
    pub variable_components: u32,
    /// Expression nodes that inlining may copy for one function: 262,144. Past it, calls stay calls.
    pub inlined_nodes: u32,
    /// Instructions that unrolling may add for one loop: 4,096. Past it, the loop stays a loop.
    pub unroll_growth: u32,
    /// Bytes of results that a preshader may add to one stage: 1,024, and at most 16,384. Past it, work stays in the shader.
    pub preshader_bytes: u32,
}

impl Default for Limits {
    fn default() -> Self {
        let glsl_syntax::Limits { source_bytes, macro_tokens, include_depth, nesting } = Default::default();
        let glsl_passes::Options { max_inlined_size: inlined_nodes, max_unroll_growth: unroll_growth, .. } =
            Default::default();
        let variable_components = glsl_front::Options::default().max_variable_components;
        Self {
            source_bytes,
            macro_tokens,
            include_depth,
            nesting,
            variable_components,
            inlined_nodes,
            unroll_growth,
            preshader_bytes: 1024,
        }
    }
}

/// How to compile. Start from the default, and set fields:
///
/// ```
/// use glsl_opt::{Compiler, Options, Target};
///
/// let mut options = Options::default();
/// options.target = Target::Vulkan1_2;
/// options.define("SHADOWS", "1");
/// let compiler = Compiler::new(options);
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Whose rules the source follows, and who consumes the SPIR-V.
    pub target: Target,
    /// The context that compiles the shader. It selects OpenGL's rules, the version of a shader that names none, and the
    /// versions and extensions allowed, and it refuses all that the API's conformance tests want refused. SPIR-V is
    /// then OpenGL's, unless `from_opengl` is set.
    pub api: Option<crate::Api>,
    /// The source is OpenGL GLSL of any version, to be translated for a Vulkan target: loose uniforms are gathered in
    /// one block, and locations and bindings are assigned. The reflection says where all went.
    pub from_opengl: Option<FromOpenGl>,
    /// What the optimizer aims for.
    pub optimization: Optimization,
    /// The writer that the optimizer shapes code for.
    pub backend: Backend,
    /// No rewrite may change any bit of a float result. Otherwise all that GLSL allows is done, except to what is
    /// `precise` or `invariant`.
    pub strict_float: bool,
    /// Locals, globals, shared variables, outputs and `out` parameters start at zero, and a function that ends without
    /// a `return` gives zero. It applies to source text, when it is linked. A WebGL [`api`](Self::api) implies it.
    pub zero_initialize: bool,
    /// Every index that is no constant is clamped to its array, vector or matrix. It applies to source text, when it is
    /// linked.
    pub robust_access: bool,
    /// Moves the work that depends only on uniforms to a [`Preshader`](crate::Preshader), whose results the shader reads there.
    pub preshader: Option<PreshaderHome>,
    /// Keeps even the resources that nothing uses.
    pub preserve_bindings: bool,
    /// Keeps every input, output, resource and specialization constant, used or not. The stages of a program are then
    /// not optimized against each other.
    pub preserve_interface: bool,
    /// Under Vulkan's rules, gives locations to inputs and outputs that have none. OpenGL's rules always do.
    pub assign_locations: bool,
    /// Under Vulkan's rules, gives bindings to resources that have none. OpenGL's rules always do.
    pub assign_bindings: bool,
    /// Numbers resources as glslang does, and shifts their bindings. Which of them are the compiler's to number is
    /// still up to `assign_bindings`.
    pub binding_rules: Option<BindingRules>,
    /// Lets Vulkan GLSL have loose uniforms, atomic counters, `gl_VertexID` and `gl_InstanceID`, as glslang's `-R` does.
    pub relaxed_rules: Option<RelaxedRules>,
    /// Turns each separate texture into a combined sampler, and drops the separate samplers.
    pub combine_samplers: bool,

    /// Negates `gl_Position.y` in the last stage before the rasterizer.
    pub invert_y: bool,
    /// In SPIR-V, `min`, `max` and `clamp` of a NaN give their other operand. So that no rewrite loses a NaN on its way
    /// there, this implies `strict_float`.
    pub nan_clamp: bool,
    /// The major and minor version of SPIR-V, if not the target's own.
    pub spirv_version: Option<(u8, u8)>,
    /// `discard` ends the invocation in every case. Otherwise it means `demote` in Vulkan GLSL for SPIR-V 1.6, as it does
    /// to glslang: the invocation goes on as a helper, so that derivatives after it are defined.
    pub discard_is_terminate: bool,
    /// The name of SPIR-V's entry point, if not `main`.
    pub entry_point: Option<String>,
    /// Leaves the names of the interface out of SPIR-V.
    pub strip: bool,
    /// Puts the source, its lines and the names of its locals into SPIR-V.
    pub debug_info: bool,
    /// Puts functions, scopes, types, lines and variables into SPIR-V as `NonSemantic.Shader.DebugInfo.100`, for a
    /// source-level debugger. With `debug_info`, that also holds the source.
    pub source_debug_info: bool,
    /// Macros to define with a body, or to undefine, in order. A name may have parameters: `F(x)`.
    pub macros: Vec<(String, Option<String>)>,
    /// Text that is read after the `#version` line and the macros, before the rest of the source.
    pub preamble: String,
    /// The version of a shader that has no `#version` line, if not 1.10 or that of `api`.
    pub default_version: Option<String>,
    /// A version that overrides the `#version` line, such as `450`, `450 core` or `310es`.
    pub version: Option<String>,
    /// The extensions that shaders may enable, or `None` for all of [`Options::known_extensions`]. Other names are
    /// passed over, so a driver can give its whole list.
    pub extensions: Option<Vec<String>>,
    /// Warns of each variable that may be read before it is written.
    pub warn_uninitialized: bool,
    /// The warnings to leave out. An error is reported whatever its code.
    pub disabled_warnings: Vec<Code>,
    /// The sizes past which a shader is refused.
    pub limits: Limits,
    /// What the device offers: the `gl_Max*` constants, and the limits that the linker holds a program to.
    pub resources: Resources,
    /// Under OpenGL's rules, also accepts what glslang does of Vulkan GLSL.
    #[doc(hidden)]
    pub reads_opengl_as_glslang: bool,
    /// For finding a fault in the optimizer: the transformations to leave out. Their names are not stable.
    #[doc(hidden)]
    pub disabled_transformations: Vec<String>,
}

impl Options {
    /// Defines a macro, as `#define name body` after the `#version` line would.
    pub fn define(&mut self, name: impl Into<String>, body: impl Into<String>) -> &mut Self {
        self.macros.push((name.into(), Some(body.into())));
        self
    }

    /// The names of all extensions that the compiler implements.
    pub fn known_extensions() -> impl Iterator<Item = &'static str> {
        ExtensionSet::ALL.iter().map(Extension::name)
    }

    /// The names that `disabled_transformations` takes.
    #[doc(hidden)]
    pub fn transformation_names() -> impl Iterator<Item = String> {
        Transformations::all().iter_names().map(|(name, _)| name.to_lowercase())
    }

    /// `None` if there is to be no optimizing.
    pub(crate) fn for_optimizer(&self, language: &Language) -> Option<glsl_passes::Options> {
        let disabled = self.disabled_transformations.iter();
        let disabled = disabled.filter_map(|name| Transformations::from_name(&name.to_uppercase()));
        Some(glsl_passes::Options {
            level: match self.optimization {
                Optimization::None => return None,
                Optimization::Speed => Level::Speed,
                Optimization::Size => Level::Size,
            },
            strict_float: self.strict_float || self.nan_clamp,
            distrusts_integer_ranges: self.robust_access,
            preserve_bindings: self.preserve_bindings || self.preserve_interface,
            preserve_inputs: self.preserve_interface,
            inline_all: self.backend == Backend::Tgsi,
            free_operands: self.backend != Backend::Spirv,
            counts_vectors: self.backend == Backend::Tgsi,
            hoists_uniforms: self.preshader.is_some(),
            // WebGL 1 lets nothing but a loop's header assign to its counter.
            isolate_loop_counters: language.version.number == 100,
            transformations: !disabled.collect::<Transformations>(),
            max_inlined_size: self.limits.inlined_nodes,
            max_unroll_growth: self.limits.unroll_growth,
        })
    }

    pub(crate) fn for_checker(&self) -> glsl_front::Options {
        glsl_front::Options {
            limits: self.resources.clone(),
            disabled_warnings: self.disabled_warnings.clone(),
            max_variable_components: self.limits.variable_components,
            assigns_bindings: self.assign_bindings,
            discard_demotes: self.discard_demotes(),
            is_relaxed: self.relaxed_rules.is_some(),
            is_lenient: self.reads_opengl_as_glslang,
            backings: self
                .relaxed_rules
                .iter()
                .flat_map(|rules| &rules.backings)
                .map(|(name, it)| (name.clone(), it.storage()))
                .collect(),
            debug_info: self.source_debug_info,
            warns_of_uninitialized: self.warn_uninitialized,
        }
    }

    /// The target that holds: a context's shaders are OpenGL's unless they are translated.
    pub(crate) fn target(&self) -> Target {
        if self.api.is_some() && self.from_opengl.is_none() { Target::OpenGl } else { self.target }
    }

    pub(crate) fn zero_initializes(&self) -> bool {
        self.zero_initialize || self.api.is_some_and(crate::Api::is_webgl)
    }

    /// Whether `discard` means `demote` in a shader that follows Vulkan's rules.
    pub(crate) fn discard_demotes(&self) -> bool {
        let is_for_spirv_1_6 = match self.spirv_version {
            Some(version) => version >= (1, 6),
            None => matches!(self.target, Target::Vulkan1_3 | Target::Vulkan1_4),
        };
        is_for_spirv_1_6 && !self.discard_is_terminate
    }

    pub(crate) fn for_parser(&self, api: Api) -> Result<glsl_syntax::Options, Error> {
        let Limits { source_bytes, macro_tokens, include_depth, nesting, .. } = self.limits;
        let nesting = nesting.min(Limits::default().nesting);
        let named = |names: &Vec<String>| names.iter().filter_map(|name| Extension::from_name(name)).collect();
        Ok(glsl_syntax::Options {
            shared_files: None,
            api,
            context: self.api.map(crate::Api::internal),
            supported: self.extensions.as_ref().map_or(ExtensionSet::ALL, named),
            forced_version: self.version.as_deref().map(parse_version).transpose()?,
            defines: self.macros.clone(),
            preamble: self.preamble.clone(),
            default_version: self.default_version.as_deref().map(parse_version).transpose()?,
            disabled_warnings: self.disabled_warnings.clone(),
            borrowed: if self.reads_opengl_as_glslang {
                crate::khronos::borrowed_extensions()
            } else {
                ExtensionSet::EMPTY
            },
            stage_macro: None,
            targets_spirv: self.target == Target::OpenGl && self.backend == Backend::Spirv && self.api.is_none(),
            path: None,
            limits: glsl_syntax::Limits { source_bytes, macro_tokens, include_depth, nesting },
        })
    }
}

fn parse_version(text: &str) -> Result<Version, Error> {
    let profile = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - profile.len()].parse().unwrap_or(0);
    Version::new(number, profile.trim())
        .map_err(|why| Error::request(format!("cannot use the version `{text}`: {why}")))
}
