//! The machine code that RADV, Mesa's Vulkan driver for AMD GPUs, makes of SPIR-V. The GPU need not be there.
//!
//! The driver is chosen through the environment, and a bad module can crash it. So it runs in a process of its own.

mod device;
mod interface;

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use self::device::Device;
use self::interface::Interface;
use crate::tools::read_spirv;

/// The figures that are reported, each with RADV's name for it.
pub const FIGURES: [(&str, &str); 3] =
    [("instructions", "Instructions"), ("cycles", "Inverse Throughput"), ("VGPRs", "VGPRs")];

/// In the order of [`FIGURES`].
pub type Statistics = [u64; FIGURES.len()];

#[derive(clap::Args)]
pub struct Arguments {
    /// The source, which gives the pipeline its layout and its other stage. Without it the driver is only named.
    #[arg(requires = "module")]
    shader: Option<PathBuf>,
    /// Any compiler's SPIR-V for it.
    module: Option<PathBuf>,
}

/// The driver's process.
pub fn run(arguments: &Arguments) -> Result<()> {
    let device = Device::new()?;
    match arguments.shader.as_ref().zip(arguments.module.as_ref()) {
        Some((shader, module)) => {
            let statistics = device.compile(&Interface::of(shader)?, &read_spirv(module)?)?;
            println!("{}", serde_json::to_string(&statistics)?);
        }
        None => println!("{}", device.version),
    }
    Ok(())
}

/// RADV for one family of GPUs.
pub struct Radv {
    /// As `RADV_FORCE_FAMILY` takes it.
    pub family: String,
}

impl Radv {
    /// The version of Mesa, or why there is no such driver.
    pub fn version(&self) -> Result<String> {
        self.ask(&[])
    }

    /// Fails for a stage other than vertex, fragment and compute, and for what the driver cannot compile.
    pub fn statistics(&self, shader: &Path, module: &Path) -> Result<Statistics> {
        Ok(serde_json::from_str(&self.ask(&[shader, module])?)?)
    }

    fn ask(&self, arguments: &[&Path]) -> Result<String> {
        let mut command = Command::new(std::env::current_exe()?);
        // Primitive culling would add the same long code to every vertex shader.
        command.env("RADV_FORCE_FAMILY", &self.family).env("RADV_DEBUG", "nocache,nonggc");
        let output = command.arg("radv").args(arguments).output().context("cannot start the driver's process")?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        let reason = complaint.lines().find_map(|line| line.strip_prefix("Error: ")).or(complaint.lines().last());
        ensure!(output.status.success(), "{}", reason.unwrap_or("the driver crashed"));
        Ok(String::from_utf8(output.stdout)?.trim().to_owned())
    }
}
