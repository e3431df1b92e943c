//! OpenGL's fixed-function state, compiled into a linked program. `docs/variants.md` says what each piece does.
//!
//! Each piece is a pass on OpenGL's IR, before any [translation](crate::from_opengl).

mod blend;
mod clipping;
mod colors;
mod fragment;
mod key;
mod points;

use glsl_ir::layout::round_up;
use glsl_ir::validate::debug_validate;
use glsl_ir::{Module, StageTraits};

pub use self::blend::supports as supports_blending;
pub use self::colors::clamp_vertex_colors;
pub use self::key::{BlendEquation, Comparison, DrawState, PointSize};
use crate::Unsupported;
use crate::from_opengl::{self, FRAMEBUFFER_HEIGHT, conventions};

/// The name of the `float` that the alpha test compares with.
pub const ALPHA_REFERENCE: &str = "gl_AlphaReference";

/// The name of the `float` that holds `glPointSize`.
pub const POINT_SIZE: &str = "gl_FixedPointSize";

/// The name of the array of user clip planes.
pub const CLIP_PLANES: &str = "gl_UserClipPlanes";

/// Where a uniform of the state lies in a block whose other members end at `end`. Each has its place whether or not the
/// others are there, so that all variants agree.
pub(crate) fn state_offset(name: &str, end: u32) -> Option<u32> {
    const SCALARS: [&str; 3] = [FRAMEBUFFER_HEIGHT, ALPHA_REFERENCE, POINT_SIZE];
    let scalar = |at: usize| round_up(end, 4) + 4 * at as u32;
    match name {
        CLIP_PLANES => Some(round_up(scalar(SCALARS.len()), 16)),
        _ => SCALARS.iter().position(|&each| each == name).map(scalar),
    }
}

/// Where the uniforms of all states end, in a block whose other members end at `end`.
pub(crate) fn state_end(end: u32) -> u32 {
    const PLANE_SIZE: u32 = 16;
    let planes = state_offset(CLIP_PLANES, end).expect("they are a part of the state");
    planes.saturating_add(u8::BITS * PLANE_SIZE)
}

/// Applies all of `state` but the clamping of vertex colours, which comes before transform feedback. For Vulkan the
/// translation follows, and turns the picture over.
///
/// # Errors
///
/// The position of a stage, and why the state cannot be compiled into it.
pub fn apply(stages: &mut [&mut Module], state: &DrawState, is_for_vulkan: bool) -> Result<(), (usize, Unsupported)> {
    let last_before_fragments = stages.iter().rposition(|module| module.stage.has(StageTraits::PRE_RASTER));
    if let Some(at) = last_before_fragments {
        clipping::apply(stages[at], state.clip_planes, is_for_vulkan).map_err(|error| (at, error))?;
        points::set_size(stages[at], state.point_size);
    }
    if let [earlier @ .., fragment] = stages
        && fragment.stage.has(StageTraits::FRAGMENTS)
    {
        let (at, producer) = (earlier.len(), earlier.last_mut().map(|module| &mut **module));
        apply_to_fragments(producer, fragment, state).map_err(|error| (at, error))?;
    }
    let flips = state.flips();
    for (at, module) in stages.iter_mut().enumerate() {
        if !is_for_vulkan && flips != from_opengl::Options::NO_FIX_UPS {
            conventions::apply(module, &flips, last_before_fragments == Some(at)).map_err(|error| (at, error))?;
        }
        debug_validate(module, "applying the state of a draw");
    }
    Ok(())
}

fn apply_to_fragments(
    producer: Option<&mut Module>,
    module: &mut Module,
    state: &DrawState,
) -> Result<(), Unsupported> {
    if state.flat_color {
        colors::make_flat(module);
    }
    if state.two_sided_color {
        colors::choose_by_side(producer, module, state.clamp_vertex_color)?;
    }
    points::replace_coordinates(module, state.sprite_coordinates)?;
    if state.clamp_fragment_color {
        fragment::clamp_colors(module);
    }
    fragment::test_alpha(module, state.alpha_test);
    if let Some(equation) = state.blend_equation {
        blend::apply(module, equation);
    }
    Ok(())
}
