//! Gives each array that was declared without a size the one that its uses or its stage imply.

use glsl_ir::{BuiltIn, Length, Module, Qualifiers, Storage, StorageTraits, Type, VarId};
use smallvec::SmallVec;

use super::Errors;
use super::shader::{Part, Shader};
use super::uniforms::Shared;

use crate::unit::refresh_types;

/// The outermost length of a part that is an array.
pub(super) fn length(shader: &Shader, part: Part) -> Option<Length> {
    shader.module().types.array(shader.declaration(part).0).map(|(_, length)| length)
}

/// The elements that a part has or, if it has no size yet, needs.
fn needed(shader: &Shader, part: Part) -> u32 {
    match length(shader, part) {
        Some(Length::Fixed(count)) => count,
        _ => shader.usage(part).least_length,
    }
}

fn need_at_least(shader: &mut Shader, part: Part, count: u32) {
    if length(shader, part) == Some(Length::Unsized) {
        let usage = shader.usage_mut(part);
        usage.least_length = usage.least_length.max(count);
    }
}

/// Sizes the arrays of every stage. A uniform gets the same size in all, and a stage reads as many clip and cull
/// distances as the one before it writes.
pub(super) fn settle(stages: &mut [Shader], shared: &[Shared], errors: &mut Errors) {
    for uniform in shared.iter().filter(|uniform| uniform.len() > 1) {
        // Blocks that differ in their members are reported later.
        let has_part = |stage: &Shader, (block, member): Part| member < Some(stage.member_count(block));
        for (_, member) in stages[uniform[0].0].parts(uniform[0].1) {
            let parts = uniform.iter().map(|&(stage, variable)| (stage, (variable, member)));
            let parts: SmallVec<[_; 2]> = parts.filter(|&(stage, part)| has_part(&stages[stage], part)).collect();
            let most = parts.iter().map(|&(stage, part)| needed(&stages[stage], part)).max().unwrap_or(0);
            parts.iter().for_each(|&(stage, part)| need_at_least(&mut stages[stage], part, most));
        }
    }
    for at in 0..stages.len() {
        if let [.., producer, consumer] = &mut stages[..=at] {
            for built_in in [BuiltIn::ClipDistance, BuiltIn::CullDistance] {
                let output = producer.built_in(Storage::Output, built_in);
                if let Some((output, input)) = output.zip(consumer.built_in(Storage::Input, built_in)) {
                    need_at_least(consumer, input, needed(producer, output));
                }
            }
        }
        settle_stage(&mut stages[at], errors);
    }
}

fn settle_stage(shader: &mut Shader, errors: &mut Errors) {
    let mut is_changed = false;

    for at in 0..shader.module().globals.len() {
        let (module, global) = (shader.module(), shader.module().globals[at]);
        let vertices = if module[global].ty.is_array() { vertex_count(shader, global) } else { None };
        if vertices.is_none() && !module.types.has_open_length(module[global].ty) {
            continue;
        }
        if let Some(vertices) = vertices {
            check_vertex_count(shader, global, vertices, errors);
        }
        let may_end_open = module[global].storage.has(StorageTraits::RUNTIME_ARRAYS);
        let mut lengths = Vec::new();
        for part in shader.parts(global).filter(|&part| length(shader, part) == Some(Length::Unsized)) {
            let is_runtime = match part.1 {
                Some(member) => {
                    (may_end_open || shader.usage(part).is_indexed_dynamically && shader.is_vulkan())
                        && member + 1 == shader.member_count(global)
                }
                None => shader.is_vulkan() && vertices.is_none() && shader.usage(part).is_indexed_dynamically,
            };
            if !is_runtime && part.1.is_some() && may_end_open && needed(shader, part) == 0 && !shader.is_vulkan() {
                errors.about(
                    shader,
                    global,
                    "has an array before its last member that neither a size nor an index bounds",
                );
            } else if !is_runtime {
                lengths.push((part.1, vertices.filter(|_| part.1.is_none()).unwrap_or(needed(shader, part).max(1))));
            }
        }
        is_changed |= !lengths.is_empty();
        resize(&mut shader.unit.module, global, &lengths);
    }
    if is_changed {
        refresh_types(&mut shader.unit.module);
    }
}

/// The size that the layout of the stage gives to a global.
fn vertex_count(shader: &Shader, global: VarId) -> Option<u32> {
    let variable = &shader.module()[global];
    // A fragment shader may leave out the last vertices of its triangle.
    let is_own_size =
        variable.decorations.has(Qualifiers::PER_VERTEX) && length(shader, (global, None)) != Some(Length::Unsized);
    let is_single = shader.module().is_spirv_built_in(&variable.decorations);
    let count = shader.module().declared_length(variable).filter(|_| !is_own_size && !is_single);
    count.filter(|_| glsl_ir::layout::is_per_vertex(shader.module(), global))
}

fn check_vertex_count(shader: &Shader, global: VarId, vertices: u32, errors: &mut Errors) {
    let needed = needed(shader, (global, None));
    if length(shader, (global, None)) != Some(Length::Unsized) && needed != vertices {
        errors.about(
            shader,
            global,
            format!("has {needed} elements, but the layout of its stage has {vertices} vertices"),
        );
    } else if needed > vertices {
        errors.about(
            shader,
            global,
            format!("has index {}, but the layout of its stage has {vertices} vertices", needed - 1),
        );
    }
}

/// Gives a global, or members of the block that it is, their outermost lengths.
pub(super) fn resize(module: &mut Module, global: VarId, lengths: &[(Option<u32>, u32)]) {
    let with_length = |module: &mut Module, array: Type, count: u32| {
        let element = module.types.element(array).unwrap_or(array);
        module.types.array_of(element, Length::Fixed(count))
    };
    let mut ty = module[global].ty;
    if let Some(mut block) =
        module.types.block(ty).filter(|_| lengths.iter().any(|(member, _)| member.is_some())).cloned()
    {
        for (member, count) in lengths.iter().filter_map(|&(member, count)| Some((member? as usize, count))) {
            block.members[member].ty = with_length(module, block.members[member].ty, count);
        }
        // A new struct, since the arrays of the old one remember that it had open lengths.
        let block = Type::structure(module.types.add_struct(block));
        ty = with_innermost(module, ty, block);
    }
    if let Some(&(_, count)) = lengths.iter().find(|(member, _)| member.is_none()) {
        ty = with_length(module, ty, count);
    }
    module.variables[global].ty = ty;
}

fn with_innermost(module: &mut Module, ty: Type, innermost: Type) -> Type {
    let Some((element, length)) = module.types.array(ty) else { return innermost };
    let element = with_innermost(module, element, innermost);
    module.types.array_of(element, length)
}
