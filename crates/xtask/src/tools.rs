//! Outside programs, and the packages that hold them.

use std::ffi::OsStr;
use std::fmt;
use std::path::Path;
use std::process::{Command, ExitStatus};

use anyhow::{Context, Result, ensure};

/// A program that is looked for on the `PATH`.
pub struct Tool {
    pub program: &'static str,
    pub package: &'static str,
}

/// Debian's `glslc` holds a glslang that is too old for the newer extensions.
pub const GLSLANG: Tool = Tool { program: "glslang", package: "glslang=16.6 of conda-forge" };
pub const GLSLC: Tool = Tool { program: "glslc", package: "glslc" };
pub const SPIRV_VAL: Tool = Tool { program: "spirv-val", package: "spirv-tools" };

/// The error of a tool that a signal has ended.
#[derive(Debug)]
pub struct Crash(&'static str, ExitStatus);

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} crashed, with {}", self.0, self.1)
    }
}

impl Tool {
    /// Runs the tool and returns its standard output. If it fails, the error holds all that it printed.
    pub fn run(&self, arguments: &[&dyn AsRef<OsStr>]) -> Result<String> {
        self.run_with(|command| command.args(arguments))
    }

    /// The same, for a command that needs more than arguments.
    pub fn run_with(&self, prepare: impl FnOnce(&mut Command) -> &mut Command) -> Result<String> {
        let Tool { program, package } = self;
        let output = prepare(&mut Command::new(program)).output();
        let output = output.with_context(|| format!("cannot run {program}: install the package {package}"))?;
        let (stdout, stderr) = (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        ensure!(output.status.code().is_some(), Crash(program, output.status));
        ensure!(output.status.success(), "{program} failed:\n{stdout}{stderr}");
        Ok(stdout.into_owned())
    }
}

pub fn read_spirv(path: &Path) -> Result<Vec<u32>> {
    Ok(ash::util::read_spv(&mut std::fs::File::open(path)?)?)
}

pub fn write_spirv(path: &Path, words: &[u32]) -> Result<()> {
    Ok(std::fs::write(path, words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>())?)
}
