//! A shader and its preshader together mean what the source does.

use std::cell::Cell;

use glsl_gen::{Baseline, Failure, Profile, Program};
use glsl_opt::{Backend, Compiler, PreshaderHome, Shader, Source};

use crate::{EDGE, EXACT, holds};

fn preshaded(program: &Program, backend: Backend, limit: u32) -> Result<Vec<Shader>, Failure> {
    let mut options = program.options();
    options.limits.preshader_bytes = limit;
    options.backend = backend;
    options.preshader =
        Some(if backend == Backend::Tgsi { PreshaderHome::LooseUniforms } else { Program::PRESHADER_BLOCK });
    if program.shaders().count() == 1 {
        let name = format!("generated.{}", program.file_ending());
        return Ok(vec![Compiler::new(options).compile(&Source::new(&name, program.source()))?]);
    }
    let mut linked = program.link(options)?;
    linked.optimize();
    Ok(linked.into_shaders())
}

/// At least `percent` of the programs must get a preshader.
fn keeps_the_meaning(mut profile: Profile, cases: u32, backend: Backend, limit: u32, percent: u32) {
    // Those are OpenGL's, which have no block for the results.
    profile.old_versions &= backend == Backend::Tgsi;
    let (programs, with_one) = (Cell::new(0), Cell::new(0));
    holds(profile, cases, |program| {
        let shaders = preshaded(program, backend, limit)?;
        let mut sizes = shaders.iter().filter_map(Shader::preshader).map(|it| it.layout().results.size).peekable();
        programs.set(programs.get() + 1);
        with_one.set(with_one.get() + u32::from(sizes.peek().is_some()));
        assert!(sizes.all(|size| size <= limit));
        Baseline::new(program)?.check_with_preshaders(&shaders)
    });
    println!("{} of {} programs have a preshader", with_one.get(), programs.get());
    assert!(100 * with_one.get() >= percent * programs.get());
}

#[test]
fn equivalence_with_a_preshader() {
    keeps_the_meaning(EXACT, 400, Backend::Spirv, 1024, 40);
}

#[test]
fn a_preshader_changes_no_bit_of_strict_floats() {
    keeps_the_meaning(EDGE, 200, Backend::Spirv, 1024, 10);
}

#[test]
fn what_is_past_the_limit_stays_in_the_shader() {
    keeps_the_meaning(EXACT, 100, Backend::Spirv, 16, 20);
}

/// TGSI has formulas for many operations, so this takes the programs on which those are exact.
#[test]
fn results_may_join_the_loose_uniforms() {
    let mut profile = EXACT;
    (profile.sized_types, profile.precisions, profile.invocations) = (false, false, false);
    (profile.vulkan, profile.references, profile.subgroups, profile.storage_only) = (false, false, false, false);
    keeps_the_meaning(profile, 200, Backend::Tgsi, 1024, 20);
}
