//! Speed, code size, machine code and peak memory beside glslc and naga, on any folder of Vulkan shaders.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::radv::{FIGURES, Radv, Statistics};
use crate::tools::{Tool, read_spirv};

/// GNU time, which reports a process's peak memory.
const TIME: Tool = Tool { program: "time", package: "time" };
const STAGES: [&str; 6] = ["vert", "tesc", "tese", "geom", "frag", "comp"];
const OP_FUNCTION: u32 = 54;

#[derive(clap::Args)]
pub struct Arguments {
    /// The shaders: files that end in .vert, .frag and so on.
    dir: PathBuf,
    /// The command to measure.
    #[arg(long, default_value = "target/release/glsl-opt")]
    glsl_opt: PathBuf,
    /// How often each compile runs. The fastest run counts.
    #[arg(long, default_value_t = 3)]
    runs: u32,
    /// The AMD GPU that RADV makes machine code for, such as polaris10 or vega10.
    #[arg(long, default_value = "navi21")]
    family: String,
}

struct Compiler<'a> {
    name: &'a str,
    program: &'a OsStr,
    /// What to do if it is missing.
    remedy: &'a str,
    /// `STAGE`, `INPUT` and `OUTPUT` stand for those.
    arguments: &'a str,
}

/// One compile of one shader, in a process of its own.
#[derive(Clone, Copy)]
struct Sample {
    time: Duration,
    instructions: usize,
    peak_kilobytes: u64,
    /// Unless RADV is missing, or cannot compile the module.
    machine_code: Option<Statistics>,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let glslc =
        |name, arguments| Compiler { name, program: "glslc".as_ref(), remedy: "install the package glslc", arguments };
    let compilers = [
        Compiler {
            name: "glsl-opt -O",
            program: arguments.glsl_opt.as_ref(),
            remedy: "run `cargo build --release`",
            arguments: "--target-env=vulkan1.1 INPUT -o OUTPUT",
        },
        glslc("glslc -O", "--target-env=vulkan1.1 -O INPUT -o OUTPUT"),
        glslc("glslc", "--target-env=vulkan1.1 INPUT -o OUTPUT"),
        Compiler {
            name: "naga",
            program: "naga".as_ref(),
            remedy: "run `cargo install naga-cli`",
            arguments: "--input-kind glsl --shader-stage STAGE INPUT OUTPUT",
        },
    ];
    let shaders = shaders_in(&arguments.dir)?;
    let scratch = tempfile::tempdir()?;
    let output = scratch.path().join("out.spv");
    let radv = Radv { family: arguments.family.clone() };
    let version = radv.version();
    let driver = version.is_ok().then_some(&radv);
    let measure_all = |compiler: &Compiler| -> Result<Vec<_>> {
        shaders.iter().map(|shader| compiler.measure(shader, &output, arguments.runs, driver)).collect()
    };
    let samples = compilers.iter().map(measure_all).collect::<Result<Vec<_>>>()?;

    match version {
        Ok(version) => {
            println!("Machine code for {}, by RADV of {version}: static figures, not frame times.\n", radv.family);
            println!("| compiler | measured | {} |", FIGURES.map(|(heading, _)| heading).join(" | "));
            println!("| --- | --- |{}", " --- |".repeat(FIGURES.len()));
            for (compiler, theirs) in compilers.iter().zip(&samples) {
                println!("| {} | {} |", compiler.name, machine_summary(&samples[0], theirs));
            }
        }
        Err(reason) => println!("No machine code is reported. {reason}"),
    }
    println!("\n| compiler | compiled, of {} | time | SPIR-V instructions | peak memory |", shaders.len());
    println!("| --- | --- | --- | --- | --- |");
    for (compiler, theirs) in compilers.iter().zip(&samples) {
        println!("| {} | {} |", compiler.name, summary(&samples[0], theirs));
    }
    Ok(())
}

fn shaders_in(dir: &Path) -> Result<Vec<PathBuf>> {
    let entries = std::fs::read_dir(dir).with_context(|| format!("cannot read {}", dir.display()))?;
    let mut shaders = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    shaders.retain(|path| STAGES.iter().any(|stage| path.extension() == Some(stage.as_ref())));
    shaders.sort();
    ensure!(!shaders.is_empty(), "{} holds no shaders", dir.display());
    Ok(shaders)
}

/// A row of the table. Ratios to glsl-opt are geometric means over the shaders that both compile.
fn summary(ours: &[Option<Sample>], theirs: &[Option<Sample>]) -> String {
    let compiled: Vec<Sample> = theirs.iter().flatten().copied().collect();
    let Some(peak) = compiled.iter().map(|sample| sample.peak_kilobytes).max() else { return "0 | | |".into() };
    let ratio = |figure: fn(Sample) -> f64| {
        let pairs = ours.iter().zip(theirs).filter_map(|(ours, theirs)| ours.zip(*theirs));
        geometric_mean(pairs.map(|(ours, theirs)| figure(theirs) / figure(ours)))
    };
    let mean_time = compiled.iter().map(|sample| sample.time).sum::<Duration>() / compiled.len() as u32;
    format!(
        "{} | {mean_time:.1?} each ({:.1}×) | {:.2}× | {:.1} MB",
        compiled.len(),
        ratio(|sample| sample.time.as_secs_f64()),
        ratio(|sample| sample.instructions as f64),
        peak as f64 * 1.024e-3,
    )
}

/// A row of the table of machine code, over the shaders of which RADV compiles both modules.
fn machine_summary(ours: &[Option<Sample>], theirs: &[Option<Sample>]) -> String {
    let code = |sample: &Option<Sample>| sample.as_ref()?.machine_code;
    let pairs = Vec::from_iter(ours.iter().zip(theirs).filter_map(|(ours, theirs)| code(ours).zip(code(theirs))));
    let mut row = pairs.len().to_string();
    for at in 0..FIGURES.len() {
        let ratios = pairs.iter().map(|(ours, theirs)| theirs[at].max(1) as f64 / ours[at].max(1) as f64);
        row += &if pairs.is_empty() { " |".into() } else { format!(" | {:.3}×", geometric_mean(ratios)) };
    }
    row
}

fn geometric_mean(ratios: impl Iterator<Item = f64>) -> f64 {
    let logarithms = Vec::from_iter(ratios.map(f64::ln));
    (logarithms.iter().sum::<f64>() / logarithms.len() as f64).exp()
}

impl Compiler<'_> {
    /// `None` if it refuses the shader.
    fn measure(&self, shader: &Path, output: &Path, runs: u32, driver: Option<&Radv>) -> Result<Option<Sample>> {
        let fill_in = |word| match word {
            "STAGE" => shader.extension().unwrap_or_default(),
            "INPUT" => shader.as_os_str(),
            "OUTPUT" => output.as_os_str(),
            _ => OsStr::new(word),
        };
        let arguments: Vec<&OsStr> = self.arguments.split(' ').map(fill_in).collect();
        let mut time = Duration::MAX;
        for _ in 0..runs.max(1) {
            let start = Instant::now();
            let status =
                Command::new(self.program).args(&arguments).stdout(Stdio::null()).stderr(Stdio::null()).status();
            time = time.min(start.elapsed());
            if !status.with_context(|| format!("cannot run {}: {}", self.program.display(), self.remedy))?.success() {
                return Ok(None);
            }
        }
        let report = output.with_extension("txt");
        let mut timed: Vec<&dyn AsRef<OsStr>> = vec![&"--format=%M", &"--output", &report, &self.program];
        timed.extend(arguments.iter().map(|argument| argument as &dyn AsRef<OsStr>));
        TIME.run(&timed)?;
        let peak_kilobytes = std::fs::read_to_string(&report)?.trim().parse()?;
        let instructions = instructions_in_functions(&read_spirv(output)?);
        let machine_code = driver.and_then(|driver| driver.statistics(shader, output).ok());
        Ok(Some(Sample { time, instructions, peak_kilobytes, machine_code }))
    }
}

fn instructions_in_functions(words: &[u32]) -> usize {
    const HEADER_WORDS: usize = 5;
    let starts = std::iter::successors(Some(HEADER_WORDS), |&at| Some(at + (*words.get(at)? as usize >> 16).max(1)));
    starts.map_while(|at| words.get(at)).skip_while(|&word| word & 0xFFFF != OP_FUNCTION).count()
}
