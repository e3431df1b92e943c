//! User clip planes, and the switches of `gl_ClipDistance`.

use glsl_ir::{BuiltIn, ExprId, Module, Op, StmtKind, Storage, Type, VarId};

use super::CLIP_PLANES;
use crate::Unsupported;
use crate::around::{Mentions, add_built_in, add_epilogue, add_precise_global, find_built_in, make_private, shadow};
use crate::from_opengl::rewrite::repeated;

/// The clip and cull distances that every device has together, and all that TGSI has.
const MAX_DISTANCES: u32 = 8;

/// Clips by the planes whose bits are in `enabled`. Vulkan has no switches, so there the other distances become zero.
pub(super) fn apply(module: &mut Module, enabled: u8, is_for_vulkan: bool) -> Result<(), Unsupported> {
    let [distances, vertex, position] = [BuiltIn::ClipDistance, BuiltIn::ClipVertex, BuiltIn::Position]
        .map(|built_in| find_built_in(module, Storage::Output, built_in));
    if enabled == 0 && distances.is_none() && vertex.is_none() {
        return Ok(());
    }
    let mentions = Mentions::of(module);
    let written = |output: Option<VarId>| output.filter(|&id| mentions.is_written[id]);
    let is_enabled = |plane: u32| u32::from(enabled).checked_shr(plane).is_some_and(|bits| bits & 1 != 0);
    let mut epilogue = Vec::new();
    if let Some(own) = written(distances) {
        let (count, whole) = (module.types.part_count(module[own].ty).unwrap_or(0), module.variable(own));
        for plane in (0..count).filter(|&plane| is_for_vulkan && !is_enabled(plane)) {
            epilogue.push(StmtKind::assign(module.part(whole, plane), module.constant(0f32)));
        }
    } else if let Some(source) = written(vertex).or(position).filter(|_| enabled != 0) {
        let count = enabled.ilog2() + 1;
        let culled =
            find_built_in(module, Storage::Output, BuiltIn::CullDistance).filter(|&id| mentions.is_written[id]);
        if let Some(culled) = culled.filter(|&id| module.types.components(module[id].ty) + count > MAX_DISTANCES) {
            let message = format!("{count} clip planes and the cull distances are more than {MAX_DISTANCES}");
            return Err(Unsupported::new(message, module[culled].span));
        }

        let ty = repeated(module, Type::VEC4, Some(count));
        let planes = add_precise_global(module, CLIP_PLANES, ty, Storage::Uniform);
        let distances = resized(module, distances, count)?;
        let [planes, source] = [planes, source].map(|id| module.variable(id));
        for plane in 0..count {
            let equation = module.part(planes, plane);
            let distance =
                if is_enabled(plane) { module.operation(Op::Dot, &[source, equation]) } else { module.constant(0f32) };
            epilogue.push(StmtKind::assign(module.part(distances, plane), distance));
        }
    }
    // It has served, and no shader may write it beside the distances.
    if let Some(vertex) = vertex.filter(|_| is_for_vulkan || enabled != 0) {
        make_private(module, vertex);
    }
    add_epilogue(module, epilogue);
    Ok(())
}

/// A `gl_ClipDistance` of `count` elements, in the place of one that is `declared` and never written.
fn resized(module: &mut Module, declared: Option<VarId>, count: u32) -> Result<ExprId, Unsupported> {
    let ty = repeated(module, Type::FLOAT, Some(count));
    let distances = match declared {
        Some(old) => shadow(module, old)?,
        None => add_built_in(module, Storage::Output, BuiltIn::ClipDistance, ty),
    };
    module.variables[distances].ty = ty;
    Ok(module.variable(distances))
}
