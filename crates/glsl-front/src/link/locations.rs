//! The locations of inputs and outputs: checks those that are given, and assigns the others.

use glsl_ir::layout::Layouts;
use glsl_ir::{BuiltIn, Layout, Qualifiers, Stage, Storage, Type, VarId};
use smallvec::SmallVec;

use super::compare::{INTERPOLATION, SAMPLING};
use super::numbering::Numbering;
use super::shader::Shader;
use super::varyings::Pair;
use super::{Errors, Options};

/// The components that a variable or member takes in a run of locations.
pub(super) struct Claim {
    pub owner: VarId,
    pub start: u32,
    pub count: u32,
    /// A dual-source output has locations of its own.
    pub index: u32,
    /// Those of the run's even and odd locations, which differ for a `dvec3`.
    components: [u32; 2],
    /// All that share a location must be alike in this.
    kind: (bool, u32, Qualifiers),
}

/// The locations that the source or the application has given to the inputs or the outputs, by index and start.
pub(super) fn claims(shader: &Shader, storage: Storage) -> SmallVec<[Claim; 8]> {
    let (types, layouts) = (&shader.module().types, Layouts::new(shader.module()));
    let is_attribute = shader.stage() == Stage::Vertex && storage == Storage::Input && !shader.is_vulkan();
    let mut claims = SmallVec::<[Claim; 8]>::new();
    for owner in shader.globals(storage) {
        let whole = shader.vertex_type(owner);
        let members_are_placed =
            shader.parts(owner).skip(1).any(|part| shader.declaration(part).1.get(Layout::Location).is_some());
        for part in shader.parts(owner).filter(|part| part.1.is_some() == members_are_placed) {
            let (ty, decorations) = shader.declaration(part);
            let Some(start) = decorations.get(Layout::Location) else { continue };
            let ty = if members_are_placed { ty } else { whole };
            let element = types.without_arrays(ty);
            claims.push(Claim {
                owner,
                start,
                count: if is_attribute { layouts.opengl_attribute_locations(ty) } else { layouts.locations(ty) },
                index: decorations.get(Layout::Index).unwrap_or(0),
                components: components(element, decorations.get(Layout::Component).unwrap_or(0)),
                kind: (
                    element.is_float(),
                    element.scalar().width(),
                    decorations.qualifiers & (INTERPOLATION | SAMPLING | Qualifiers::PATCH),
                ),
            });
        }
    }
    claims.sort_by_key(|claim| (claim.index, claim.start));
    claims
}

fn components(element: Type, first: u32) -> [u32; 2] {
    let words =
        if element.is_numeric() { u32::from(element.rows()) * element.scalar().width().div_ceil(32) } else { 4 };
    let mask = ((1 << words) - 1) << (first % 4);
    if words > 4 { [0xF, mask >> 4] } else { [mask; 2] }
}

fn check_overlaps(shader: &Shader, claims: &[Claim], errors: &mut Errors) {
    for (at, first) in claims.iter().enumerate() {
        let shares_location = |other: &&Claim| other.index == first.index && other.start - first.start < first.count;
        for second in claims[at + 1..].iter().take_while(shares_location) {
            let offset = second.start - first.start;
            let shared = second.count.min(first.count - offset).min(2);
            let collides =
                |step: u32| first.components[(offset % 2 + step) as usize % 2] & second.components[step as usize] != 0;
            let complaint = if (0..shared).any(collides) {
                "overlaps"
            } else if first.kind != second.kind {
                "differs in its kind of number or in its interpolation from"
            } else {
                continue;
            };
            let other = if first.owner == second.owner { "itself".into() } else { shader.describe(first.owner) };
            return errors.about(shader, second.owner, format!("{complaint} {other} at location {}", second.start));
        }
    }
}

/// Checks the locations of one side of an interface, and takes them in `numbering`.
fn reserve(shader: &Shader, storage: Storage, numbering: Option<&mut Numbering>, errors: &mut Errors) {
    let claims = claims(shader, storage);
    let is_attribute = shader.stage() == Stage::Vertex && storage == Storage::Input;
    let may_alias = is_attribute && !shader.is_vulkan() && !shader.version().at_least(glsl_syntax::NEVER, 300);
    if !may_alias {
        check_overlaps(shader, &claims, errors);
    }
    let Some(numbering) = numbering else { return };
    for claim in claims {
        // SPIR-V gives a `dvec4` attribute two locations where OpenGL counts one.
        numbering.reserve(claim.start, if is_attribute { size(shader, claim.owner) } else { claim.count });
    }
    if is_attribute && shader.built_in(storage, BuiltIn::Vertex).is_some() {
        numbering.reserve(0, 1);
    }
}

fn size(shader: &Shader, variable: VarId) -> u32 {
    Layouts::new(shader.module()).locations(shader.vertex_type(variable))
}

fn place(shader: &mut Shader, variable: VarId, location: u32) {
    let decorations = shader.decorations_mut(variable);
    decorations.set(Layout::Location, location);
    decorations.qualifiers |= Qualifiers::ASSIGNED_LOCATION;
}

fn unplaced(shader: &Shader, storage: Storage) -> Vec<VarId> {
    let lacks_location = |&global: &VarId| shader.module()[global].decorations.get(Layout::Location).is_none();
    let candidates = shader.globals(storage).filter(lacks_location);
    candidates.filter(|&global| !shader.name(global).starts_with("gl_") && shader.location(global).is_none()).collect()
}

/// Gives the locations that the application has bound to names.
fn bind<'a>(
    shader: &mut Shader,
    storage: Storage,
    bindings: impl DoubleEndedIterator<Item = (&'a str, u32, u32)> + Clone,
) {
    if bindings.clone().next().is_none() {
        return;
    }
    for variable in unplaced(shader, storage) {
        let names_it = |&(name, ..): &(&str, _, _)| name.strip_suffix("[0]").unwrap_or(name) == shader.name(variable);
        if let Some((_, location, index)) = bindings.clone().rfind(names_it) {
            place(shader, variable, location);
            if index != 0 {
                shader.decorations_mut(variable).set(Layout::Index, index);
            }
        }
    }
}

/// Settles the locations of the whole pipeline. `pairs` has the matches between each stage and the next.
pub(super) fn assign(
    stages: &mut [Shader],
    pairs: &[Vec<Pair>],
    options: &Options,
    separable: bool,
    errors: &mut Errors,
) {
    let [first, ..] = stages else { return };
    if first.stage() == Stage::Vertex {
        bind(first, Storage::Input, options.attribute_locations.iter().map(|(name, location)| (&**name, *location, 0)));
    } else if separable && !first.is_vulkan() {
        // A driver may pair these with another program's outputs by their order, so none may go missing.
        unplaced(first, Storage::Input)
            .into_iter()
            .for_each(|input| first.decorations_mut(input).qualifiers |= Qualifiers::KEEP);
    }
    assign_interface(&mut [(first, Storage::Input)], &[], options, !separable, errors);

    for (at, pairs) in pairs.iter().enumerate() {
        let (before, after) = stages.split_at_mut(at + 1);
        let sides = &mut [(&mut before[at], Storage::Output), (&mut after[0], Storage::Input)];
        assign_interface(sides, pairs, options, true, errors);
    }

    let [.., last] = stages else { return };
    if last.stage() == Stage::Fragment {
        bind(
            last,
            Storage::Output,
            options.fragment_outputs.iter().map(|(name, location, index)| (&**name, *location, *index)),
        );
    }
    assign_interface(&mut [(last, Storage::Output)], &[], options, !separable, errors);
}

/// One side of an interface, or the outputs and the inputs that meet in it.
fn assign_interface(
    sides: &mut [(&mut Shader, Storage)],
    pairs: &[Pair],
    options: &Options,
    used_first: bool,
    errors: &mut Errors,
) {
    let mut numbering = Numbering::default();
    for (shader, storage) in &*sides {
        reserve(shader, *storage, options.assign_locations.then_some(&mut numbering), errors);
    }
    if !options.assign_locations {
        for (shader, storage) in sides.iter().filter(|(shader, _)| shader.is_vulkan()) {
            for variable in unplaced(shader, *storage) {
                errors.about(shader, variable, "needs a `layout(location = ...)` in Vulkan GLSL");
            }
        }
        return;
    }
    if let [(producer, _), (consumer, _)] = sides {
        let (read, unread): (Vec<&Pair>, _) = pairs.iter().partition(|pair| consumer.is_used(pair.input));
        for &Pair { output, input } in read.into_iter().chain(unread) {
            let given = [producer.location(output), consumer.location(input)];
            let location = given[0]
                .or(given[1])
                .map_or_else(|| numbering.allocate(size(producer, output)), |(location, _)| location);
            if given[0].is_none() {
                place(producer, output, location);
            }
            if given[1].is_none() {
                place(consumer, input, location);
            }
        }
    }
    for (shader, storage) in sides {
        let mut variables = unplaced(shader, *storage);
        variables.sort_by_key(|&variable| used_first && !shader.is_used(variable));
        for variable in variables {
            let location = numbering.allocate(size(shader, variable));
            place(shader, variable, location);
        }
    }
}
