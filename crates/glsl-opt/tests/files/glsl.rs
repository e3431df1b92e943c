//! The GLSL writer.

use file_tests::{Case, Suite};
use glsl_opt::{Backend, Compiler, Optimization, Options, Source, Target};

use crate::source;

/// `optimize` is a file's setting of that name.
fn compiler(optimize: Option<&str>) -> Compiler {
    let mut options = Options::default();
    options.target = Target::Detect;
    options.optimization = if optimize.is_some() { Optimization::Speed } else { Optimization::None };
    options.backend = if optimize == Some("for SPIR-V") { Backend::Spirv } else { Backend::Glsl };
    Compiler::new(options)
}

/// A file is GLSL or IR, and is optimized only if it has an `// optimize:` line. Its output must compile again.
fn written(case: &Case) -> Result<String, String> {
    let compiler = compiler(case.setting("optimize"));
    let shader = if case.is_ir() { compiler.parse_ir(&source(case)) } else { compiler.compile(&source(case)) };
    let shader = shader.unwrap_or_else(|error| panic!("{error}"));
    let text = shader.to_glsl().map_err(|error| format!("error: {}", error.diagnostics()[0].message))?;
    if let Err(error) = compiler.compile(&Source::new(&case.name, &text).with_stage(shader.stage())) {
        panic!("the output does not compile: {error}\n{text}");
    }
    Ok(text)
}

pub fn register(suite: &mut Suite) {
    suite.outputs("glsl", written);
}
