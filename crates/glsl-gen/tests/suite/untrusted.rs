//! With zero-initialization and robust access, no run depends on an unset value or on an index out of range.

use std::cell::Cell;

use glsl_gen::{Baseline, Failure, Profile, Program};
use glsl_opt::{Backend, Compiler, Options, Shader, Source};

use crate::compiler::optimizes;
use crate::{EDGE, holds};

fn untrusted() -> Profile {
    let mut profile = EDGE;
    profile.untrusted = true;
    // An array without a size that a reference leads to cannot be clamped.
    profile.references = false;
    // The check of linked stages lets an unset output spoil a result.
    profile.linked = false;
    profile
}

fn compile(program: &Program, text: &str, options: Options) -> Result<Shader, Failure> {
    let name = format!("generated.{}", program.file_ending());
    Ok(Compiler::new(options).check(&Source::new(&name, text))?.into_shader()?)
}

/// A [`Baseline`] fails on a run that is undefined, and so does each check against it.
#[test]
fn a_hardened_program_is_defined_before_and_after_optimizing() {
    holds(untrusted(), 150, |program| {
        let baseline = Baseline::new(program)?;
        let mut trusting = program.options();
        (trusting.zero_initialize, trusting.robust_access) = (false, false);
        for backend in [Backend::Spirv, Backend::Glsl] {
            let mut options = program.options();
            options.backend = backend;
            let mut shader = compile(program, program.source(), options)?;
            shader.optimize();
            baseline.check(shader.ir())?;
            if backend == Backend::Glsl {
                baseline.check(compile(program, &shader.to_glsl()?, trusting.clone())?.ir())?;
            }
        }
        Ok(())
    });
}

#[test]
fn optimizing_across_stages_keeps_the_zeros() {
    let mut profile = untrusted();
    profile.linked = true;
    holds(profile, 300, |program| if program.shaders().count() > 1 { optimizes(program) } else { Ok(()) });
}

#[test]
fn without_either_option_many_programs_are_undefined() {
    let (programs, unset, out_of_range) = (Cell::new(0), Cell::new(0), Cell::new(0));
    holds(untrusted(), 50, |program| {
        let baseline = Baseline::new(program)?;
        programs.set(programs.get() + 1);
        for (zero_initialize, robust_access, count) in [(false, true, &unset), (true, false, &out_of_range)] {
            let mut options = program.options();
            (options.zero_initialize, options.robust_access) = (zero_initialize, robust_access);
            let verdict = baseline.check(compile(program, program.source(), options)?.ir());
            count.set(count.get() + u32::from(matches!(verdict, Err(Failure::Undefined(_)))));
        }
        Ok(())
    });
    let least = programs.get() / 5;
    assert!(unset.get() >= least && out_of_range.get() >= least, "{unset:?} and {out_of_range:?} of {programs:?}");
}

#[test]
fn hardening_leaves_a_defined_program_its_meaning() {
    let mut profile = untrusted();
    profile.untrusted = false;
    holds(profile, 100, |program| {
        let mut options = program.options();
        (options.zero_initialize, options.robust_access) = (true, true);
        Baseline::new(program)?.check(compile(program, program.source(), options)?.ir())
    });
}
