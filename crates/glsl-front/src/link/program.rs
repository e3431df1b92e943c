//! The rules for a whole program: which shaders can be in one, and what they must do with the built-ins.

use glsl_dialect::{Version, feature, restriction};
use glsl_ir::{BuiltIn, Qualifiers, Stage, StageTraits, Storage};
use hashbrown::HashSet;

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
    if let Some(message) = first.refusal(&restriction::SHARED_STAGES) {
        let mut stages = HashSet::new();
        if let Some(second) = shaders.iter().find(|shader| !stages.insert(shader.stage())) {
            errors.in_shader(second, message);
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
    // From ES 3.10 on, a program that lacks a stage is taken to be separable, unless its context is known.
    let is_strict = first.refusal(&restriction::MISSING_STAGES).is_some();
    let needs_both_ends = version.is_es() && version.number < 310 || is_strict;
    let needs_vertex = !version.is_es() || is_strict;
    let needs = [
        (Stage::TessControl, Stage::Vertex, needs_vertex),
        (Stage::TessEvaluation, Stage::Vertex, needs_vertex),
        (Stage::Geometry, Stage::Vertex, needs_vertex),
        (Stage::TessControl, Stage::TessEvaluation, needs_vertex),
        (Stage::TessEvaluation, Stage::TessControl, is_strict),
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

/// In WebGL no uniform has the name of an attribute that is used.
pub(super) fn check_attribute_names(stages: &[Shader], errors: &mut Errors) {
    let restriction = &restriction::UNIFORMS_NAMED_AS_ATTRIBUTES;
    let is_restricted = |first: &&Shader| first.stage() == Stage::Vertex && first.refusal(restriction).is_some();
    let Some(vertex) = stages.first().filter(is_restricted) else { return };
    let attributes = vertex.own_globals(Storage::Input).filter(|&input| vertex.is_used(input));
    let names: HashSet<_> = attributes.map(|input| vertex.key(input)).collect();
    for stage in stages {
        for uniform in stage.globals(Storage::Uniform).filter(|&uniform| names.contains(&stage.key(uniform))) {
            errors.restrict(stage, uniform, restriction);
        }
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
