//! `--run`: one invocation of a shader, in the IR's interpreter.

use glsl_opt::ir::Inputs;
use glsl_opt::{Error, Shader};

use crate::report::Failure;

pub fn inputs(shader: &Shader, assignments: &[String]) -> Result<Inputs, Failure> {
    let mut inputs = Inputs::default();
    for assignment in assignments {
        inputs.assign(shader, assignment).map_err(|error| Failure::Usage(message(&error)))?;
    }
    Ok(inputs)
}

pub fn outputs(shader: &Shader, inputs: &Inputs) -> Result<String, Failure> {
    let outcome = shader.run(inputs).map_err(|error| Failure::Run(message(&error)))?;
    let place = outcome.undefined().and_then(|undefined| undefined.location.as_ref());
    let place = place.map(|at| format!("  at {}:{}:{}\n", at.file.escape_debug(), at.line, at.column));
    Ok(format!("{outcome}{}", place.unwrap_or_default()))
}

fn message(error: &Error) -> String {
    error.diagnostics()[0].message.clone()
}
