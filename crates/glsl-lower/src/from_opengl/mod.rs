//! Turns the linked IR of OpenGL shaders into IR that Vulkan can run. `docs/from-opengl.md` says where everything goes.
//!
//! It runs before the optimizer, which tidies up after it.

pub(crate) mod bindings;
pub(crate) mod conventions;
pub(crate) mod counters;
mod fetch;
mod legacy;
mod locations;
mod rectangles;
pub(crate) mod rewrite;
pub(crate) mod uniforms;

use glsl_dialect::Api;
use glsl_ir::validate::debug_validate;
use glsl_ir::{Module, VarId};

use self::fetch::Attachments;
use crate::Unsupported;
use crate::lower::{Feature, Lacks, lower};
use crate::reflect::Initializers;
use crate::state::DrawState;

/// The name of the block that takes the loose uniforms.
pub const DEFAULT_BLOCK: &str = "DefaultUniforms";

/// The name of a buffer of atomic counters, less its binding in OpenGL.
pub(crate) const COUNTER_BUFFERS: &str = "AtomicCounters";

/// The name of the `float` in that block that a flipped `gl_FragCoord` needs.
pub const FRAMEBUFFER_HEIGHT: &str = "gl_FramebufferHeight";

/// Which differences between the APIs the shaders make up for, and where their resources go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Maps clip-space depth from OpenGL's -w..w to Vulkan's 0..w.
    pub clip_depth: bool,
    /// Negates `gl_Position.y`.
    pub flip_y: bool,
    /// Counts the Y of `gl_FragCoord` and `gl_SamplePosition` from the other edge, by [`FRAMEBUFFER_HEIGHT`].
    pub flip_frag_coord: bool,
    /// Counts the Y of `gl_PointCoord` from the other edge.
    pub flip_point_coord: bool,
    /// Negates `dFdy`, and the Y of the offset of `interpolateAtOffset`.
    pub flip_dfdy: bool,
    /// Takes `gl_BaseInstance` off `gl_InstanceID`, which needs Vulkan's `shaderDrawParameters`. A shader that reads
    /// `gl_BaseInstance` gets this anyway.
    pub base_instance: bool,
    /// How many attachments, up to 32, `gl_FragColor` is written to.
    pub color_attachments: u32,
    /// The descriptor set of all resources.
    pub set: u32,
}

impl Options {
    /// No fix-up at all.
    pub const NO_FIX_UPS: Self = Self {
        clip_depth: false,
        flip_y: false,
        flip_frag_coord: false,
        flip_point_coord: false,
        flip_dfdy: false,
        base_instance: false,
        color_attachments: 1,
        set: 0,
    };

    /// The default: row 0 of the image is OpenGL's row 0, as a texture that is sampled later needs.
    pub const TEXTURE: Self = Self { clip_depth: true, flip_point_coord: true, ..Self::NO_FIX_UPS };

    /// Row 0 of the image is the top of the picture, as a window needs.
    pub const WINDOW: Self =
        Self { clip_depth: true, flip_y: true, flip_frag_coord: true, flip_dfdy: true, ..Self::NO_FIX_UPS };
}

impl Default for Options {
    fn default() -> Self {
        Self::TEXTURE
    }
}

/// Translates the stages of a pipeline, in its order, or one shader on its own. Their own inputs and outputs must have
/// locations. `programs` has the number of stages in each program: each has its own uniforms, in the next descriptor
/// set. With a `state` it is a variant, in which nothing that the state adds may move a resource.
///
/// The result has the initializers of each stage, for [`StageReflection::restore`].
///
/// # Errors
///
/// The position of a stage, and what it has that Vulkan lacks. The modules are then of no further use.
///
/// [`StageReflection::restore`]: crate::reflect::StageReflection::restore
pub fn translate(
    stages: &mut [&mut Module],
    programs: &[usize],
    options: &Options,
    state: Option<&DrawState>,
) -> Result<Vec<Initializers>, (usize, Unsupported)> {
    let options = &state.map_or(*options, |state| state.fix_ups(options));
    let last_before_fragments = stages.iter().rposition(|module| module.stage.is_in(glsl_dialect::stage::FEEDING));
    let attachments = Attachments {
        count: state.map_or(u32::MAX, |state| state.color_attachments.into()),
        is_multisampled: state.is_some_and(|state| state.multisampled),
    };
    let mut initializers = Vec::new();
    for (&count, later) in programs.iter().zip(0..) {
        let first = initializers.len();
        let program = &mut stages[first..first + count];
        let mut known = Initializers::default();
        for (module, at) in program.iter_mut().zip(first..) {
            known.add(module).map_err(|error| (at, error))?;
            replace_built_ins(module, options, last_before_fragments == Some(at)).map_err(|error| (at, error))?;
        }
        uniforms::gather(program, DEFAULT_BLOCK).map_err(|(at, error)| (first + at, error))?;
        program.iter_mut().for_each(|module| replace_resources(module, attachments));
        bindings::assign(program, options.set.saturating_add(later), state.is_some());
        initializers.resize(first + count, known);
    }
    locations::assign(stages);
    stages.iter().for_each(|module| debug_validate(module, "assigning locations and bindings"));
    Ok(initializers)
}

fn replace_built_ins(module: &mut Module, options: &Options, feeds_rasterizer: bool) -> Result<(), Unsupported> {
    inline_opaque_aggregates(module)?;
    conventions::apply(module, options, feeds_rasterizer)?;
    debug_validate(module, "applying conventions");
    legacy::convert(module, options);
    debug_validate_unplaced(module, "converting legacy built-ins");
    Ok(())
}

fn replace_resources(module: &mut Module, attachments: Attachments) {
    debug_validate_unplaced(module, "gathering uniforms");
    counters::move_to_buffers(module, COUNTER_BUFFERS);
    debug_validate_unplaced(module, "moving counters to buffers");
    rectangles::normalize(module);
    debug_validate_unplaced(module, "normalizing rectangles");
    // Last, so that the attachments get their bindings after all that every variant has.
    fetch::load_from_attachments(module, attachments);
    module.language.api = Api::Vulkan;
}

/// Validates a module whose old varyings have no locations yet. Until then one that was taken out of `gl_in` is an
/// array that still counts as a built-in, which valid IR does not have.
fn debug_validate_unplaced(module: &Module, pass: &str) {
    if cfg!(debug_assertions) {
        let mut copy = module.clone();
        for variable in copy.variables.items_mut() {
            variable.decorations.built_in.take_if(|built_in| locations::is_old_varying(*built_in));
        }
        debug_validate(&copy, pass);
    }
}

/// Structs and arrays of opaque values are taken apart and counters become buffers, so none can be an argument.
pub(crate) fn inline_opaque_aggregates(module: &mut Module) -> Result<(), Unsupported> {
    let is_split = |&id: &VarId| module.types.has_opaque(module[id].ty) && module[id].ty.as_image().is_none();
    if module.functions.iter().any(|(_, function)| function.parameters.iter().any(is_split)) {
        lower(module, &Lacks::NOTHING.features(&[Feature::OpaqueParameters]))?;
    }
    Ok(())
}
