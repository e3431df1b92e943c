//! Optimizing across the stages of a linked program keeps its meaning, also when it is written as GLSL.

use glsl_gen::{Baseline, Failure, Program};
use glsl_opt::{Backend, Shader};

use crate::compiler::check_as_glsl;
use crate::{EDGE, EXACT, holds};

fn links(program: &Program) -> Result<(), Failure> {
    if program.shaders().count() == 1 {
        return Ok(());
    }
    let baseline = Baseline::new(program)?;
    for backend in [Backend::Spirv, Backend::Glsl] {
        let mut options = program.options();
        options.backend = backend;
        let mut linked = program.link(options)?;
        linked.optimize();
        match backend {
            Backend::Glsl => check_as_glsl(program, &baseline, linked.shaders())?,
            _ => baseline.check_all(&Vec::from_iter(linked.shaders().iter().map(Shader::ir)))?,
        }
    }
    Ok(())
}

/// About one program in six is linked.
#[test]
fn linked_programs_keep_their_meaning() {
    holds(EDGE, 500, links);
    holds(EXACT, 500, links);
}
