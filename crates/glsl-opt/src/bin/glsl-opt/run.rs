//! `--run`: one invocation of a shader, in the IR's interpreter.

use glsl_opt::Shader;
use glsl_opt::ir::interpret::{self, Inputs};

use crate::report::Failure;

pub fn inputs(shader: &Shader, assignments: &[String]) -> Result<Inputs, Failure> {
    let mut inputs = Inputs::default();
    for assignment in assignments {
        inputs.assign(shader.ir(), assignment).map_err(|error| Failure::Usage(error.to_string()))?;
    }
    Ok(inputs)
}

pub fn outputs(shader: &Shader, inputs: &Inputs) -> Result<String, Failure> {
    let outcome = interpret::run(shader.ir(), inputs).map_err(|error| Failure::Run(error.to_string()))?;
    let place = outcome.undefined.as_ref().and_then(|undefined| shader.locate(undefined.span));
    let place = place.map(|at| format!("  at {}:{}:{}\n", at.file.escape_debug(), at.line, at.column));
    Ok(format!("{outcome}{}", place.unwrap_or_default()))
}
