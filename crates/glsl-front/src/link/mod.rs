//! The linker: from checked shaders to one module a stage, or to the errors that `glLinkProgram` would give.
//!
//! It merges the shaders of each stage, settles what a single shader leaves open (layouts, array sizes), matches
//! uniforms and varyings between the stages, and then assigns locations and bindings. Each step reports all that it
//! finds, and the next runs only if it found nothing.

mod compare;
mod feedback;
mod import;
mod locations;
mod merge;
mod modes;
mod pipeline;
mod program;
mod resources;
mod shader;
mod sizes;
mod stage;
mod subroutines;
mod uniforms;
mod varyings;
mod vectors;

use glsl_ir::Module;
use glsl_syntax::{Code, Diagnostic, Span};

pub use self::pipeline::{check_pipeline, join};
use self::shader::Shader;
use crate::{Limits, Unit};

/// What the application tells the linker.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Whether the first and the last stage may meet those of another program.
    pub separable: bool,
    /// Whether inputs, outputs and loose uniforms that have no location get one.
    pub assign_locations: bool,
    /// Whether resources that have no binding get one.
    pub assign_bindings: bool,
    /// Names and locations, as given to `glBindAttribLocation`. A location in the source wins.
    pub attribute_locations: Vec<(String, u32)>,
    /// Names, locations and indices, as given to `glBindFragDataLocationIndexed`. A location in the source wins.
    pub fragment_outputs: Vec<(String, u32, u32)>,
    /// The outputs to capture, as given to `glTransformFeedbackVaryings`.
    pub transform_feedback: Vec<String>,
    /// Whether each of those goes to a buffer of its own.
    pub separate_feedback: bool,
}

/// One stage of a linked program.
#[derive(Clone, Debug)]
pub struct Linked {
    /// Its IR.
    pub module: Module,
    /// The shader that has its `main`, to whose source its spans refer. Code from other shaders has no spans.
    pub shader: usize,
}

/// A reason why shaders do not link.
#[derive(Clone, Debug)]
pub struct Error {
    /// The position of the shader that it is about, unless it is about the whole program.
    pub shader: Option<usize>,
    /// What is wrong, and where in that shader.
    pub diagnostic: Diagnostic,
}

/// The errors of one step.
#[derive(Default)]
struct Errors(Vec<Error>);

impl Errors {
    #[cold]
    fn in_program(&mut self, message: impl Into<String>) {
        self.0.push(Error { shader: None, diagnostic: Diagnostic::new(Code::Link, Span::NONE, message) });
    }

    #[cold]
    fn at(&mut self, shader: &Shader, span: glsl_ir::Span, message: impl Into<String>) {
        let diagnostic = Diagnostic::new(Code::Link, Span::new(span.start, span.end), message);
        self.0.push(Error { shader: Some(shader.position), diagnostic });
    }

    #[cold]
    fn in_shader(&mut self, shader: &Shader, message: impl Into<String>) {
        self.at(shader, glsl_ir::Span::default(), message);
    }

    /// `complaint` is the rest of a sentence that starts with the variable's name.
    #[cold]
    fn about(&mut self, shader: &Shader, variable: glsl_ir::VarId, complaint: impl std::fmt::Display) {
        self.at(shader, shader.module()[variable].span, format!("{} {complaint}", shader.describe(variable)));
    }

    /// Reports a variable, if the context refuses what it does.
    #[cold]
    fn restrict(&mut self, shader: &Shader, variable: glsl_ir::VarId, restriction: &glsl_dialect::Restriction) {
        if let Some(message) = shader.refusal(restriction) {
            self.at(shader, shader.module()[variable].span, format!("{}: {message}", shader.describe(variable)));
        }
    }

    /// Gives `code` to the errors that `step` reports.
    fn with_code(&mut self, code: Code, step: impl FnOnce(&mut Self)) {
        let earlier = self.0.len();
        step(self);
        self.0[earlier..].iter_mut().for_each(|error| error.diagnostic.code = code);
    }

    fn stop_if_any(&mut self) -> Result<(), Vec<Error>> {
        if self.0.is_empty() { Ok(()) } else { Err(std::mem::take(&mut self.0)) }
    }
}

/// Links a program. The stages come in the order of the pipeline.
pub fn link(units: Vec<Unit>, options: &Options, limits: &Limits) -> Result<Vec<Linked>, Vec<Error>> {
    let errors = &mut Errors::default();
    let shaders: Vec<Shader> =
        units.into_iter().enumerate().map(|(position, unit)| Shader { position, unit }).collect();
    program::check_members(&shaders, options, errors);
    errors.stop_if_any()?;
    let mut stages = merge::by_stage(shaders, errors);
    errors.stop_if_any()?;
    link_stages(&mut stages, options, options.separable, limits, errors)?;
    program::check_built_ins(&stages, errors);
    program::check_attribute_names(&stages, errors);
    errors.with_code(Code::Limit, |errors| vectors::check(&stages, limits, errors));
    errors.stop_if_any()?;
    errors.with_code(Code::Limit, |errors| resources::check(&stages, limits, errors));
    errors.stop_if_any()?;
    Ok(stages.into_iter().map(|stage| Linked { module: stage.unit.module, shader: stage.position }).collect())
}

/// Makes one shader ready to be written out. It is separable, and no rule or limit of a whole program applies.
pub fn link_alone(unit: Unit, options: &Options, limits: &Limits) -> Result<Module, Vec<Error>> {
    let mut shader = Shader { position: 0, unit };
    link_stages(std::slice::from_mut(&mut shader), options, true, limits, &mut Errors::default())?;
    Ok(shader.unit.module)
}

fn link_stages(
    stages: &mut [Shader],
    options: &Options,
    separable: bool,
    limits: &Limits,
    errors: &mut Errors,
) -> Result<(), Vec<Error>> {
    stages.iter_mut().for_each(|stage| subroutines::link(stage, limits, errors));
    errors.stop_if_any()?;
    for stage in &mut *stages {
        stage::check_functions(stage, errors);
        modes::check_complete(stage, errors);
        stage::drop_idle_colors(stage);
    }
    errors.stop_if_any()?;
    let shared = uniforms::group(stages, options);
    sizes::settle(stages, &shared, errors);
    stages.iter().for_each(|stage| stage::check_outputs(stage, limits, errors));
    errors.stop_if_any()?;
    uniforms::unify(stages, &shared, errors);
    uniforms::check_counters(stages, &shared, errors);
    let pairs: Vec<_> = stages.windows(2).map(|pair| varyings::pair(&pair[0], &pair[1], errors)).collect();
    if separable {
        stages.windows(2).for_each(|pair| varyings::check_redeclared(&pair[0], &pair[1], errors));
    }
    feedback::mark_captured(stages, options, limits, errors);
    errors.stop_if_any()?;
    locations::assign(stages, &pairs, options, separable, errors);
    uniforms::assign(stages, &shared, options, errors);
    errors.stop_if_any()
}
