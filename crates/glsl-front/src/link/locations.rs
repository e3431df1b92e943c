//! The locations of inputs and outputs: checks those that are given, and assigns the others.

use std::cmp::Reverse;

use glsl_dialect::restriction;
use glsl_ir::locations::{self, Claim, Conflict, Counting, Numbering, location_count};
use glsl_ir::{BuiltIn, Layout, Qualifiers, StageTraits, Storage, VarId};
use smallvec::SmallVec;

use super::shader::Shader;
use super::varyings::Pair;
use super::{Errors, Options};

/// The locations that the source or the application has given to the inputs or the outputs, by index and start.
pub(super) fn claims(shader: &Shader, storage: Storage) -> SmallVec<[Claim; 8]> {
    let is_attribute = shader.stage().has(StageTraits::ATTRIBUTES) && storage == Storage::Input;
    let counting = if is_attribute && !shader.is_vulkan() { Counting::OpenGlAttribute } else { Counting::Usual };
    let mut claims = SmallVec::<[Claim; 8]>::new();
    for owner in shader.globals(storage) {
        locations::claims(shader.module(), owner, counting).iter().for_each(|&claim| claims.push(claim));
    }
    claims.sort_by_key(|claim| (claim.index, claim.start));
    claims
}

/// Reports the first conflict among sorted `claims`.
fn check_overlaps(shader: &Shader, claims: &[Claim], errors: &mut Errors) {
    let Some((first, second, conflict)) = locations::first_conflict(claims) else { return };
    let complaint = match conflict {
        Conflict::Overlap => "overlaps",
        Conflict::MixedKinds => "differs in its kind of number or in its interpolation from",
    };
    let other = if first.owner == second.owner { "itself".into() } else { shader.describe(first.owner) };
    errors.about(shader, second.owner, format!("{complaint} {other} at location {}", second.start));
}

/// The order in which variables without a location get one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Order {
    /// Those that are used get the lowest, which are the likeliest to be within the device's limit.
    UsedFirst,
    /// That of their declarations, on which a shader that is compiled apart can rely.
    Declared,
    /// That of their names, by which OpenGL matches the varyings of separable programs.
    Alphabetical,
}

/// Whether each input or output takes at most one location, which no other has. That rules out a conflict at little cost.
fn are_plainly_apart(shader: &Shader, storage: Storage) -> bool {
    let mut taken = 0_u64;
    shader.globals(storage).map(|global| &shader.module()[global]).all(|variable| {
        let Some(location) = variable.decorations.get(Layout::Location) else { return variable.ty.is_numeric() };
        let bit = 1 << (location % u64::BITS);
        let is_free = taken & bit == 0;
        taken |= bit;
        is_free && variable.ty.has_lanes() && variable.ty.scalar().width() <= 32
    })
}

/// Checks the locations of one side of an interface, and takes them in `numbering`.
#[inline(never)]
fn reserve(shader: &Shader, storage: Storage, numbering: Option<&mut Numbering>, errors: &mut Errors) {
    let claims = claims(shader, storage);
    let is_attribute = shader.stage().has(StageTraits::ATTRIBUTES) && storage == Storage::Input;
    let may_alias = is_attribute && !shader.is_vulkan() && !shader.version().at_least(glsl_dialect::NEVER, 300);
    if !may_alias {
        check_overlaps(shader, &claims, errors);
    } else if shader.refusal(&restriction::ALIASED_ATTRIBUTES).is_some() {
        let active: Vec<_> = claims.iter().copied().filter(|claim| shader.is_used(claim.owner)).collect();
        check_overlaps(shader, &active, errors);
    }
    let Some(numbering) = numbering else { return };
    for claim in claims {
        // SPIR-V gives a `dvec4` attribute two locations where OpenGL counts one.
        numbering.reserve(
            claim.start,
            if is_attribute { location_count(shader.module(), claim.owner) } else { claim.count },
        );
    }
    if is_attribute && shader.built_in(storage, BuiltIn::Vertex).is_some() {
        numbering.reserve(0, 1);
    }
}

fn unplaced(shader: &Shader, storage: Storage) -> Vec<VarId> {
    let lacks_location = |&global: &VarId| shader.module()[global].decorations.get(Layout::Location).is_none();
    let unplaced = shader.globals(storage).filter(lacks_location).filter(|&global| shader.is_own(global));
    unplaced.filter(|&global| shader.location(global).is_none()).collect()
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
            shader.decorations_mut(variable).assign_location(location);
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
    let outer_order = |shader: &Shader, is_varying: bool| match separable {
        true if options.separable && is_varying && !shader.is_vulkan() => Order::Alphabetical,
        true => Order::Declared,
        false => Order::UsedFirst,
    };
    let [first, ..] = stages else { return };
    if first.stage().has(StageTraits::ATTRIBUTES) {
        bind(first, Storage::Input, options.attribute_locations.iter().map(|(name, location)| (&**name, *location, 0)));
    } else if separable && !first.is_vulkan() {
        // A driver may pair these with another program's outputs by their order, so none may go missing.
        for input in unplaced(first, Storage::Input) {
            first.decorations_mut(input).qualifiers |= Qualifiers::KEEP;
        }
    }
    let order = outer_order(first, !first.stage().has(StageTraits::ATTRIBUTES));
    assign_interface(&mut [(first, Storage::Input)], &[], options, order, errors);

    for (at, pairs) in pairs.iter().enumerate() {
        let (before, after) = stages.split_at_mut(at + 1);
        assign_between(&mut before[at], &mut after[0], pairs, options, errors);
    }

    let [.., last] = stages else { return };
    if last.stage().has(StageTraits::FRAGMENTS) {
        bind(
            last,
            Storage::Output,
            options.fragment_outputs.iter().map(|(name, location, index)| (&**name, *location, *index)),
        );
    }
    let order = outer_order(last, !last.stage().has(StageTraits::FRAGMENTS));
    assign_interface(&mut [(last, Storage::Output)], &[], options, order, errors);
}

/// Settles the locations between two stages.
pub(super) fn assign_between(
    producer: &mut Shader,
    consumer: &mut Shader,
    pairs: &[Pair],
    options: &Options,
    errors: &mut Errors,
) {
    let sides = &mut [(producer, Storage::Output), (consumer, Storage::Input)];
    assign_interface(sides, pairs, options, Order::UsedFirst, errors);
}

/// One side of an interface, or the outputs and the inputs that meet in it.
fn assign_interface(
    sides: &mut [(&mut Shader, Storage)],
    pairs: &[Pair],
    options: &Options,
    order: Order,
    errors: &mut Errors,
) {
    let mut numbering = Numbering::default();
    for (shader, storage) in &*sides {
        if options.assign_locations || !are_plainly_apart(shader, *storage) {
            reserve(shader, *storage, options.assign_locations.then_some(&mut numbering), errors);
        }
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
            match (producer.location(output), consumer.location(input)) {
                (Some(_), Some(_)) => {}
                (Some((location, _)), None) => consumer.decorations_mut(input).assign_location(location),
                (None, Some((location, _))) => producer.decorations_mut(output).assign_location(location),
                (None, None) => {
                    let location = numbering.allocate(location_count(producer.module(), output));
                    producer.decorations_mut(output).assign_location(location);
                    consumer.decorations_mut(input).assign_location(location);
                }
            }
        }
    }
    for (shader, storage) in sides {
        let mut variables = unplaced(shader, *storage);
        match order {
            Order::UsedFirst => variables.sort_by_key(|&variable| !shader.is_used(variable)),
            Order::Declared => {}
            Order::Alphabetical => variables.sort_by_key(|&variable| shader.name(variable)),
        }
        // A context holds attributes to the limit, so none may take the only gap that holds a larger one that is used.
        if shader.stage().has(StageTraits::ATTRIBUTES) && *storage == Storage::Input && shader.unit.context.is_some() {
            let has_gaps = !claims(shader, *storage).is_empty();
            let size = |variable| has_gaps.then(|| location_count(shader.module(), variable));
            variables.sort_by_key(|&variable| (!shader.is_used(variable), Reverse(size(variable))));
        }
        for variable in variables {
            let location = numbering.allocate(location_count(shader.module(), variable));
            shader.decorations_mut(variable).assign_location(location);
        }
    }
}
