//! Optimizing across the stages of a linked program keeps its meaning, also when it is written as GLSL.

use glsl_gen::{Baseline, Failure, Program};
use glsl_opt::{Backend, Compiler, DrawState, LinkOptions, Shader, Source, Target};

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

/// The default state changes nothing that a shader computes.
fn survives_its_binary(program: &Program) -> Result<(), Failure> {
    // The oldest versions do not link a vertex shader that leaves its position out.
    let lacks_position = program.shaders().any(|(ending, text)| ending == "vert" && !text.contains("gl_Position"));
    if program.options().target != Target::OpenGl || lacks_position {
        return Ok(());
    }
    let compiler = Compiler::new(program.options());
    let check = |(ending, text)| compiler.check(&Source::new(&format!("generated.{ending}"), text));
    let objects = program.shaders().map(check).collect::<Result<Vec<_>, _>>()?;
    let mut options = LinkOptions::default();
    options.separable = objects.len() == 1;
    let binary = compiler.link_object(objects, &options)?.to_binary();
    let variant = compiler.load_binary(&binary)?.variant(&DrawState::default())?;
    Baseline::new(program)?.check_all(&Vec::from_iter(variant.shaders().iter().map(Shader::ir)))
}

#[test]
fn variants_of_stored_programs_keep_their_meaning() {
    holds(EDGE, 200, survives_its_binary);
}
