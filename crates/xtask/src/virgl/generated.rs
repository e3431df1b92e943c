//! Runs generated compute shaders as TGSI, and compares what they leave in their buffers with the interpreter.
//!
//! This is what tests register allocation and the lowering of control flow on more than a few programs.

use anyhow::{Result, anyhow};
use glsl_gen::{Baseline, Outcome, Profile, Program, shrink};
use glsl_opt::{Backend, Compiler, Optimization, Options, PreshaderHome, Source, Stage};

use super::context::{AS_CONSTANTS, AS_STORAGE, Command, Context, stage_number};
use super::server::{self, Slice};

fn profile() -> Profile {
    let mut profile = Profile::PORTABLE;
    (profile.sized_types, profile.vulkan) = (false, false);
    profile
}

/// Odd seeds are optimized, half of them with a preshader, and even ones are not.
fn options(program: &Program, seed: u64) -> Options {
    let mut options = program.options();
    options.backend = Backend::Tgsi;
    options.optimization = if seed.is_multiple_of(2) { Optimization::None } else { Optimization::Speed };
    options.preshader = (seed % 4 == 3).then_some(PreshaderHome::LooseUniforms);
    options
}

pub fn check(seed: u64) -> Result<()> {
    compare(&Program::from_seed(profile(), seed), seed)
}

/// The smallest program found that fails, from a seed that does.
pub fn shrunk(seed: u64) -> Program {
    shrink(profile(), seed, |program| compare(program, seed).is_err())
}

fn compare(program: &Program, seed: u64) -> Result<()> {
    let baseline = Baseline::new(program).map_err(|failure| anyhow!("{failure}"))?;
    let outcome = Outcome::from_buffers(program, &execute(program, options(program, seed))?);
    baseline.outcome().difference(&outcome).map_or(Ok(()), |how| Err(anyhow!("by the interpreter, {how}")))
}

/// What each buffer holds after the program has run. They are bound as its reflection says.
fn execute(program: &Program, options: Options) -> Result<Vec<Vec<u8>>> {
    let shader = Compiler::new(options).compile(&Source::new("generated.comp", program.source()))?;
    let (text, reflection) = (shader.to_tgsi()?, shader.reflect_tgsi()?);
    let reflection = reflection.stage(Stage::Compute).ok_or_else(|| anyhow!("the reflection lacks its stage"))?;
    let mut constants = Vec::new();
    program.run_preshader(&shader, &mut constants)?;
    server::with_server(|connection| {
        let (mut context, stage) = (Context::new(connection), stage_number(Stage::Compute));
        context.shader(Stage::Compute, &text, reflection.shared_size)?;
        if !constants.is_empty() {
            let words = constants.as_chunks().0.iter().copied().map(u32::from_ne_bytes);
            context.command(Command::Constants, &Vec::from_iter([stage, 0].into_iter().chain(words)))?;
        }
        let mut slices = Vec::new();
        for buffer in program.buffers() {
            let mut words: Vec<_> = buffer.bytes.as_chunks().0.iter().copied().map(u32::from_ne_bytes).collect();
            let (uses, command) = if buffer.is_uniform {
                words.resize(words.len().next_multiple_of(4), 0);
                (AS_CONSTANTS, Command::UniformBuffer)
            } else {
                (AS_STORAGE, Command::Buffers)
            };
            let (resource, size) = (context.buffer(uses, &words)?, 4 * words.len() as u32);
            let blocks = reflection.blocks.iter().filter(|block| block.binding == Some(buffer.binding));
            for register in blocks.filter_map(|block| block.register) {
                context.command(command, &[stage, register, 0, size, resource])?;
            }
            slices.push(Slice { resource, level: 0, z: 0, size: [size, 1] });
        }
        context.dispatch(1)?;
        slices.into_iter().map(|slice| context.connection.read(slice, slice.size[0])).collect()
    })
}
