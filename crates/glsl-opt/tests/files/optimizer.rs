//! What the optimizer makes of GLSL, as the front end hands it over. Both levels must give the same outcomes.
//!
//! A file follows OpenGL's rules. Its floats must be such that no rewrite changes how they round.

use file_tests::{Case, Suite};
use glsl_opt::ir::Inputs;
use glsl_opt::{Compiler, Error, Optimization, Options, Shader, Target};

use crate::source;

const SEEDS: u64 = 32;

fn compile(case: &Case, optimization: Optimization) -> Result<Shader, Error> {
    let mut options = Options::default();
    (options.target, options.optimization) = (Target::OpenGl, optimization);
    Compiler::new(options).compile(&source(case))
}

fn optimized_ir(case: &Case) -> Result<String, Error> {
    let (before, after) = (compile(case, Optimization::None)?, compile(case, Optimization::Speed)?);
    for seed in 0..SEEDS {
        let [expected, found] = [&before, &after].map(|shader| shader.run(Inputs::default().set_seed(seed)).unwrap());
        assert!(expected.undefined().is_none(), "with seed {seed}, the file gives\n{expected}");
        assert_eq!(found.to_string(), expected.to_string(), "with seed {seed}");
    }
    Ok(after.to_ir_text())
}

pub fn register(suite: &mut Suite) {
    suite.outputs("optimizer", optimized_ir);
}
