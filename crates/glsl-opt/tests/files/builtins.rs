//! Where the built-ins exist, what they demand of their arguments, and the IR that they become.

use file_tests::{Case, Suite, Wording};
use glsl_opt::{Compiler, Error, Options, ShaderObject, Target};

use crate::{messages, source};

fn check(case: &Case) -> Result<ShaderObject, Error> {
    let mut options = Options::default();
    options.target = if case.setting("target") == Some("vulkan") { Target::Vulkan1_1 } else { Target::OpenGl };
    Compiler::new(options).check(&source(case))
}

pub fn register(suite: &mut Suite) {
    suite.messages("builtins/errors", Wording::Excerpt, |case| messages(check(case).unwrap_err().diagnostics()));
    suite.outputs("builtins/calls", |case| check(case)?.into_shader().map(|shader| shader.to_ir_text()));
}
