//! Runs the programs of `conformance/extensions` on a recent lavapipe, from our modules and from glslang's.

mod job;
mod program;
mod words;

use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;
use glsl_opt::{Compiler, Optimization, Options, Source, Target};
use rayon::prelude::*;

use self::program::{Program, Shader};
use super::validate::validate;
use super::{files_below, own};
use crate::lavapipe::{EXTENSIONS, Lavapipe};
use crate::tools::{GLSLANG, read_spirv};

const ENVIRONMENT: &str = "vulkan1.3";
/// Lavapipe's, on a CPU with AVX.
const SUBGROUP_SIZE: u32 = 8;
/// After so many seconds, a run is taken to hang.
const PATIENCE: &str = "120";
/// The exit code of `timeout` when the time is up.
const TIMED_OUT: i32 = 124;

/// One program, by one route.
#[derive(clap::Args)]
pub struct Arguments {
    /// A file like those in crates/xtask/conformance/extensions.
    file: PathBuf,
    /// Whose modules to run.
    route: Route,
}

#[derive(Clone, Copy, ValueEnum)]
enum Route {
    /// glslang's, which show that the file and the driver are right.
    Glslang,
    /// Ours at -O0.
    Unoptimized,
    /// Ours at -O.
    Optimized,
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.to_possible_value().expect("no route is hidden").get_name())
    }
}

/// Runs, by every route, the programs whose path holds one of the texts in `only`, or all if there are none.
pub fn run(only: &[String]) -> Result<String> {
    // A missing driver or tool is reported once, and not for each program.
    let size = Lavapipe::with_extensions(EXTENSIONS)?.subgroups.size;
    ensure!(size == SUBGROUP_SIZE, "the programs need subgroups of {SUBGROUP_SIZE}, and on this CPU they have {size}");
    GLSLANG.run(&[&"--version"])?;

    let mut files = files_below(&own("conformance/extensions"))?;
    files.retain(|file| only.is_empty() || only.iter().any(|text| file.to_string_lossy().contains(text)));
    ensure!(!files.is_empty(), "no program's path holds one of {only:?}");
    let routes = Route::value_variants();
    let runs: Vec<_> = files.iter().flat_map(|file| routes.iter().map(move |&route| (file, route))).collect();
    let outcomes: Vec<_> = runs.par_iter().map(|&(file, route)| run_apart(file, route)).collect();
    for ((file, route), outcome) in runs.iter().zip(&outcomes) {
        let name = file.file_name().expect("it was listed in a folder").display();
        match outcome {
            Ok(()) => println!("{name}, {route}: right"),
            Err(error) => println!("{name}, {route}: FAILED: {error:#}"),
        }
    }
    let failed = outcomes.iter().filter(|outcome| outcome.is_err()).count();
    ensure!(failed == 0, "{failed} of {} runs failed", runs.len());
    Ok(format!("{} programs compute what they should, from glslang's modules and ours, optimized and not", files.len()))
}

/// Has another process call [`run_one`], since a wrong module can crash or hang the driver.
fn run_apart(file: &Path, route: Route) -> Result<()> {
    let mut command = Command::new("timeout");
    command.arg(PATIENCE).arg(std::env::current_exe()?).arg("program").arg(file).arg(route.to_string());
    let output = command.output().context("cannot run timeout: install the package coreutils")?;
    let said = String::from_utf8_lossy(&output.stderr);
    match output.status.code() {
        Some(0) => Ok(()),
        Some(TIMED_OUT) => bail!("it has not ended after {PATIENCE} seconds"),
        Some(_) => bail!("{}", said.trim_end()),
        None => bail!("it crashed, with {}\n{}", output.status, said.trim_end()),
    }
}

pub fn run_one(Arguments { file, route }: &Arguments) -> Result<()> {
    let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    let program = Program::parse(&text)?;
    let compile = |shader: &Shader| compile(shader, *route).with_context(|| format!("in {}", shader.file_name()));
    let modules = program.shaders.iter().map(compile).collect::<Result<Vec<_>>>()?;
    let results = Lavapipe::with_extensions(EXTENSIONS)?.run(&job::job(&program, &modules)?)?;
    job::check(&program, &results)
}

fn compile(shader: &Shader, route: Route) -> Result<Vec<u32>> {
    let module = match route {
        Route::Glslang => glslang_module(shader),
        Route::Unoptimized => our_module(shader, Optimization::None),
        Route::Optimized => our_module(shader, Optimization::Speed),
    }?;
    validate(&module, ENVIRONMENT, &shader.text)?;
    Ok(module)
}

fn our_module(shader: &Shader, optimization: Optimization) -> Result<Vec<u32>> {
    let mut options = Options::default();
    (options.target, options.optimization) = (Target::Vulkan1_3, optimization);
    Ok(Compiler::new(options).compile(&Source::new(&shader.file_name(), &shader.text))?.to_spirv()?)
}

fn glslang_module(shader: &Shader) -> Result<Vec<u32>> {
    let folder = tempfile::tempdir()?;
    let (source, module) = (folder.path().join(shader.file_name()), folder.path().join("module.spv"));
    std::fs::write(&source, &shader.text)?;
    GLSLANG.run(&[&"--target-env", &ENVIRONMENT, &source, &"-o", &module])?;
    read_spirv(&module)
}
