//! Where the built-ins exist, what they demand of their arguments, and the IR that they become.

use glsl_opt::{Compiler, Error, Options, ShaderObject, Target};

use crate::golden::{Case, check_diagnostics, check_outputs};

fn check(case: &Case) -> Result<ShaderObject, Error> {
    let mut options = Options::default();
    options.target = if case.setting("target") == Some("vulkan") { Target::Vulkan1_1 } else { Target::OpenGl };
    Compiler::new(options).check(&case.source())
}

#[test]
fn errors_are_where_the_files_say() {
    check_diagnostics("builtins/errors", |case| check(case).unwrap_err().diagnostics().to_vec());
}

#[test]
fn calls_become_operations_and_intrinsics() {
    check_outputs("builtins/calls", |case| {
        check(case).and_then(ShaderObject::into_shader).unwrap_or_else(|error| panic!("{error}")).to_ir_text()
    });
}
