//! All that is done to linked shaders before they are optimized, in its order.

use glsl_dialect::Limit;
use glsl_dialect::stage::{FEEDING, MESH};
use glsl_ir::validate::debug_validate;
use glsl_ir::{Module, Span, Stage, StageTraits, feedback};
use glsl_lower::reflect::Initializers;
use glsl_lower::{Unsupported, adapt, from_opengl, state, varyings};

use crate::{Backend, DrawState, Error, LinkOptions, Options, Shader};

/// How the stages belong together.
pub(crate) struct Linkage<'a> {
    /// The number of stages in each program.
    pub programs: &'a [usize],
    /// Those of the program that has the last stage before the rasterizer.
    pub options: &'a LinkOptions,
    /// The state, if this is a variant.
    pub state: Option<&'a DrawState>,
}

/// What a stage has that cannot be adapted, with its position.
type Failure = (usize, Unsupported);

/// Changes linked shaders as their options ask.
pub(crate) fn adapt(shaders: &mut [Shader], linkage: &Linkage<'_>) -> Result<(), Error> {
    let Some(options) = shaders.first().map(|shader| shader.origin.options.clone()) else { return Ok(()) };
    for shader in &mut *shaders {
        let is_named = !linkage.options.transform_feedback.is_empty() && !feedback::has_offsets(&shader.ir.internal);
        (shader.origin.state, shader.origin.is_captured_by_name) = (linkage.state.copied(), is_named);
    }
    let mut modules: Vec<_> = shaders.iter_mut().map(|shader| &mut shader.ir.internal).collect();
    let initializers = adapt_modules(&mut modules, &options, linkage);
    let initializers = initializers.map_err(|(index, error)| shaders[index].origin.unsupported(error))?;
    shaders.iter_mut().zip(initializers).for_each(|(shader, own)| shader.origin.initializers = Some(own));
    crate::preshader::reserve(shaders, linkage.programs, linkage.state.is_some())
}

/// The result has the initializers of each stage, if the translation from OpenGL has moved them.
fn adapt_modules(
    modules: &mut [&mut Module],
    options: &Options,
    linkage: &Linkage<'_>,
) -> Result<Vec<Initializers>, Failure> {
    let is_opengl = !modules[0].language.is_vulkan();
    if let Some(rules) = options.relaxed_rules.as_ref().filter(|_| !is_opengl) {
        adapt::relax(modules, rules)?;
    }
    prepare_vertices(modules, options, linkage)?;
    if let Some(state) = linkage.state {
        state::apply(modules, state, options.from_opengl.is_some())?;
    }
    let translate = |options| from_opengl::translate(modules, linkage.programs, &options, linkage.state);
    let initializers = options.from_opengl.map(translate).transpose()?;
    if is_opengl && options.backend != Backend::Glsl {
        pack_varyings(modules, options, linkage)?;
    }
    let last_before_fragments = modules.iter().rposition(|module| module.stage.is_in(FEEDING | MESH));
    for (at, module) in modules.iter_mut().enumerate() {
        if options.combine_samplers {
            adapt::combine_samplers(module).map_err(|error| (at, error))?;
            debug_validate(module, "combining samplers");
        }
        if options.invert_y && last_before_fragments == Some(at) {
            adapt::invert_y(module).map_err(|error| (at, error))?;
        }
    }
    if let Some(rules) = &options.binding_rules {
        adapt::renumber(modules, rules)?;
    }
    Ok(initializers.unwrap_or_default())
}

/// The stage at `at`, and the next.
fn with_next<'a>(modules: &'a mut [&mut Module], at: usize) -> (&'a mut Module, Option<&'a mut Module>) {
    let (module, later) = modules[at..].split_first_mut().expect("the stage exists");
    (module, later.first_mut().map(|next| &mut **next))
}

/// What OpenGL does to a vertex before it is clipped: it clamps the colours, and then transform feedback takes its copy.
fn prepare_vertices(modules: &mut [&mut Module], options: &Options, linkage: &Linkage<'_>) -> Result<(), Failure> {
    let Some(at) = modules.iter().rposition(|module| module.stage.has(StageTraits::PRE_RASTER)) else { return Ok(()) };
    let (producer, consumer) = with_next(modules, at);
    let is_translated = options.from_opengl.is_some();
    // The TGSI writer clamps the colours themselves, but not their copies.
    let captures_for_tgsi = options.backend == Backend::Tgsi && !linkage.options.transform_feedback.is_empty();
    if (is_translated || captures_for_tgsi) && linkage.state.is_none_or(|state| state.clamp_vertex_color) {
        state::clamp_vertex_colors(producer);
    }
    if options.backend == Backend::Glsl && !is_translated {
        return Ok(());
    }
    let plan = feedback::plan(producer, &linkage.options.transform_feedback, linkage.options.separate_feedback);
    let plan = plan.map_err(|message| (at, Unsupported { message, span: Span::default() }))?;
    if is_translated || linkage.state.is_some() {
        varyings::capture_built_ins_early(producer, consumer.as_deref());
    }
    varyings::capture_by_name(producer, consumer.as_deref(), &plan);
    debug_validate(producer, "capturing outputs");
    Ok(())
}

/// The limits on the components of each stage's inputs and outputs. Those of a fragment shader's inputs are the least.
const COMPONENTS: [(Stage, Option<Limit>, Limit); 4] = [
    (Stage::Vertex, None, Limit::MaxVertexOutputComponents),
    (Stage::TessControl, Some(Limit::MaxTessControlInputComponents), Limit::MaxTessControlOutputComponents),
    (Stage::TessEvaluation, Some(Limit::MaxTessEvaluationInputComponents), Limit::MaxTessEvaluationOutputComponents),
    (Stage::Geometry, Some(Limit::MaxGeometryInputComponents), Limit::MaxGeometryOutputComponents),
];

fn room_between(producer: &Module, consumer: Option<&Module>, options: &Options) -> varyings::Room {
    let row = |module: &Module| COMPONENTS.iter().find(|row| row.0 == module.stage);
    let locations = |components| options.resources.count(components) / 4;
    let inputs =
        consumer.and_then(|module| row(module)?.1).map_or(options.resources.count(Limit::MaxVaryingVectors), locations);
    varyings::Room { inputs, outputs: row(producer).map_or(inputs, |row| locations(row.2).max(inputs)) }
}

/// Varyings that cannot be made to fit are an error only in a context, whose limits are then a real device's.
fn pack_varyings(modules: &mut [&mut Module], options: &Options, linkage: &Linkage<'_>) -> Result<(), Failure> {
    // Otherwise the last stage's outputs may be for a shader that is not here.
    let only_captures = !linkage.options.separable && !linkage.options.transform_feedback.is_empty();
    for at in 0..modules.len() {
        let (producer, mut consumer) = with_next(modules, at);
        if !producer.stage.is_in(FEEDING) || consumer.is_none() && !only_captures {
            continue;
        }
        if let Some(consumer) = consumer.as_deref_mut().filter(|_| linkage.state.is_some()) {
            varyings::drop_unfed_inputs(producer, consumer);
        }
        // Vulkan has one space of locations for the varyings of a patch and those of its vertices, and TGSI two.
        let numbers_patches_apart = options.backend == Backend::Tgsi && producer.stage == Stage::TessControl;
        let room = room_between(producer, consumer.as_deref(), options);
        if !varyings::pack(producer, consumer.as_deref_mut(), room) && options.api.is_some() && !numbers_patches_apart {
            let noun = producer.stage.noun();
            let message =
                format!("the {noun} shader's outputs cannot be packed within the location limit of {}", room.inputs);
            return Err((at, Unsupported { message, span: Span::default() }));
        }
        [Some(producer), consumer].into_iter().flatten().for_each(|module| debug_validate(module, "packing varyings"));
    }
    Ok(())
}
