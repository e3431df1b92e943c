//! Matches the outputs of one stage with the inputs of the next.

use glsl_dialect::NEVER;
use glsl_ir::{BuiltIn, BuiltInTraits, Layout, PER_VERTEX, Qualifiers, StageTraits, Storage, VarId};
use hashbrown::HashMap;

use super::Errors;
use super::compare::{self, Comparison, Difference, INTERPOLATION, Strictness, require};
use super::shader::{Key, Part, Shader};

/// An output, and the input of the next stage that reads it.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub output: VarId,
    pub input: VarId,
}

/// The matches, in the order of the inputs. Built-ins are checked but not listed.
pub(super) fn pair(producer: &Shader, consumer: &Shader, errors: &mut Errors) -> Vec<Pair> {
    let outputs = || producer.own_globals(Storage::Output);
    let by_name: HashMap<_, _> = outputs().map(|output| (name(producer, output), output)).collect();
    let by_location: HashMap<_, _> =
        outputs().filter_map(|output| Some((producer.location(output)?, output))).collect();
    let mut pairs = Vec::new();
    for input in consumer.own_globals(Storage::Input) {
        let (is_block, location) = (name(consumer, input).0, consumer.location(input));
        let namesake = by_name.get(&name(consumer, input)).copied();
        let output = match location {
            Some(location) => by_location.get(&location).copied().or(namesake.filter(|_| is_block)),
            None => namesake.filter(|&output| is_block || consumer.is_vulkan() || producer.location(output).is_none()),
        };
        match output {
            Some(output) => {
                check_pair(producer, consumer, Pair { output, input }, errors);
                pairs.push(Pair { output, input });
            }
            None if !consumer.is_used(input) => {}
            None => {
                let wanted = if location.is_some() || namesake.is_some() { "at its location" } else { "of its name" };
                errors.about(
                    consumer,
                    input,
                    format!("is read, but the {} shader has no output {wanted}", producer.stage_name()),
                );
            }
        }
    }
    check_task_payload(producer, consumer, errors);
    if !consumer.is_vulkan() {
        check_built_ins(producer, consumer, errors);
    }
    pairs
}

/// What ES asks beyond [`pair`] between two programs: every output has an input, of the same precision.
pub(super) fn check_exact(producer: &Shader, consumer: &Shader, pairs: &[Pair], errors: &mut Errors) {
    for output in producer.own_globals(Storage::Output) {
        let Some(&Pair { input, .. }) = pairs.iter().find(|pair| pair.output == output) else {
            errors.about(producer, output, format!("has no input in the {} shader", consumer.stage_name()));
            continue;
        };
        let precisions = |shader: &Shader, varying| -> Vec<_> {
            shader.parts(varying).map(|part| shader.declaration(part).1.flags.precision()).collect()
        };
        if precisions(producer, output) != precisions(consumer, input) {
            errors.about(
                consumer,
                input,
                format!("differs from the {} shader's output in its precision", producer.stage_name()),
            );
        }
    }
}

/// A mesh shader reads the payload that its task shader declares.
fn check_task_payload(task: &Shader, mesh: &Shader, errors: &mut Errors) {
    let Some(read) = mesh.globals(Storage::TaskPayload).find(|&payload| mesh.is_used(payload)) else { return };
    let Some(written) = task.globals(Storage::TaskPayload).next() else {
        return errors.about(mesh, read, "is read, but the task shader has no payload");
    };
    let strictness = Strictness {
        struct_names: false,
        member_names: false,
        precision: false,
        qualifiers: Qualifiers::empty(),
        open_arrays: false,
    };
    let mut comparison = Comparison::new(mesh.module(), task.module(), strictness);
    if let Err(difference) = comparison.types(mesh.module()[read].ty, task.module()[written].ty) {
        errors.about(mesh, read, format!("differs from the task shader's in {difference}"));
    }
}

/// Whether a varying is a block, and its name.
fn name(shader: &Shader, variable: VarId) -> (bool, &str) {
    (matches!(shader.key(variable), Key::Block(..)), shader.name(variable))
}

/// The qualifiers on which the two sides of an interface must agree. Later versions ask for fewer.
fn matching_qualifiers(producer: &Shader, consumer: &Shader) -> Qualifiers {
    let is_before = |desktop, es| [producer, consumer].iter().all(|shader| !shader.version().at_least(desktop, es));
    let rules = [
        (INTERPOLATION, is_before(440, NEVER)),
        (Qualifiers::SAMPLE, is_before(430, 310)),
        (Qualifiers::INVARIANT, is_before(420, 300)),
    ];
    let in_force = rules.into_iter().filter(|&(_, applies)| applies && !consumer.is_vulkan());
    in_force.fold(Qualifiers::PATCH | Qualifiers::PER_PRIMITIVE, |all, (qualifiers, _)| all | qualifiers)
}

fn check_pair(producer: &Shader, consumer: &Shader, pair: Pair, errors: &mut Errors) {
    let stage = producer.stage_name();
    if let Err(difference) = compare_pair(producer, consumer, pair) {
        let complaint = format!("differs from the {stage} shader's output in {difference}");
        return errors
            .with_code(glsl_syntax::Code::InterfaceMismatch, |errors| errors.about(consumer, pair.input, complaint));
    }
    if !consumer.is_used(pair.input) {
        return;
    }
    if producer.module()[pair.output].decorations.get(Layout::Stream).is_some_and(|stream| stream != 0) {
        errors.about(consumer, pair.input, "is read, but only the outputs of stream 0 reach the fragment shader");
    }
    let must_be_written = [producer, consumer].iter().all(|shader| !shader.version().at_least(130, 100));
    if must_be_written && !producer.unit.usage(pair.output).is_written {
        errors.about(consumer, pair.input, format!("is read, but the {stage} shader never writes it"));
    }
}

fn compare_pair(producer: &Shader, consumer: &Shader, Pair { output, input }: Pair) -> Result<(), Difference> {
    let qualifiers = matching_qualifiers(producer, consumer);
    let (read, written) = (consumer.vertex_type(input), producer.vertex_type(output));
    require(consumer.is_patch(input) == producer.is_patch(output), "the qualifier `patch`")?;
    let reads_first_lanes =
        read.has_lanes() && written.has_lanes() && read.scalar() == written.scalar() && read.rows() < written.rows();
    if !(consumer.is_vulkan() && reads_first_lanes) {
        let strictness = Strictness {
            struct_names: false,
            member_names: !consumer.is_vulkan(),
            precision: false,
            qualifiers: qualifiers - Qualifiers::INVARIANT,
            open_arrays: false,
        };
        Comparison::new(consumer.module(), producer.module(), strictness).types(read, written)?;
    }
    require(
        consumer.location(input).zip(producer.location(output)).is_none_or(|(one, other)| one == other),
        "its location",
    )?;
    // The pragma makes outputs invariant without asking the same of inputs.
    let qualifiers = if producer.unit.invariant_all { qualifiers - Qualifiers::INVARIANT } else { qualifiers };
    compare::qualifiers(&consumer.module()[input].decorations, &producer.module()[output].decorations, qualifiers)
}

/// What a shader makes of `gl_PerVertex` on one side.
#[derive(PartialEq)]
pub(super) enum PerVertex {
    Unused,
    AsBuiltIn,
    Redeclared(Vec<BuiltIn>),
}

impl PerVertex {
    pub fn agrees_with(&self, other: &Self) -> bool {
        *self == Self::Unused || *other == Self::Unused || self == other
    }
}

fn per_vertex_block(shader: &Shader, storage: Storage) -> Option<VarId> {
    shader.globals(storage).find(|&global| shader.name(global) == "gl_PerVertex")
}

/// The members of `gl_PerVertex` that a shader has on one side, in order, each with the global that it is or is in.
fn per_vertex_members(shader: &Shader, storage: Storage) -> Vec<(BuiltIn, VarId)> {
    let parts: Vec<_> = match per_vertex_block(shader, storage) {
        Some(block) => shader.parts(block).collect(),
        None if storage == Storage::Input => Vec::new(),
        None => shader.globals(storage).map(|global| (global, None)).collect(),
    };
    let member =
        |&part: &Part| Some((shader.declaration(part).1.built_in.filter(|it| PER_VERTEX.contains(it))?, part.0));
    let mut members: Vec<_> = parts.iter().filter_map(member).collect();
    members.sort_unstable();
    members
}

pub(super) fn per_vertex(shader: &Shader, storage: Storage) -> PerVertex {
    let (block, members) = (per_vertex_block(shader, storage), per_vertex_members(shader, storage));
    // Without an instance name the members are globals, and most of those can also be redeclared on their own.
    let is_redeclared =
        members.iter().all(|&(_, owner)| shader.module()[owner].decorations.has(Qualifiers::REDECLARED));
    match members.first() {
        None => PerVertex::Unused,
        Some((first, _)) if is_redeclared && (block.is_some() || first.has(BuiltInTraits::MARKS_BLOCK)) => {
            PerVertex::Redeclared(members.into_iter().map(|(built_in, _)| built_in).collect())
        }
        Some(_) => PerVertex::AsBuiltIn,
    }
}

/// A separable program must redeclare the `gl_PerVertex` that it uses. Drivers ask this only between two of its stages.
pub(super) fn check_redeclared(producer: &Shader, consumer: &Shader, errors: &mut Errors) {
    for (shader, storage) in [(producer, Storage::Output), (consumer, Storage::Input)] {
        let is_implicit = |global: VarId| !shader.module()[global].decorations.has(Qualifiers::REDECLARED);
        if !shader.is_vulkan()
            && shader.version().at_least(150, NEVER)
            && per_vertex_members(shader, storage).into_iter().any(|(_, owner)| is_implicit(owner))
        {
            let word = if storage == Storage::Input { "in" } else { "out" };
            errors.in_shader(shader, format!("a separable program must redeclare `{word} gl_PerVertex` to use it"));
        }
    }
}

/// The fragment shader's colours, and the outputs that feed them.
const COLORS: [(BuiltIn, BuiltIn); 4] = [
    (BuiltIn::Color, BuiltIn::FrontColor),
    (BuiltIn::Color, BuiltIn::BackColor),
    (BuiltIn::SecondaryColor, BuiltIn::FrontSecondaryColor),
    (BuiltIn::SecondaryColor, BuiltIn::BackSecondaryColor),
];

fn check_built_ins(producer: &Shader, consumer: &Shader, errors: &mut Errors) {
    let stage = producer.stage_name();
    if !consumer.stage().has(StageTraits::FRAGMENTS) {
        if !per_vertex(producer, Storage::Output).agrees_with(&per_vertex(consumer, Storage::Input)) {
            errors.in_shader(consumer, format!("`gl_PerVertex` must be redeclared as it is in the {stage} shader"));
        }
        return;
    }
    if !matching_qualifiers(producer, consumer).contains(INTERPOLATION) {
        return;
    }
    for (color, source) in COLORS {
        let input = consumer.built_in(Storage::Input, color).filter(|&input| consumer.usage(input).is_used);
        let output = input.and_then(|_| producer.built_in(Storage::Output, source));
        let Some((input, output)) = input.zip(output.filter(|&output| producer.usage(output).is_written)) else {
            continue;
        };
        // A colour without a qualifier follows `glShadeModel`, so here `smooth` is not the default.
        let compared = INTERPOLATION | Qualifiers::SMOOTH;
        if let Err(difference) =
            compare::qualifiers(consumer.declaration(input).1, producer.declaration(output).1, compared)
        {
            errors.about(
                consumer,
                input.0,
                format!("differs from the {stage} shader's `{}` in {difference}", source.name()),
            );
        }
    }
}
