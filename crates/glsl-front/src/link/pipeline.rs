//! Separable programs in a pipeline: what `glValidateProgramPipeline` checks, and the varyings between two programs.

use glsl_ir::{Layout, Module, Qualifiers, Stage, Storage};

use super::shader::Shader;
use super::{Error, Errors, Options, locations, varyings};
use crate::Unit;

/// Checks that `stages`, which come from separable programs in the order of their first stages, make a pipeline.
pub fn check_pipeline(stages: &[&Module]) -> Result<(), Vec<Error>> {
    let errors = &mut Errors::default();
    let has = |stage| stages.iter().any(|module| module.stage == stage);
    for pair in stages.windows(2).filter(|pair| pair[0].stage.position() >= pair[1].stage.position()) {
        let [first, second] = [pair[0], pair[1]].map(|module| module.stage.noun());
        errors.in_program(if first == second {
            format!("two programs have a {first} shader")
        } else {
            format!("one program's {second} shader lies among the stages of another")
        });
    }
    if has(Stage::Compute) {
        errors.in_program("a compute shader is dispatched on its own, and takes no part in drawing");
    }
    let is_es = stages.iter().any(|module| module.language.is_es());
    let needs = [
        (Stage::TessControl, Stage::Vertex, true),
        (Stage::TessEvaluation, Stage::Vertex, true),
        (Stage::Geometry, Stage::Vertex, true),
        (Stage::TessControl, Stage::TessEvaluation, true),
        (Stage::TessEvaluation, Stage::TessControl, is_es),
        (Stage::Vertex, Stage::Fragment, is_es),
        (Stage::Fragment, Stage::Vertex, is_es),
    ];
    if let Some((stage, needed, _)) =
        needs.into_iter().find(|&(stage, needed, applies)| applies && has(stage) && !has(needed))
    {
        errors.in_program(format!("a pipeline with a {} shader needs a {} shader", stage.noun(), needed.noun()));
    }
    errors.stop_if_any()
}

/// Matches the outputs of one program's last stage with the inputs of the next program's first, and gives both the same
/// locations. An error's `shader` is 0 for the producer and 1 for the consumer.
///
/// ES demands an exact match. On the desktop an input without an output is only undefined.
pub fn join(producer: Module, consumer: Module) -> Result<[Module; 2], Vec<Error>> {
    let errors = &mut Errors::default();
    let is_exact = consumer.language.is_es();
    let (mut producer, mut consumer) = (reopen(0, producer, Storage::Output), reopen(1, consumer, Storage::Input));
    for input in Vec::from_iter(consumer.own_globals(Storage::Input)) {
        consumer.usage_mut((input, None)).is_used = is_exact;
    }
    let pairs = varyings::pair(&producer, &consumer, errors);
    if is_exact {
        varyings::check_exact(&producer, &consumer, &pairs, errors);
    }
    errors.stop_if_any()?;
    let options = Options { assign_locations: true, ..Options::default() };
    locations::assign_between(&mut producer, &mut consumer, &pairs, &options, errors);
    errors.stop_if_any()?;
    for input in Vec::from_iter(consumer.own_globals(Storage::Input)) {
        consumer.decorations_mut(input).qualifiers -= Qualifiers::KEEP;
    }
    Ok([producer.unit.module, consumer.unit.module])
}

/// A linked stage as the linker takes it, less the locations that were assigned on one side of it.
fn reopen(position: usize, module: Module, side: Storage) -> Shader {
    let mut shader = Shader { position, unit: Unit::of_linked(module) };
    for varying in Vec::from_iter(shader.own_globals(side)) {
        shader.usage_mut((varying, None)).is_written = true;
        let decorations = shader.decorations_mut(varying);
        if decorations.has(Qualifiers::ASSIGNED_LOCATION) {
            decorations.qualifiers -= Qualifiers::ASSIGNED_LOCATION;
            decorations.remove(Layout::Location);
        }
    }
    shader
}
