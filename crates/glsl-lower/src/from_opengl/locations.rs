//! Gives locations to the built-in attributes and varyings of the compatibility profile, which Vulkan lacks.
//!
//! Each has a usual location, so that shaders that are translated on their own agree. If a variable of the shader's own
//! is there, it takes the lowest that are free.

use std::ops::Range;

use glsl_ir::BuiltIn::{self, *};
use glsl_ir::layout::{Layouts, is_per_vertex};
use glsl_ir::{Layout, Module, Qualifiers, Stage, Storage, VarId};

/// As in `GL_ARB_vertex_program`.
const ATTRIBUTES: &[(&[BuiltIn], u32)] = &[
    (&[Vertex], 0),
    (&[Normal], 2),
    (&[Color], 3),
    (&[SecondaryColor], 4),
    (&[FogCoord], 5),
    (&[MultiTexCoord0], 8),
    (&[MultiTexCoord1], 9),
    (&[MultiTexCoord2], 10),
    (&[MultiTexCoord3], 11),
    (&[MultiTexCoord4], 12),
    (&[MultiTexCoord5], 13),
    (&[MultiTexCoord6], 14),
    (&[MultiTexCoord7], 15),
];

/// At the far end of the 16 locations that every device has.
const VARYINGS: &[(&[BuiltIn], u32)] = &[
    (&[TexCoord], 8),
    (&[FrontColor, Color], 7),
    (&[FrontSecondaryColor, SecondaryColor], 6),
    (&[FogFragCoord], 5),
    (&[BackColor], 4),
    (&[BackSecondaryColor], 3),
    (&[ClipVertex], 2),
];

/// Whether it is a varying that Vulkan lacks.
pub(super) fn is_old_varying(built_in: BuiltIn) -> bool {
    VARYINGS.iter().any(|(names, _)| names.contains(&built_in))
}

pub(super) fn assign(stages: &mut [&mut Module]) {
    stages.iter_mut().filter(|module| module.stage == Stage::Vertex).for_each(|module| separate_attributes(module));
    // An interface is the outputs of one stage and the inputs of the next, where those stages exist.
    for consumer in 0..=stages.len() {
        let sides = [(consumer.wrapping_sub(1), Storage::Output), (consumer, Storage::Input)];
        let variables_of = |(stage, storage): (usize, Storage)| {
            let globals =
                stages.get(stage).into_iter().flat_map(|module| module.globals.iter().map(move |&id| (module, id)));
            globals.filter(move |(module, id)| module[*id].storage == storage).map(move |(_, id)| (stage, id))
        };
        let variables: Vec<_> = sides.into_iter().flat_map(variables_of).collect();
        let takes_attributes = stages.get(consumer).is_some_and(|module| module.stage == Stage::Vertex);
        assign_interface(stages, &variables, if takes_attributes { ATTRIBUTES } else { VARYINGS });
    }
}

/// Moves each attribute that overlaps an earlier one. OpenGL lets them alias, and counts one location for a `dvec4`.
fn separate_attributes(module: &mut Module) {
    let attributes = module.globals.iter().copied().filter(|&id| module[id].storage == Storage::Input);
    let attributes: Vec<_> = attributes.filter_map(|id| Some((id, claims(module, id).next()?))).collect();
    let mut taken: Vec<_> = attributes.iter().map(|(_, run)| run.clone()).collect();
    let mut kept: Vec<[Range<u32>; 2]> = Vec::new();
    for (id, run) in attributes {
        let (column, first) =
            (module.types.without_arrays(module[id].ty), module[id].decorations.get(Layout::Component).unwrap_or(0));
        let area = [run, first..first.saturating_add(u32::from(column.rows()) * column.scalar().width().div_ceil(32))];
        if kept.iter().any(|other| overlap(&other[0], &area[0]) && overlap(&other[1], &area[1])) {
            let location = take(&mut taken, area[0].start, size(module, id));
            let decorations = &mut module.variables[id].decorations;
            decorations.qualifiers |= Qualifiers::ASSIGNED_LOCATION;
            decorations.set(Layout::Location, location);
        } else {
            kept.push(area);
        }
    }
}

fn assign_interface(stages: &mut [&mut Module], variables: &[(usize, VarId)], table: &[(&[BuiltIn], u32)]) {
    let mut taken: Vec<_> = variables.iter().flat_map(|&(stage, id)| claims(stages[stage], id)).collect();
    for &(names, usual) in table {
        let is_named = |&&(stage, id): &&(usize, VarId)| {
            stages[stage][id].decorations.built_in.is_some_and(|it| names.contains(&it))
        };
        let declarations: Vec<_> = variables.iter().filter(is_named).collect();
        let Some(count) = declarations.iter().map(|&&(stage, id)| size(stages[stage], id)).max() else { continue };
        let location = take(&mut taken, usual, count);
        for &(stage, id) in declarations {
            let decorations = &mut stages[stage].variables[id].decorations;
            decorations.built_in = None;
            decorations.qualifiers = (decorations.qualifiers - Qualifiers::REDECLARED) | Qualifiers::ASSIGNED_LOCATION;
            decorations.set(Layout::Location, location);
        }
    }
}

fn overlap(first: &Range<u32>, second: &Range<u32>) -> bool {
    first.start < second.end && second.start < first.end
}

/// Takes `count` locations from `usual` on if they are free, and else the lowest that are. Gives the first.
fn take(taken: &mut Vec<Range<u32>>, usual: u32, count: u32) -> u32 {
    let run_from = |start: u32| start..start.saturating_add(count);
    let mut first = usual;
    if taken.iter().any(|run| overlap(run, &run_from(usual))) {
        taken.sort_by_key(|run| run.start);
        first = taken.iter().fold(0, |start, run| if overlap(run, &run_from(start)) { run.end } else { start });
    }
    taken.push(run_from(first));
    first
}

/// The locations that an input or output needs.
fn size(module: &Module, id: VarId) -> u32 {
    let ty = module[id].ty;
    Layouts::new(module).locations(module.types.element(ty).filter(|_| is_per_vertex(module, id)).unwrap_or(ty))
}

/// The runs of locations that a variable or the members of its block have.
fn claims(module: &Module, id: VarId) -> impl Iterator<Item = Range<u32>> {
    let run = |start: u32, count: u32| start..start.saturating_add(count);
    let members = module.types.block(module[id].ty).into_iter().flat_map(|block| &block.members);
    let own = members
        .filter_map(move |it| Some(run(it.decorations.get(Layout::Location)?, Layouts::new(module).locations(it.ty))));
    own.chain(module[id].decorations.get(Layout::Location).map(|start| run(start, size(module, id))))
}
