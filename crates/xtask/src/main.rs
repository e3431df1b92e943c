//! Checks that need outside tools, run as `cargo xtask COMMAND`.

mod compare;
mod conformance;
mod differential;
mod driver;
mod glslang;
mod lavapipe;
mod llvmpipe;
mod radv;
mod shader_test;
mod tools;
mod virgl;

use clap::Parser;

/// Checks of glsl-opt that need outside tools.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Command {
    /// Measure speed, code size, machine code and peak memory beside glslc and naga.
    Compare(compare::Arguments),
    /// Have piglit, llvmpipe, lavapipe, spirv-val and virglrenderer judge the compiler's output.
    Conformance(conformance::Arguments),
    /// Run generated shaders on lavapipe, from our SPIR-V and from glslang's, and compare both with the interpreter.
    Differential(differential::Arguments),
    /// Run one program of `conformance extensions` on lavapipe, from one compiler's modules.
    Program(conformance::extensions::Arguments),
    /// Have RADV compile one module, and print its statistics. `compare` does this for each.
    #[command(hide = true)]
    Radv(radv::Arguments),
    /// Run TGSI programs that check themselves on virglrenderer. `conformance` does this too.
    Virgl(virgl::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Compare(arguments) => compare::run(&arguments),
        Command::Conformance(arguments) => conformance::run(&arguments),
        Command::Differential(arguments) => differential::run(&arguments),
        Command::Program(arguments) => conformance::extensions::run_one(&arguments),
        Command::Radv(arguments) => radv::run(&arguments),
        Command::Virgl(arguments) => virgl::run(&arguments),
    }
}
