//! `--run`: one invocation of a shader, or a group of them, in the IR's interpreter.

use glsl_opt::ir::{Group, Inputs, Outcome};
use glsl_opt::{Error, Shader};

use crate::arguments::Arguments;
use crate::report::Failure;

pub fn inputs(shader: &Shader, arguments: &Arguments) -> Result<Inputs, Failure> {
    let mut inputs = Inputs::default();
    inputs.set_narrow_mediump(arguments.narrow_mediump);
    for assignment in &arguments.input {
        inputs.assign(shader, assignment).map_err(|error| Failure::Usage(message(&error)))?;
    }
    Ok(inputs)
}

pub fn outputs(shader: &Shader, inputs: &Inputs, subgroup_size: Option<u32>) -> Result<String, Failure> {
    let printed = match subgroup_size {
        None => shader.run(inputs).map(|outcome| format!("{outcome}{}", place_of_undefined(&outcome))),
        Some(size) => {
            let outcome = shader.run_group(inputs, Group::default().set_subgroup_size(size));
            outcome.map(|outcome| format!("{outcome}{}", place_of_undefined(outcome.common())))
        }
    };
    printed.map_err(|error| Failure::Run(message(&error)))
}

fn place_of_undefined(outcome: &Outcome) -> String {
    let place = outcome.undefined().and_then(|undefined| undefined.location.as_ref());
    place.map(|at| format!("  at {}:{}:{}\n", at.file.escape_debug(), at.line, at.column)).unwrap_or_default()
}

fn message(error: &Error) -> String {
    error.diagnostics()[0].message.clone()
}
