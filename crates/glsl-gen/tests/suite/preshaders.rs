//! A shader and its preshader together mean what the source does.

use std::cell::Cell;

use glsl_gen::{Baseline, Failure, Profile, Program};
use glsl_opt::{Backend, Compiler, PreshaderHome, Shader, Source, Target};

use crate::{EDGE, EXACT, holds};

/// OpenGL's programs are compiled for TGSI, and their results join the loose uniforms.
fn preshaded(program: &Program, limit: Option<u32>) -> Result<Vec<Shader>, Failure> {
    let mut options = program.options();
    options.limits.preshader_bytes = limit.unwrap_or(options.limits.preshader_bytes);
    options.preshader = Some(Program::PRESHADER_BLOCK);
    if options.target == Target::OpenGl {
        (options.preshader, options.backend) = (Some(PreshaderHome::LooseUniforms), Backend::Tgsi);
    }
    if program.shaders().count() == 1 {
        let name = format!("generated.{}", program.file_ending());
        return Ok(vec![Compiler::new(options).compile(&Source::new(&name, program.source()))?]);
    }
    let mut linked = program.link(options)?;
    linked.optimize();
    Ok(linked.into_shaders())
}

/// At least `percent` of the programs must get a preshader.
fn keeps_the_meaning(profile: Profile, cases: u32, limit: Option<u32>, percent: u32) {
    let (programs, with_one) = (Cell::new(0), Cell::new(0));
    holds(profile, cases, |program| {
        let shaders = preshaded(program, limit)?;
        let mut sizes = shaders.iter().filter_map(Shader::preshader).map(|it| it.layout().results.size).peekable();
        programs.set(programs.get() + 1);
        with_one.set(with_one.get() + u32::from(sizes.peek().is_some()));
        assert!(sizes.all(|size| size <= limit.unwrap_or(1024)));
        Baseline::new(program)?.check_with_preshaders(&shaders)
    });
    println!("{} of {} programs have a preshader", with_one.get(), programs.get());
    assert!(100 * with_one.get() >= percent * programs.get());
}

#[test]
fn equivalence_with_a_preshader() {
    keeps_the_meaning(EXACT, 500, None, 40);
}

#[test]
fn a_preshader_changes_no_bit_of_strict_floats() {
    keeps_the_meaning(EDGE, 200, None, 10);
}

#[test]
fn what_is_past_the_limit_stays_in_the_shader() {
    keeps_the_meaning(EXACT, 100, Some(16), 30);
}
