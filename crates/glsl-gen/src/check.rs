//! The equivalence check: a program must give the same outcome after a transformation as before it.

use std::fmt;

use glsl_ir::{interpret, validate};
use glsl_opt::ir::Module;
use glsl_opt::{Compiler, Options, Shader, Source, Target};

use crate::number::Number;
use crate::{Floats, Outcome, Program};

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
    /// The run gave another outcome.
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

/// Checks that a pass, as [`Shader::transform`] takes it, leaves valid IR that means what the program does.
///
/// # Errors
/// If it does not.
pub fn check_pass(
    program: &Program,
    pass: impl FnOnce(&mut Module) -> Result<(), glsl_opt::Error>,
) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let mut module = baseline.shader.ir().clone();
    pass(&mut module).map_err(|error| Failure::InvalidIr(error.to_string()))?;
    baseline.check(&module)
}

/// A program's unoptimized IR and its outcome, to hold any number of transformed modules against.
#[derive(Clone, Debug)]
pub struct Baseline<'a> {
    program: &'a Program,
    inputs: interpret::Inputs,
    shader: Shader,
    outcome: Outcome,
}

impl<'a> Baseline<'a> {
    /// Compiles a program without optimizing it, and interprets it.
    ///
    /// # Errors
    /// If the generator, the front end or the interpreter has a fault.
    pub fn new(program: &'a Program) -> Result<Self, Failure> {
        let name = format!("generated.{}", program.file_ending());
        let shader = Compiler::new(program.options()).check(&Source::new(&name, &program.source))?.into_shader()?;
        let inputs = inputs(program);
        let outcome = run(program, shader.ir(), &inputs)?;
        Ok(Baseline { program, inputs, shader, outcome })
    }

    /// The shader, compiled under [`Program::options`] but not yet optimized.
    pub fn shader(&self) -> &Shader {
        &self.shader
    }

    /// What the program should give.
    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    /// Checks that a module is valid and gives the same outcome.
    ///
    /// # Errors
    /// If it is not, or does not.
    pub fn check(&self, module: &Module) -> Result<(), Failure> {
        let outcome = run(self.program, module, &self.inputs)?;
        self.outcome.difference(&outcome).map_or(Ok(()), |how| Err(Failure::Differs(how)))
    }
}

impl Program {
    /// Options under which glsl-opt must keep the program's outcome.
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.target = Target::Vulkan1_1;
        options.strict_float = self.profile.floats == Floats::Edge;
        options
    }
}

fn inputs(program: &Program) -> interpret::Inputs {
    let mut inputs = interpret::Inputs::default();
    let bits = |numbers: &[Number]| numbers.iter().map(|number| number.bits).collect();
    inputs.values.extend(program.inputs.iter().map(|(name, numbers)| (name.clone(), bits(numbers))));
    inputs.buffers.extend(program.buffers.iter().map(|buffer| ((0, buffer.binding), buffer.bytes.clone())));
    inputs.constant_ids.extend(program.specializations.iter().map(|&(id, value)| (id, value.bits)));
    inputs
}

fn run(program: &Program, module: &Module, inputs: &interpret::Inputs) -> Result<Outcome, Failure> {
    validate::validate(&module.internal).map_err(|errors| Failure::InvalidIr(errors[0].message.clone()))?;
    let ran = interpret::run(&module.internal, inputs).map_err(|error| Failure::Undefined(error.to_string()))?;
    if let Some(undefined) = ran.undefined {
        return Err(Failure::Undefined(undefined.to_string()));
    }
    Ok(Outcome::from_run(program, &ran))
}
