//! Runs generated compute shaders on lavapipe, and compares the results with the interpreter's.
//!
//! The folder and the interpreter share their arithmetic, and the optimizer's properties start from the front end's
//! IR, so only a run elsewhere shows that these read GLSL rightly. Our SPIR-V tests the writer too; glslang's leaves
//! all of glsl-opt out.

use std::fmt;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use ash::vk;
use glsl_gen::{Baseline, Outcome, Profile, Program, shrink};
use glsl_opt::{Backend, Compiler, Optimization, Source, Target};
use rayon::prelude::*;

use crate::lavapipe::{Buffer, Job, Lavapipe};
use crate::tools::{GLSLANG, SPIRV_VAL, read_spirv, write_spirv};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many programs to run.
    #[arg(long, default_value_t = 300)]
    count: u64,
    /// The seed of the first program. The others follow it.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many of the programs that differ to shrink, at a minute or two each.
    #[arg(long, value_name = "COUNT", default_value_t = 1)]
    shrink: usize,
    /// Where to write the shrunk program of each difference.
    #[arg(long, value_name = "DIR", default_value = "target/differential")]
    out_dir: PathBuf,
}

/// A way from GLSL to SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Glslang,
    Ours(Optimization, Target),
    /// Our GLSL output, through glslang.
    OurGlsl,
}

impl Route {
    /// Every program is optimized, and they take turns with the other levels, the targets and the GLSL writer.
    fn all_for(seed: u64) -> Vec<Route> {
        let target = if seed & 1 == 0 { Target::Vulkan1_1 } else { Target::Vulkan1_3 };
        let level = if seed & 6 == 0 { Optimization::Size } else { Optimization::None };
        let always = [Route::Glslang, Route::Ours(level, target), Route::Ours(Optimization::Speed, target)];
        always.into_iter().chain(seed.is_multiple_of(9).then_some(Route::OurGlsl)).collect()
    }

    fn environment(self) -> &'static str {
        if matches!(self, Route::Ours(_, Target::Vulkan1_3)) { "vulkan1.3" } else { "vulkan1.1" }
    }
}

#[derive(Debug)]
enum Fault {
    /// The interpreter has no outcome to compare with.
    NoBaseline(String),
    Refused(String),
    InvalidModule(String),
    Differs(String, Outcome),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NoBaseline(why) | Fault::Refused(why) | Fault::InvalidModule(why) => f.write_str(why.trim_end()),
            Fault::Differs(how, _) => write!(f, "by the interpreter, {how} on lavapipe"),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    GLSLANG.run(&[&"--version"])?;
    SPIRV_VAL.run(&[&"--version"])?;
    let lavapipe = Lavapipe::new()?;
    let seeds = (0..arguments.count).into_par_iter().map(|index| arguments.seed.wrapping_add(index));
    let faults = seeds.map(|seed| faults_of(&lavapipe, seed)).collect::<Result<Vec<_>>>()?;

    // glslang's own invalid modules say nothing about glsl-opt, whose modules of those programs still ran.
    let is_glslangs = |(_, route, fault): &(_, Route, Fault)| {
        matches!((route, fault), (Route::Glslang | Route::OurGlsl, Fault::InvalidModule(_)))
    };
    let (unjudged, mut faults): (Vec<_>, Vec<_>) = faults.into_iter().flatten().partition(is_glslangs);
    for (seed, route, fault) in &faults {
        println!("seed {seed}, {route:?}: {fault}");
    }
    faults.dedup_by_key(|(seed, ..)| *seed);
    println!(
        "{} of {} programs differ; glslang made an invalid module of {}",
        faults.len(),
        arguments.count,
        unjudged.len()
    );
    for (seed, route, fault) in faults.iter().take(arguments.shrink) {
        let path = write_shrunk(&lavapipe, *seed, *route, fault, &arguments.out_dir)?;
        println!("shrunk seed {seed} to {}, a test for crates/glsl-gen/tests/data", path.display());
    }
    ensure!(faults.is_empty(), "lavapipe and the interpreter disagree");
    ensure!(5 * unjudged.len() as u64 <= arguments.count.max(100), "glslang judged too few programs");
    Ok(())
}

fn faults_of(lavapipe: &Lavapipe, seed: u64) -> Result<Vec<(u64, Route, Fault)>> {
    let program = Program::from_seed(Profile::PORTABLE, seed);
    let fault = |route| Ok(judge(lavapipe, &program, route)?.map(|fault| (seed, route, fault)));
    Route::all_for(seed).into_iter().filter_map(|route| fault(route).transpose()).collect()
}

/// The error is for trouble with the machine, not with the program.
fn judge(lavapipe: &Lavapipe, program: &Program, route: Route) -> Result<Option<Fault>> {
    let baseline = match Baseline::new(program) {
        Ok(baseline) => baseline,
        Err(failure) => return Ok(Some(Fault::NoBaseline(failure.to_string()))),
    };
    let folder = tempfile::tempdir()?;
    let module = folder.path().join("generated.spv");
    if let Err(error) = compile(program, route, &module) {
        return Ok(Some(Fault::Refused(error.to_string())));
    }
    if let Err(error) = SPIRV_VAL.run(&[&"--target-env", &route.environment(), &"--scalar-block-layout", &module]) {
        return Ok(Some(Fault::InvalidModule(error.to_string())));
    }
    let outcome = execute(lavapipe, program, &read_spirv(&module)?)?;
    Ok(baseline.outcome().difference(&outcome).map(|how| Fault::Differs(how, outcome)))
}

fn compile(program: &Program, route: Route, module: &Path) -> Result<()> {
    let (mut options, source) = (program.options(), Source::new("generated.comp", program.source()));
    let text = match route {
        Route::Ours(optimization, target) => {
            (options.optimization, options.target) = (optimization, target);
            return write_spirv(module, &Compiler::new(options).compile(&source)?.to_spirv()?);
        }
        Route::OurGlsl => {
            options.backend = Backend::Glsl;
            Compiler::new(options).compile(&source)?.to_glsl()?
        }
        Route::Glslang => program.source().to_owned(),
    };
    let file = module.with_extension("comp");
    std::fs::write(&file, text)?;
    GLSLANG.run(&[&"--target-env", &route.environment(), &"-o", &module, &file]).map(drop)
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

/// Writes the smallest program with a fault of the same kind, and the results that it should give.
fn write_shrunk(lavapipe: &Lavapipe, seed: u64, route: Route, fault: &Fault, folder: &Path) -> Result<PathBuf> {
    let has_fault = |program: &Program| matches!(judge(lavapipe, program, route), Ok(Some(found)) if discriminant(&found) == discriminant(fault));
    let program = shrink(Profile::PORTABLE, seed, has_fault);
    let mut text = program.to_string();
    for route in Route::all_for(seed) {
        let verdict =
            judge(lavapipe, &program, route)?.map_or("agrees with the interpreter".into(), |fault| fault.to_string());
        text += &format!("// {route:?}: {}\n", verdict.replace('\n', "\n// "));
    }
    // Where the two disagree, the outside judge is the one to believe.
    text += &match judge(lavapipe, &program, Route::Glslang)? {
        Some(Fault::Differs(_, outcome)) => outcome.to_string(),
        _ => Baseline::new(&program).map(|baseline| baseline.outcome().to_string()).unwrap_or_default(),
    };
    let path = folder.join(format!("seed-{seed}.comp"));
    std::fs::create_dir_all(folder)?;
    std::fs::write(&path, text)?;
    Ok(path)
}
