//! Transform feedback: keeps the outputs that are captured, and checks how the source lays them out in their buffers.

use std::collections::BTreeMap;

use glsl_ir::layout::{Layouts, Rules};
use glsl_ir::{Decorations, Layout, Mode, Packing, Qualifiers, StageTraits, Storage, VarId, feedback};
use glsl_syntax::Code;

use super::resources::excess;
use super::shader::Shader;
use super::{Errors, Options};
use crate::{Limit, Limits};

/// The bytes that an output or a member takes in a vertex's record.
struct Capture {
    owner: VarId,
    buffer: u32,
    start: u32,
    end: u32,
    align: u32,
}

/// Marks with [`Qualifiers::KEEP`] what the last stage before the rasterizer hands to transform feedback.
pub(super) fn mark_captured(stages: &mut [Shader], options: &Options, limits: &Limits, errors: &mut Errors) {
    let is_source = |stage: &&mut Shader| stage.stage().has(StageTraits::PRE_RASTER);
    let Some(shader) = stages.iter_mut().rfind(is_source) else {
        if !options.transform_feedback.is_empty() {
            errors.in_program("transform feedback needs a vertex, tessellation evaluation or geometry shader");
        }
        return;
    };
    let is_placed = |decorations: &Decorations| {
        decorations.layout().iter().any(|&(layout, _)| matches!(layout, Layout::XfbOffset | Layout::XfbStride))
    };
    if !options.transform_feedback.is_empty()
        || shader.module().modes.has(Mode::XfbStride)
        || shader.find_part(Storage::Output, is_placed).is_some()
    {
        mark_outputs(shader, options, limits, errors);
    }
}

#[cold]
fn mark_outputs(shader: &mut Shader, options: &Options, limits: &Limits, errors: &mut Errors) {
    let captures = captures(shader);
    let strides = strides(shader, errors);
    check_layout(shader, &captures, &strides, limits, errors);
    // A stride outlives the output that declares it.
    shader.unit.module.modes.set_xfb_strides(strides);
    let mut kept: Vec<VarId> = captures.iter().map(|capture| capture.owner).collect();
    // Offsets in the source take the place of the application's list.
    if kept.is_empty() {
        kept = named_outputs(shader, options, limits, errors);
    }
    for output in kept {
        shader.decorations_mut(output).qualifiers |= Qualifiers::KEEP;
    }
}

/// By buffer and offset.
fn captures(shader: &Shader) -> Vec<Capture> {
    let mut captures = Vec::new();
    for owner in shader.globals(Storage::Output) {
        let offset = |part| shader.declaration(part).1.get(Layout::XfbOffset);
        let members_are_placed = shader.parts(owner).skip(1).any(|part| offset(part).is_some());
        for part in shader.parts(owner).filter(|part| part.1.is_some() == members_are_placed) {
            let Some(start) = offset(part) else { continue };
            let (ty, decorations) = shader.declaration(part);
            // Each element of an array of blocks has a buffer to itself.
            let types = &shader.module().types;
            let ty = if types.block(ty).is_some() { types.without_arrays(ty) } else { ty };
            let extent = Layouts::new(shader.module()).extent(ty, Rules::new(Packing::Scalar));
            let buffer =
                decorations.get(Layout::XfbBuffer).or(shader.module()[owner].decorations.get(Layout::XfbBuffer));
            let end = start.saturating_add(extent.size);
            captures.push(Capture { owner, buffer: buffer.unwrap_or(0), start, end, align: extent.align });
        }
    }
    captures.sort_by_key(|capture| (capture.buffer, capture.start));
    captures
}

/// The stride that is declared for each buffer.
fn strides(shader: &Shader, errors: &mut Errors) -> BTreeMap<u32, u32> {
    let on_outputs = shader.globals(Storage::Output).flat_map(|output| shader.parts(output)).filter_map(|part| {
        let decorations = shader.declaration(part).1;
        Some((decorations.get(Layout::XfbBuffer).unwrap_or(0), decorations.get(Layout::XfbStride)?))
    });
    let mut strides = BTreeMap::new();
    for (buffer, stride) in shader.module().modes.xfb_strides().chain(on_outputs) {
        if let Some(other) = strides.insert(buffer, stride).filter(|&other| other != stride) {
            errors
                .in_shader(shader, format!("transform feedback buffer {buffer} has two strides, {other} and {stride}"));
        }
    }
    strides
}

fn check_layout(
    shader: &Shader,
    captures: &[Capture],
    strides: &BTreeMap<u32, u32>,
    limits: &Limits,
    errors: &mut Errors,
) {
    let most = if shader.is_vulkan() {
        u32::MAX
    } else {
        limits.count(Limit::MaxTransformFeedbackInterleavedComponents).saturating_mul(4)
    };
    for (buffer, &stride) in strides.iter().filter(|&(_, &stride)| stride > most) {
        errors.in_shader(
            shader,
            format!("transform feedback buffer {buffer} has stride {stride}, but the limit is {most}"),
        );
    }
    for capture in captures {
        let stride = strides.get(&capture.buffer).copied();
        let room = stride.unwrap_or(most);
        if capture.end > room {
            errors.about(
                shader,
                capture.owner,
                format!("ends at byte {} of a record of {room} bytes at most", capture.end),
            );
        } else if stride.is_some_and(|stride| !stride.is_multiple_of(capture.align)) {
            errors.about(
                shader,
                capture.owner,
                format!("needs an `xfb_stride` that is a multiple of {}", capture.align),
            );
        }
    }
    for pair in captures.windows(2).filter(|pair| pair[0].buffer == pair[1].buffer && pair[0].end > pair[1].start) {
        errors.about(
            shader,
            pair[1].owner,
            format!("overlaps {} at `xfb_offset` {}", shader.describe(pair[0].owner), pair[1].start),
        );
    }
}

/// The outputs that the application's list names, if it is right. Only a context holds it to all rules and limits.
fn named_outputs(shader: &Shader, options: &Options, limits: &Limits, errors: &mut Errors) -> Vec<VarId> {
    let plan = feedback::plan(shader.module(), &options.transform_feedback, options.separate_feedback);
    let Ok(plan) = plan.map_err(|why| errors.in_shader(shader, why)) else { return Vec::new() };
    let outputs = plan.captures.iter().map(|capture| capture.output).collect();
    if shader.unit.context.is_none() {
        return outputs;
    }
    plan.misuse.into_iter().for_each(|why| errors.in_shader(shader, why));
    let per_buffer = if options.separate_feedback {
        Limit::MaxTransformFeedbackSeparateComponents
    } else {
        Limit::MaxTransformFeedbackInterleavedComponents
    };
    let components = plan.strides.iter().max().map_or(0, |stride| stride / 4);
    let counts = [
        (plan.strides.len() as u32, "buffers", Limit::MaxTransformFeedbackBuffers),
        (components, "components in a buffer", per_buffer),
    ];
    for (used, what, limit) in counts {
        if let Some(complaint) = excess(used, what, Some(limit), limits) {
            errors.with_code(Code::Limit, |errors| errors.in_shader(shader, format!("transform feedback {complaint}")));
        }
    }
    outputs
}
