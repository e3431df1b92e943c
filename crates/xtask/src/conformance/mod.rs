//! The conformance run: the compiler's output, judged by programs that are not ours.

mod draws;
pub mod extensions;
mod from_opengl;
mod piglit;
mod stages;
pub mod validate;
mod verdicts;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use crate::virgl;

#[derive(clap::Args)]
pub struct Arguments {
    /// The parts to run. Without any, all of them.
    parts: Vec<Part>,
    /// Take only a fixed sample of piglit's tests.
    #[arg(long, conflicts_with = "all")]
    sample: bool,
    /// Take all of piglit's generated execution tests, and not only a fixed share.
    #[arg(long)]
    all: bool,
    /// Take only those of piglit's tests, and of the project's own programs, whose path holds one of these texts.
    #[arg(long, value_name = "TEXT", num_args = 1..)]
    only: Vec<String>,
    /// Have the driver draw the `.shader_test` files in and below this folder, in place of piglit's.
    #[arg(long)]
    folder: Option<PathBuf>,
    /// Have the driver draw every test with preshaders, and not only half of them.
    #[arg(long)]
    preshader: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// piglit's compiler, linker and execution tests, on llvmpipe.
    Piglit,
    /// piglit's execution tests, drawn by a small OpenGL driver over lavapipe.
    Driver,
    /// OpenGL programs on llvmpipe, against their Vulkan translations on lavapipe.
    FromOpengl,
    /// The project's Vulkan shaders through spirv-val, under each target.
    Validate,
    /// Programs of each stage whose results are known, on lavapipe.
    Stages,
    /// Programs with mesh shaders, rays, cooperative matrices and other extensions, on lavapipe 26.2.
    Extensions,
    /// TGSI programs that check themselves, on virglrenderer.
    Virgl,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let parts = if arguments.parts.is_empty() { Part::value_variants() } else { &arguments.parts };
    let mut failed = 0;
    for part in parts {
        let outcome = match part {
            Part::Piglit => piglit::run(arguments),
            Part::Driver => draws::run(arguments),
            Part::FromOpengl => from_opengl::run(&arguments.only),
            Part::Validate => validate::run(),
            Part::Stages => stages::run(),
            Part::Extensions => extensions::run(&arguments.only),
            Part::Virgl => virgl::run(&virgl::Arguments::default()).map(|()| "all programs pass".to_owned()),
        };
        let name = part.to_possible_value().context("a part has no name")?;
        println!(
            "{}: {}",
            name.get_name(),
            outcome.as_ref().map_or_else(|error| format!("FAILED: {error:#}"), String::clone)
        );
        failed += usize::from(outcome.is_err());
    }
    ensure!(failed == 0, "{failed} of {} parts failed", parts.len());
    Ok(())
}

/// A path below this crate.
fn own(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files in and below `folder`, in order. There must be some.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut pending) = (Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = pending.pop() {
        for entry in folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))? {
            let entry = entry?;
            if entry.file_type()?.is_dir() { &mut pending } else { &mut files }.push(entry.path());
        }
    }
    ensure!(!files.is_empty(), "{} is empty", folder.display());
    files.sort();
    Ok(files)
}
