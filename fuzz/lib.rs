//! What the fuzz targets share.

use glsl_opt::ir::{interpret, text, validate};
use glsl_opt::{Compiler, Options, Shader, Target};

/// A compiler for either API, whose limits keep each input quick.
pub fn compiler() -> Compiler {
    let mut options = Options::default();
    options.target = Target::Detect;
    options.limits.macro_tokens = 1 << 14;
    Compiler::new(options)
}

/// Takes an accepted shader through every later stage. Each may refuse it, but none may panic or spoil the IR.
pub fn exercise(mut shader: Shader) {
    let mut inputs = interpret::Inputs::default();
    (inputs.seed, inputs.fuel) = (Some(0), 10_000);
    drop(interpret::run(shader.ir(), &inputs));
    write_everything(&shader);
    shader.optimize();
    write_everything(&shader);
}

fn write_everything(shader: &Shader) {
    assert_eq!(validate::validate(shader.ir()), Ok(()));
    let printed = shader.to_ir_text();
    let parsed = text::parse(&printed).unwrap_or_else(|error| panic!("{error} in\n{printed}"));
    assert_eq!(validate::validate(&parsed), Ok(()), "in\n{printed}");
    drop((shader.to_spirv(), shader.to_glsl(), shader.to_tgsi(), shader.reflect()));
}
