//! What the fuzz targets share.

use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Options, Shader, Source, Target};

/// A compiler for either API, whose limits keep each input quick.
pub fn compiler() -> Compiler {
    let mut options = Options::default();
    options.target = Target::Detect;
    options.limits.macro_tokens = 1 << 14;
    Compiler::new(options)
}

/// Takes an accepted shader through every later stage. Each may refuse it, but none may panic or spoil the IR.
pub fn exercise(mut shader: Shader) {
    drop(shader.run(Inputs::default().set_seed(0).set_fuel(10_000)));
    write_everything(&shader);
    shader.optimize();
    write_everything(&shader);
}

fn write_everything(shader: &Shader) {
    assert_eq!(shader.ir().validate(), Ok(()));
    let printed = shader.to_ir_text();
    compiler().parse_ir(&Source::new("printed.ir", &printed)).unwrap_or_else(|error| panic!("{error} in\n{printed}"));
    drop((shader.to_spirv(), shader.to_glsl(), shader.to_tgsi(), shader.reflect()));
}
