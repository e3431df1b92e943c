//! Generated compute shaders on lavapipe.

use anyhow::Result;
use ash::vk;
use glsl_gen::{Outcome, Profile, Program};

use crate::lavapipe::{Buffer, Job, Lavapipe};
use crate::tools::{GLSLANG, SPIRV_VAL, read_spirv};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many programs to run.
    #[arg(long, default_value_t = 200)]
    count: u64,
    /// The seed of the first program. The others follow it.
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let lavapipe = Lavapipe::new()?;
    let folder = tempfile::tempdir()?;
    let (source, module) = (folder.path().join("a.comp"), folder.path().join("a.spv"));
    for seed in arguments.seed..arguments.seed + arguments.count {
        let program = Program::from_seed(Profile::PORTABLE, seed);
        std::fs::write(&source, program.source())?;
        GLSLANG.run(&[&"--target-env", &"vulkan1.1", &"-o", &module, &source])?;
        SPIRV_VAL.run(&[&"--target-env", &"vulkan1.1", &"--scalar-block-layout", &module])?;
        print!("{}", execute(&lavapipe, &program, &read_spirv(&module)?)?);
    }
    Ok(())
}

fn execute(lavapipe: &Lavapipe, program: &Program, module: &[u32]) -> Result<Outcome> {
    let buffer = |buffer: &glsl_gen::Buffer| Buffer {
        binding: buffer.binding,
        is_uniform: buffer.is_uniform,
        bytes: buffer.bytes.clone(),
        addresses: Vec::new(),
    };
    let job = Job {
        stages: vec![(vk::ShaderStageFlags::COMPUTE, module)],
        buffers: program.buffers().iter().map(buffer).collect(),
        specializations: program.specializations().collect(),
        ..Job::default()
    };
    Ok(Outcome::from_buffers(program, &lavapipe.run(&job)?.buffers))
}
