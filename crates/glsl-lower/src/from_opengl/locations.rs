//! Gives locations to the built-in attributes and varyings of the compatibility profile, which Vulkan lacks.
//!
//! Each has a usual location, so that shaders that are translated on their own agree. If a variable of the shader's own
//! is there, it takes the lowest that are free.

use glsl_ir::BuiltIn::{self, *};
use glsl_ir::locations::{Claim, Counting, Numbering, claims, location_count};
use glsl_ir::{Module, Qualifiers, StageTraits, Storage, VarId};

use crate::around::globals;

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

/// An input or output, and the position of its stage.
type Declaration = (usize, VarId);

pub(super) fn assign(stages: &mut [&mut Module]) {
    for module in stages.iter_mut().filter(|module| module.stage.has(StageTraits::ATTRIBUTES)) {
        separate_attributes(module);
    }
    // An interface is the outputs of one stage and the inputs of the next, where those stages exist.
    for consumer in 0..=stages.len() {
        let mut variables = Vec::new();
        let mut table = VARYINGS;
        if let Some(producer) = consumer.checked_sub(1) {
            variables.extend(globals(stages[producer], Storage::Output).map(|id| (producer, id)));
        }
        if let Some(module) = stages.get(consumer) {
            variables.extend(globals(module, Storage::Input).map(|id| (consumer, id)));
            if module.stage.has(StageTraits::ATTRIBUTES) {
                table = ATTRIBUTES;
            }
        }
        assign_interface(stages, &variables, table);
    }
}

/// The locations that `claims` leave free.
fn numbering_of(claims: &[Claim]) -> Numbering {
    let mut numbering = Numbering::default();
    for claim in claims {
        numbering.reserve(claim.start, claim.count);
    }
    numbering
}

/// Moves each attribute that clashes with an earlier one. OpenGL lets them alias, and counts one location for a `dvec4`.
fn separate_attributes(module: &mut Module) {
    let given: Vec<Claim> =
        globals(module, Storage::Input).flat_map(|id| claims(module, id, Counting::Usual)).collect();
    let mut numbering = numbering_of(&given);
    let mut kept: Vec<Claim> = Vec::new();
    for claim in given {
        if kept.iter().any(|earlier| earlier.conflict(&claim).is_some()) {
            module.variables[claim.owner].decorations.assign_location(numbering.allocate(claim.count));
        } else {
            kept.push(claim);
        }
    }
}

/// Turns the built-ins of `table` that are among `variables` into ordinary variables with locations.
fn assign_interface(stages: &mut [&mut Module], variables: &[Declaration], table: &[(&[BuiltIn], u32)]) {
    let given: Vec<Claim> =
        variables.iter().flat_map(|&(stage, id)| claims(stages[stage], id, Counting::Usual)).collect();
    let mut numbering = numbering_of(&given);
    for &(names, usual) in table {
        let is_named =
            |&(stage, id): &Declaration| stages[stage][id].decorations.built_in.is_some_and(|it| names.contains(&it));
        let declarations: Vec<Declaration> = variables.iter().copied().filter(is_named).collect();
        let counts = declarations.iter().map(|&(stage, id)| location_count(stages[stage], id));
        let Some(count) = counts.max() else { continue };
        let location = numbering.allocate_preferring(usual, count);
        for (stage, id) in declarations {
            let decorations = &mut stages[stage].variables[id].decorations;
            decorations.built_in = None;
            decorations.qualifiers -= Qualifiers::REDECLARED;
            decorations.assign_location(location);
        }
    }
}
