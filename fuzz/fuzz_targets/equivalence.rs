//! Any bytes as the generator's choices: the optimizer must keep the meaning of the program that they make.

#![no_main]

use glsl_gen::{Baseline, Failure, Profile, Program};

fn optimizes(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let mut shader = baseline.shader().clone();
    shader.optimize();
    baseline.check(shader.ir())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((first, choices)) = bytes.split_first() else { return };
    let program = Program::from_bytes(if first & 1 == 0 { Profile::EDGE } else { Profile::EXACT }, choices);
    if let Err(failure) = optimizes(&program) {
        panic!("{failure}\n{program}");
    }
});
