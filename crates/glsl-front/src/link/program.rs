//! The rules for a whole program: which shaders can be in one, and what they must do with the built-ins.

use glsl_dialect::{Version, feature};
use glsl_ir::{BuiltIn, Qualifiers, Stage, StageTraits, Storage};

use super::shader::Shader;
use super::{Errors, Options};

/// The shaders are of dialects that link, and of stages that make a pipeline.
pub(super) fn check_members(shaders: &[Shader], options: &Options, errors: &mut Errors) {
    let Some(first) = shaders.first() else { return errors.in_program("a program needs at least one shader") };
    let version = first.version();
    let links_with = |other: Version| if version.is_es() { other == version } else { !other.is_es() };
    for shader in shaders {
        if !links_with(shader.version()) {
            errors.in_shader(shader, format!("{} does not link with {version}", shader.version()));
        } else if shader.is_vulkan() != first.is_vulkan() {
            errors.in_shader(shader, "Vulkan GLSL does not link with OpenGL's");
        }
    }
    let has = |stage| shaders.iter().any(|shader| shader.stage() == stage);
    if let Some(alone) = shaders.iter().map(Shader::stage).find(|stage| stage.has(StageTraits::ALONE))
        && shaders.iter().any(|shader| shader.stage() != alone)
    {
        errors.in_program(format!("a {} shader does not link with shaders of other stages", alone.noun()));
    }
    let first_with = |traits| shaders.iter().map(Shader::stage).find(|stage| stage.has(traits));
    if let Some((one, other)) =
        first_with(StageTraits::MESHES).zip(first_with(StageTraits::PRE_RASTER | StageTraits::PATCHES))
    {
        errors.in_program(format!("a {} shader does not link with a {} shader", one.noun(), other.noun()));
    } else if has(Stage::Task) && has(Stage::Fragment) && !has(Stage::Mesh) {
        errors.in_program("a task shader reaches a fragment shader only through a mesh shader");
    }
    if options.separable || first.is_vulkan() {
        return;
    }
    // From ES 3.10 on, a program that lacks a stage is taken to be separable.
    let (needs_both_ends, needs_vertex) = (version.is_es() && version.number < 310, !version.is_es());
    let needs = [
        (Stage::TessControl, Stage::Vertex, needs_vertex),
        (Stage::TessEvaluation, Stage::Vertex, needs_vertex),
        (Stage::Geometry, Stage::Vertex, needs_vertex),
        (Stage::TessControl, Stage::TessEvaluation, needs_vertex),
        (Stage::Vertex, Stage::Fragment, needs_both_ends),
        (Stage::Fragment, Stage::Vertex, needs_both_ends),
    ];
    if let Some((stage, needed, _)) =
        needs.into_iter().find(|&(stage, needed, applies)| applies && has(stage) && !has(needed))
    {
        let [stage, needed] = [stage, needed].map(Stage::noun);
        errors.in_program(format!("a program with a {stage} shader needs a {needed} shader, unless it is separable"));
    }
}

/// The rules of the oldest versions about `gl_Position` and about invariant built-ins.
pub(super) fn check_built_ins(stages: &[Shader], errors: &mut Errors) {
    let Some(vertex) = stages.first().filter(|first| first.stage() == Stage::Vertex) else { return };
    let version = vertex.version();
    if !feature::UNWRITTEN_OUTPUTS.availability.is_part_of(version) && !vertex.writes(BuiltIn::Position) {
        errors.in_shader(vertex, format!("a vertex shader must write `gl_Position` in {version}"));
    }
    let Some(fragment) = stages.last().filter(|_| version.is_es() && version.number == 100) else { return };
    let is_invariant = |shader: &Shader, storage, built_in| {
        shader.built_in(storage, built_in).is_some_and(|part| shader.declaration(part).1.has(Qualifiers::INVARIANT))
    };
    for (input, output) in [(BuiltIn::FragCoord, BuiltIn::Position), (BuiltIn::PointCoord, BuiltIn::PointSize)] {
        if is_invariant(fragment, Storage::Input, input) && !is_invariant(vertex, Storage::Output, output) {
            errors.in_shader(fragment, format!("`{}` can be invariant only if `{}` is", input.name(), output.name()));
        }
    }
}
