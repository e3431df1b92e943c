//! The `glsl-gen` command: writes test programs, with their inputs and expected results, for any compiler or driver.

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use glsl_gen::{Baseline, Floats, Profile, Program};

/// Writes random compute shaders (SEED.comp), with their buffers and expected results (SEED.json).
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// The seed of the first program. The others follow it.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many programs to write.
    #[arg(long, default_value_t = 10)]
    count: u64,
    /// Where to write them.
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// Use NaN, infinities, -0.0 and denormals, and expect every bit that `glsl-opt --strict-float` keeps.
    #[arg(long)]
    edge_floats: bool,
    /// Use doubles.
    #[arg(long)]
    doubles: bool,
    /// Use 8-, 16- and 64-bit integers and 16-bit floats.
    #[arg(long)]
    sized_types: bool,
    /// Use specialization constants and the scalar block layout.
    #[arg(long)]
    vulkan: bool,
    /// Use integer dot products.
    #[arg(long)]
    dot_products: bool,
    /// Use bfloat16, and floats of 8 and 4 bits.
    #[arg(long)]
    narrow_floats: bool,
    /// Use Vulkan's memory model, and atomics and barriers with scopes.
    #[arg(long)]
    memory_scopes: bool,
    /// Use cooperative matrices of 8 by 8, for a device with subgroups of eight.
    #[arg(long)]
    cooperative_matrices: bool,
}

fn write_programs(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let mut profile = Profile::PORTABLE;
    profile.floats = if arguments.edge_floats { Floats::Edge } else { Floats::Exact };
    (profile.doubles, profile.sized_types, profile.vulkan) =
        (arguments.doubles, arguments.sized_types, arguments.vulkan);
    (profile.dot_products, profile.narrow_floats) = (arguments.dot_products, arguments.narrow_floats);
    profile.memory_scopes = arguments.memory_scopes;
    if arguments.cooperative_matrices {
        (profile.cooperative_matrices, profile.subgroup_size) = (true, 8);
    }
    let cannot_write = |error| format!("cannot write to {:?}: {error}", arguments.out_dir);
    fs::create_dir_all(&arguments.out_dir).map_err(cannot_write)?;
    for seed in (0..arguments.count).map(|index| arguments.seed.wrapping_add(index)) {
        let program = Program::from_seed(profile, seed);
        let baseline = Baseline::new(&program).map_err(|failure| format!("seed {seed}: {failure}"))?;
        let path = arguments.out_dir.join(seed.to_string());
        fs::write(path.with_extension(program.file_ending()), format!("{program}{}", baseline.outcome()))
            .map_err(cannot_write)?;
        fs::write(path.with_extension("json"), program.to_json(baseline.outcome())).map_err(cannot_write)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match write_programs(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
