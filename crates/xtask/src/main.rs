//! Checks that need outside tools, run as `cargo xtask COMMAND`.

mod differential;
mod lavapipe;
mod tools;
mod virgl;

use clap::Parser;

/// Checks of glsl-opt that need outside tools.
#[derive(Parser)]
#[command(name = "cargo xtask")]
enum Command {
    /// Run generated shaders on lavapipe, from our SPIR-V and from glslang's, and compare both with the interpreter.
    Differential(differential::Arguments),
    /// Run TGSI programs that check themselves on virglrenderer. `conformance` does this too.
    Virgl(virgl::Arguments),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Differential(arguments) => differential::run(&arguments),
        Command::Virgl(arguments) => virgl::run(&arguments),
    }
}
