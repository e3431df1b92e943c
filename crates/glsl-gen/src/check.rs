//! The equivalence check: a program must mean the same after a transformation as before it.

use std::fmt;

use glsl_ir::interpret::{Access, Inputs, Mediump};
use glsl_ir::validate;
use glsl_opt::ir::Module;
use glsl_opt::{Compiler, LinkOptions, Options, Shader, Source};

use crate::generate::{INVARIANT_OUTPUT, UNRELATED};
use crate::run::{Run, inputs};
use crate::{Outcome, Program};

/// Why a check failed. Each variant holds the details as text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Failure {
    /// The compiler refused a valid program.
    Refused(String),
    /// The IR is not valid.
    InvalidIr(String),
    /// The run did not end, or depended on something undefined.
    Undefined(String),
    /// The run gave another outcome, or touched other memory.
    Differs(String),
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Refused(why) => write!(f, "the program is refused: {why}"),
            Failure::InvalidIr(why) => write!(f, "the IR is not valid: {why}"),
            Failure::Undefined(why) => write!(f, "the run is undefined: {why}"),
            Failure::Differs(how) => write!(f, "the outcome differs: {how}"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<glsl_opt::Error> for Failure {
    fn from(error: glsl_opt::Error) -> Self {
        Failure::Refused(error.to_string())
    }
}

/// Checks that a pass, as [`Shader::transform`] takes it, leaves valid IR that means what the program does. The
/// program's [`Profile`](crate::Profile) says what counts as its meaning. Of linked shaders, the pass gets the last.
///
/// # Errors
/// If it does not.
pub fn check_pass(
    program: &Program,
    pass: impl FnOnce(&mut Module) -> Result<(), glsl_opt::Error>,
) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let mut module = baseline.shader().ir().clone();
    pass(&mut module).map_err(|error| Failure::InvalidIr(error.to_string()))?;
    baseline.check(&module)
}

/// Checks that an `invariant` position is computed alike with and without code that has no part in it, as in a depth
/// pass and a colour pass. `compile` gets the shader unoptimized, with leave to rewrite floats as GLSL allows.
/// A program that is no such [vertex shader](crate::Profile::invariance) passes.
///
/// # Errors
/// If any bit of the position differs, on a GPU whose functions round otherwise than folding does.
pub fn check_invariance(
    program: &Program,
    compile: impl Fn(Shader) -> Result<Shader, glsl_opt::Error>,
) -> Result<(), Failure> {
    if !program.source.contains(UNRELATED) {
        return Ok(());
    }
    let mut inputs = inputs(program);
    (inputs.approximates, inputs.trusts_folding) = (true, true);
    let mut options = program.options();
    options.strict_float = false;
    let position = |options: &Options| {
        let shader = compile(compile_alone(program, options.clone())?)?;
        let mut outcome = run(program, &[shader.ir()], &inputs)?.outcome;
        outcome.outputs.retain(|output| output.name == INVARIANT_OUTPUT);
        Ok::<_, Failure>(outcome)
    };
    let (alone, among_others) = (position(&options)?, position(options.define(UNRELATED, "1"))?);
    alone.difference(&among_others).map_or(Ok(()), |how| Err(Failure::Differs(format!("with {UNRELATED}, {how}"))))
}

fn compile_alone(program: &Program, options: Options) -> Result<Shader, glsl_opt::Error> {
    let name = format!("generated.{}", program.file_ending());
    Compiler::new(options).check(&Source::new(&name, &program.source))?.into_shader()
}

impl Program {
    /// Compiles and links its shaders, without optimizing them.
    ///
    /// # Errors
    /// If the compiler refuses them under these options.
    pub fn link(&self, options: Options) -> Result<glsl_opt::Program, glsl_opt::Error> {
        let compiler = Compiler::new(options);
        let check = |(ending, text)| compiler.check(&Source::new(&format!("generated.{ending}"), text));
        compiler.link(self.shaders().map(check).collect::<Result<Vec<_>, _>>()?, &LinkOptions::default())
    }
}

/// A program's unoptimized IR and its meaning, to hold any number of transformed modules against.
#[derive(Clone, Debug)]
pub struct Baseline<'a> {
    program: &'a Program,
    inputs: Inputs,
    shaders: Vec<Shader>,
    run: Run,
    /// The part of the outcome that is the same however wide `mediump` is, unless a branch depends on that.
    at_any_precision: Option<Outcome>,
}

impl<'a> Baseline<'a> {
    /// Compiles a program without optimizing it, and interprets it.
    ///
    /// # Errors
    /// If the generator, the front end or the interpreter has a fault.
    pub fn new(program: &'a Program) -> Result<Self, Failure> {
        let shaders = match program.producers[..] {
            [] => vec![compile_alone(program, program.options())?],
            _ => program.link(program.options())?.into_shaders(),
        };
        let (mut inputs, modules) = (inputs(program), Vec::from_iter(shaders.iter().map(Shader::ir)));
        let whole = defined_run(program, &modules, &inputs)?;
        let mut at_any_precision = None;
        if program.profile.precisions && program.is_es {
            inputs.mediump = Mediump::Either;
            let either = run(program, &modules, &inputs)?;
            let is_spoiled = |name: &&String| {
                either.outcome.outputs.iter().any(|it| it.name == **name && it.numbers.contains(&None))
            };
            if let Some(name) = program.certain.iter().find(is_spoiled) {
                return Err(Failure::Differs(format!("{name} is less precise than GLSL ES says")));
            }
            at_any_precision = Some(either.outcome).filter(|_| !either.is_derailed);
            inputs.mediump = Mediump::Wide;
        }
        Ok(Baseline { program, inputs, shaders, run: whole, at_any_precision })
    }

    /// The shader, compiled under [`Program::options`] but not yet optimized. Of linked shaders it is the last.
    pub fn shader(&self) -> &Shader {
        self.shaders.last().expect("a program has a shader")
    }

    /// All of its shaders, in the order of the pipeline.
    pub fn shaders(&self) -> &[Shader] {
        &self.shaders
    }

    /// What the program should give.
    pub fn outcome(&self) -> &Outcome {
        &self.run.outcome
    }

    /// Checks that a module is valid, and that the program means the same with it in the place of its stage.
    ///
    /// # Errors
    /// If it is not, or does not.
    pub fn check(&self, module: &Module) -> Result<(), Failure> {
        let replaced =
            self.shaders.iter().position(|it| it.stage() == module.stage()).unwrap_or(self.shaders.len() - 1);
        let mut modules = Vec::from_iter(self.shaders.iter().map(Shader::ir));
        modules[replaced] = module;
        self.check_all(&modules)
    }

    /// The same with all stages replaced, as after optimizing across them.
    ///
    /// # Errors
    /// If a module is not valid, or the program means something else.
    ///
    /// # Panics
    /// If there is not one module for each of its shaders.
    pub fn check_all(&self, modules: &[&Module]) -> Result<(), Failure> {
        assert_eq!(modules.len(), self.shaders.len(), "a module for each stage");
        let actual = defined_run(self.program, modules, &self.inputs)?;
        let difference = self.run.outcome.difference(&actual.outcome).or_else(|| self.other_memory(&actual));
        difference.map_or(Ok(()), |how| Err(Failure::Differs(how)))?;
        let Some(expected) = &self.at_any_precision else { return Ok(()) };
        let mut inputs = self.inputs.clone();
        inputs.mediump = Mediump::Narrow;
        let difference = expected.difference(&run(self.program, modules, &inputs)?.outcome);
        difference.map_or(Ok(()), |how| Err(Failure::Differs(format!("with mediump in 16 bits, {how}"))))
    }

    /// The same for shaders that may have preshaders, which run first: on the CPU, and as compute shaders.
    ///
    /// # Errors
    /// If the program means something else, or a preshader reads a block that it does not.
    ///
    /// # Panics
    /// If there is not one for each of its shaders.
    #[doc(hidden)]
    pub fn check_with_preshaders(&self, shaders: &[Shader]) -> Result<(), Failure> {
        let mut with_results = self.clone();
        for shader in shaders {
            let Some(layout) = shader.preshader().map(glsl_opt::Preshader::layout) else { continue };
            let mut blocks = layout.reads.iter().map(|read| &read.name).filter(|name| !name.is_empty());
            // No preshader can know that a draw will not reach its stage.
            let has_run = self.run.stages.contains(&shader.ir().internal.stage);
            if let Some(name) = blocks.find(|&name| has_run && !self.run.descriptors.contains(name)) {
                return Err(Failure::Differs(format!("its preshader reads {name}, which need not be bound")));
            }
            crate::preshader::supply_results(self.program, shader, &mut with_results.inputs)?;
            with_results.run.descriptors.insert(layout.results.name.clone());
        }
        with_results.check_all(&Vec::from_iter(shaders.iter().map(Shader::ir)))
    }

    /// How a run differs in what it touches, as far as the profile asks.
    fn other_memory(&self, actual: &Run) -> Option<String> {
        let (profile, expected) = (self.program.profile, &self.run);
        if profile.invocations && expected.runs_per_sample != actual.runs_per_sample {
            return Some(format!(
                "it should {}run for each sample",
                if expected.runs_per_sample { "" } else { "not " }
            ));
        }
        if profile.descriptor_arrays
            && let Some(name) = actual.descriptors.difference(&expected.descriptors).next()
        {
            return Some(format!("it uses {name}, which need not be bound"));
        }
        let counts =
            |access: &&Access| profile.waits && (access.is_volatile || self.program.signals.contains(&access.name));
        let Access { invocation, name, is_write, .. } =
            expected.accesses.symmetric_difference(&actual.accesses).find(counts)?;
        Some(format!(
            "invocation {invocation} {} {name} in only one of the runs",
            if *is_write { "writes" } else { "reads" }
        ))
    }
}

fn run(program: &Program, modules: &[&Module], inputs: &Inputs) -> Result<Run, Failure> {
    let modules = Vec::from_iter(modules.iter().map(|module| &module.internal));
    // The run at full precision has come first.
    for module in modules.iter().filter(|_| inputs.mediump == Mediump::Wide) {
        validate::validate(module).map_err(|errors| Failure::InvalidIr(errors[0].message.clone()))?;
    }
    Run::new(program, &modules, inputs)
}

/// A stage may pass on an output that it has not written, which spoils only some results of the next.
fn defined_run(program: &Program, modules: &[&Module], inputs: &Inputs) -> Result<Run, Failure> {
    let run = run(program, modules, inputs)?;
    match run.undefined {
        Some(undefined) if run.is_derailed || program.producers.is_empty() => {
            Err(Failure::Undefined(undefined.to_string()))
        }
        _ => Ok(run),
    }
}
