//! Runs generated workgroups and draws on lavapipe, and compares the results with the interpreter's.
//!
//! The folder and the interpreter share their arithmetic, and the optimizer's properties start from the front end's
//! IR, so only a run elsewhere shows that these read GLSL rightly. Our SPIR-V tests the writer too; glslang's leaves
//! all of glsl-opt out. Programs of the other stages go the same ways, but only as far as spirv-val.

use std::fmt;
use std::mem::discriminant;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use ash::vk;
use glsl_gen::{Baseline, Failure, Floats, Outcome, Profile, Program, Slot, shrink};
use glsl_opt::{Backend, Compiler, Optimization, Options, Source, Target};
use rayon::prelude::*;

use crate::glslang::{Glslang, Shader};
use crate::lavapipe::{Attribute, Buffer, COOPERATIVE_MATRIX, Components, Draw, Image, Job, Lavapipe, Work};
use crate::tools::{Crash, GLSLANG, GLSLC, SPIRV_VAL, write_spirv};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many programs to run.
    #[arg(long, default_value_t = 300)]
    count: u64,
    /// The seed of the first program. The others follow it.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Run only programs with dot products, memory scopes and cooperative matrices.
    #[arg(long)]
    extensions: bool,
    /// How many of the programs that differ to shrink, at a minute or two each.
    #[arg(long, value_name = "COUNT", default_value_t = 1)]
    shrink: usize,
    /// Where to write the shrunk program of each difference.
    #[arg(long, value_name = "DIR", default_value = "target/differential")]
    out_dir: PathBuf,
}

/// How a program is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Dispatched,
    Drawn,
    Validated,
    /// Dispatched, with the newer extensions that lavapipe has.
    Extended,
}

impl Kind {
    /// Each seed has a program that runs, and one in four has another that is only validated. One in nine has another
    /// with newer extensions.
    fn all_for(seed: u64) -> Vec<Kind> {
        let run = if seed.is_multiple_of(3) { Kind::Drawn } else { Kind::Dispatched };
        let others = [(seed % 8 < 2).then_some(Kind::Validated), (seed % 9 == 4).then_some(Kind::Extended)];
        [run].into_iter().chain(others.into_iter().flatten()).collect()
    }

    /// lavapipe computes `mediump` as `highp`, and runs one subgroup until its next barrier, so none may wait for another.
    fn profile(self, lavapipe: &Lavapipe) -> Profile {
        let mut profile = Profile::everything(Floats::Exact);
        profile.old_versions = false;
        if self != Kind::Validated {
            (profile.graphics, profile.aliased_blocks, profile.waits) = (false, false, false);
            (profile.drawable, profile.subgroup_size) = (self == Kind::Drawn, lavapipe.subgroups.size as u8);
        }
        if self == Kind::Extended {
            profile = profile.with_extensions();
            (profile.narrow_floats, profile.es) = (false, false);
        }
        profile
    }
}

/// The width and height of a drawn picture: one quad.
const PIXELS: u32 = 2;

/// The seeds whose shaders share one start of glslang.
const BATCH: usize = 25;

/// A way from GLSL to SPIR-V.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Route {
    Glslang,
    Ours(Optimization, Target),
    /// With preshaders, which run on the CPU.
    Preshaded(Target),
    /// Our GLSL output, through glslang.
    OurGlsl,
}

impl Route {
    /// Every program is optimized, and they take turns with the other levels, the targets, preshaders and the GLSL writer.
    fn all_for(seed: u64, kind: Kind) -> Vec<Route> {
        let target = if seed & 1 == 0 { Target::Vulkan1_1 } else { Target::Vulkan1_3 };
        let level = if seed & 6 == 0 { Optimization::Size } else { Optimization::None };
        let routes = [
            (Route::Glslang, kind != Kind::Validated),
            (Route::Ours(level, target), true),
            (Route::Ours(Optimization::Speed, target), true),
            (Route::Preshaded(target), seed & 2 == 0),
            (Route::OurGlsl, seed.is_multiple_of(7)),
        ];
        routes.into_iter().filter_map(|(route, is_taken)| is_taken.then_some(route)).collect()
    }

    fn environment(self) -> &'static str {
        if matches!(self, Route::Ours(_, Target::Vulkan1_3) | Route::Preshaded(Target::Vulkan1_3)) {
            "vulkan1.3"
        } else {
            "vulkan1.1"
        }
    }
}

#[derive(Debug)]
enum Fault {
    /// The interpreter has no outcome to compare with.
    NoBaseline(String),
    Refused(String),
    InvalidModule(String),
    /// Lavapipe makes no pipeline of a module that spirv-val takes.
    NotRun,
    Differs(String, Outcome),
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::NoBaseline(why) | Fault::Refused(why) | Fault::InvalidModule(why) => f.write_str(why.trim_end()),
            Fault::NotRun => f.write_str("lavapipe cannot compile the module"),
            Fault::Differs(how, _) => write!(f, "by the interpreter, {how} on lavapipe"),
        }
    }
}

struct Finding {
    kind: Kind,
    seed: u64,
    route: Route,
    fault: Fault,
}

impl Finding {
    /// glslang's crashes and invalid modules say nothing about glsl-opt, whose modules of those programs still ran.
    fn is_glslangs(&self) -> bool {
        matches!((self.route, &self.fault), (Route::Glslang | Route::OurGlsl, Fault::InvalidModule(_)))
    }
}

/// Each module runs once, so the time that LLVM would take to optimize it is lost.
#[expect(unsafe_code, reason = "lavapipe has no other switch for it")]
fn skip_llvm_optimizer() {
    // SAFETY: the command has started no other thread yet.
    unsafe { std::env::set_var("GALLIVM_PERF", "nopt") };
}

pub fn run(arguments: &Arguments) -> Result<()> {
    skip_llvm_optimizer();
    GLSLC.run(&[&"--version"])?;
    GLSLANG.run(&[&"--version"])?;
    SPIRV_VAL.run(&[&"--version"])?;
    let lavapipe = Lavapipe::with_extensions(&[COOPERATIVE_MATRIX])?;
    let kinds: fn(u64) -> Vec<Kind> = if arguments.extensions { |_| vec![Kind::Extended] } else { Kind::all_for };
    let seeds = Vec::from_iter((0..arguments.count).map(|index| arguments.seed.wrapping_add(index)));
    let faults = seeds.par_chunks(BATCH).map(|seeds| findings(&lavapipe, seeds, kinds)).collect::<Result<Vec<_>>>()?;
    let (unjudged, mut faults): (Vec<_>, Vec<_>) = faults.into_iter().flatten().partition(Finding::is_glslangs);
    faults.dedup_by_key(|finding| finding.seed);
    println!(
        "{} of {} programs differ; glslang made no valid module of {}",
        faults.len(),
        arguments.count,
        unjudged.len()
    );
    for finding in faults.iter().take(arguments.shrink) {
        let path = write_shrunk(&lavapipe, finding, &arguments.out_dir)?;
        println!("shrunk seed {} to {}", finding.seed, path.display());
    }
    ensure!(faults.is_empty(), "lavapipe and the interpreter disagree");
    ensure!(5 * unjudged.len() as u64 <= arguments.count.max(100), "glslang judged too few programs");
    Ok(())
}

/// Prints them too, since a run is long.
fn findings(lavapipe: &Lavapipe, seeds: &[u64], kinds: fn(u64) -> Vec<Kind>) -> Result<Vec<Finding>> {
    let program = |seed: u64, kind: Kind| (kind, seed, Program::from_seed(kind.profile(lavapipe), seed));
    let programs = seeds.iter().flat_map(|&seed| kinds(seed).into_iter().map(move |kind| program(seed, kind)));
    let programs = Vec::from_iter(programs);
    let shaders = programs.iter().flat_map(|(kind, seed, program)| {
        Route::all_for(*seed, *kind).into_iter().filter_map(|route| glsl(program, route).ok()).flatten()
    });
    let (glslang, mut found) = (Glslang::new(shaders)?, Vec::new());
    for &(kind, seed, ref program) in &programs {
        let baseline = Baseline::new(program);
        for route in Route::all_for(seed, kind) {
            let fault = judge(lavapipe, &glslang, kind, program, &baseline, route)?;
            found.extend(fault.map(|fault| Finding { kind, seed, route, fault }));
        }
    }
    for Finding { kind, seed, route, fault } in found.iter().filter(|finding| !finding.is_glslangs()) {
        println!("seed {seed}, {kind:?}, {route:?}: {fault}");
    }
    Ok(found)
}

/// The error is for trouble with the machine, not with the program.
fn judge(
    lavapipe: &Lavapipe,
    glslang: &Glslang,
    kind: Kind,
    program: &Program,
    baseline: &Result<Baseline, Failure>,
    route: Route,
) -> Result<Option<Fault>> {
    let baseline = match baseline {
        Ok(baseline) => baseline,
        Err(failure) => return Ok(Some(Fault::NoBaseline(failure.to_string()))),
    };
    let (modules, preshaded) = match compile(glslang, program, route) {
        Ok(compiled) => compiled,
        Err(error) if error.is::<Crash>() => return Ok(Some(Fault::InvalidModule(error.to_string()))),
        // glslang refuses a few valid programs, and then our GLSL of them too.
        Err(_) if route == Route::OurGlsl && compile(glslang, program, Route::Glslang).is_err() => return Ok(None),
        Err(error) => return Ok(Some(Fault::Refused(error.to_string()))),
    };
    for module in &modules {
        let file = tempfile::NamedTempFile::new()?;
        write_spirv(file.path(), module)?;
        if let Err(error) =
            SPIRV_VAL.run(&[&"--target-env", &route.environment(), &"--scalar-block-layout", &file.path()])
        {
            return Ok(Some(Fault::InvalidModule(error.to_string())));
        }
    }
    if kind == Kind::Validated {
        return Ok(None);
    }
    let outcome = match execute(lavapipe, program, &modules, preshaded) {
        Err(error) if error.downcast_ref() == Some(&vk::Result::ERROR_UNKNOWN) => return Ok(Some(Fault::NotRun)),
        outcome => outcome?,
    };
    Ok(baseline.outcome().difference(&outcome).map(|how| Fault::Differs(how, outcome)))
}

/// A module for each stage, and the buffer with the results of their preshaders.
fn compile(glslang: &Glslang, program: &Program, route: Route) -> Result<(Vec<Vec<u32>>, Option<Buffer>)> {
    let mut options = program.options();
    match route {
        Route::Ours(optimization, target) => (options.optimization, options.target) = (optimization, target),
        Route::Preshaded(target) => (options.preshader, options.target) = (Some(Program::PRESHADER_BLOCK), target),
        Route::Glslang | Route::OurGlsl => {
            return Ok((
                glsl(program, route)?.iter().map(|shader| glslang.module(shader)).collect::<Result<_>>()?,
                None,
            ));
        }
    }
    let (shaders, mut preshaded) = (compile_with(options, program)?, None);
    for shader in &shaders {
        let Some(binding) = shader.preshader().and_then(|preshader| preshader.layout().results.binding) else {
            continue;
        };
        let buffer =
            preshaded.get_or_insert(Buffer { binding, is_uniform: true, bytes: Vec::new(), addresses: Vec::new() });
        program.run_preshader(shader, &mut buffer.bytes)?;
    }
    Ok((shaders.iter().map(glsl_opt::Shader::to_spirv).collect::<Result<_, _>>()?, preshaded))
}

/// What glslang compiles on a route.
fn glsl(program: &Program, route: Route) -> Result<Vec<Shader>> {
    let mut options = program.options();
    options.backend = Backend::Glsl;
    match route {
        Route::Glslang => Ok(program.shaders().map(|(ending, text)| (ending, text.to_owned())).collect()),
        Route::OurGlsl => {
            compile_with(options, program)?.iter().map(|it| Ok((it.stage().name(), it.to_glsl()?))).collect()
        }
        Route::Ours(..) | Route::Preshaded(_) => bail!("glslang has no part in it"),
    }
}

fn compile_with(options: Options, program: &Program) -> Result<Vec<glsl_opt::Shader>> {
    if program.shaders().count() == 1 {
        let name = format!("generated.{}", program.file_ending());
        return Ok(vec![Compiler::new(options).compile(&Source::new(&name, program.source()))?]);
    }
    let mut linked = program.link(options)?;
    linked.optimize();
    Ok(linked.into_shaders())
}

fn draw(program: &Program) -> Draw {
    let components = |slot: &Slot| match slot.format {
        "rgba32i" => Components::Int,
        "rgba32ui" => Components::Uint,
        _ => Components::Float,
    };
    let attribute =
        |slot: &Slot| Attribute { location: slot.location, components: components(slot), values: vec![slot.bits; 3] };
    let mut attachments = Vec::new();
    for slot in program.attachments() {
        attachments.resize(slot.location as usize + 1, components(slot));
    }
    let attributes = program.attributes().iter().map(attribute).collect();
    Draw { viewport: 2 * PIXELS, attributes, attachments, ..Draw::triangle(PIXELS) }
}

/// Dispatches one module, or draws with two.
fn execute(lavapipe: &Lavapipe, program: &Program, modules: &[Vec<u32>], preshaded: Option<Buffer>) -> Result<Outcome> {
    let index = |binding: u32| program.buffers().iter().take_while(|buffer| buffer.binding < binding).count();
    let buffer = |buffer: &glsl_gen::Buffer| Buffer {
        binding: buffer.binding,
        is_uniform: buffer.is_uniform,
        bytes: buffer.bytes.clone(),
        addresses: buffer.addresses.iter().map(|&(offset, binding)| (offset, index(binding))).collect(),
    };
    let image = |image: glsl_gen::Image| {
        let format = match image.format {
            "r32i" => vk::Format::R32_SINT,
            "r32ui" => vk::Format::R32_UINT,
            _ => vk::Format::R32_SFLOAT,
        };
        Image { binding: image.binding, format, width: image.width }
    };
    let (stages, work) = match modules {
        [compute] => (vec![(vk::ShaderStageFlags::COMPUTE, &compute[..])], Work::Dispatch),
        [vertex, fragment] => (
            vec![(vk::ShaderStageFlags::VERTEX, &vertex[..]), (vk::ShaderStageFlags::FRAGMENT, &fragment[..])],
            Work::Draw(draw(program)),
        ),
        _ => bail!("no program of {} stages can be run", modules.len()),
    };
    let job = Job {
        stages,
        work,
        buffers: program.buffers().iter().map(buffer).chain(preshaded).collect(),
        images: program.image().map(image).into_iter().collect(),
        specializations: program.specializations().collect(),
        ..Job::default()
    };
    let results = lavapipe.run(&job)?;
    Ok(Outcome::from_draw(program, &results.buffers, |location, pixel| results.attachments[location as usize][pixel]))
}

/// Writes the smallest program with a fault of the same kind, and the results that it should give.
fn write_shrunk(lavapipe: &Lavapipe, finding: &Finding, folder: &Path) -> Result<PathBuf> {
    let Finding { kind, seed, route, ref fault } = *finding;
    let glslang = Glslang::new([])?;
    let judge = |program: &Program, route| judge(lavapipe, &glslang, kind, program, &Baseline::new(program), route);
    let has_fault = |program: &Program| matches!(judge(program, route), Ok(Some(found)) if discriminant(&found) == discriminant(fault));
    let program = shrink(kind.profile(lavapipe), seed, has_fault);
    let mut text = program.to_string();
    for route in Route::all_for(seed, kind) {
        let verdict = judge(&program, route)?.map_or("agrees with the interpreter".into(), |fault| fault.to_string());
        text += &format!("// {route:?}: {}\n", verdict.replace('\n', "\n// "));
    }
    // Where the two disagree, the outside judge is the one to believe.
    text += &match judge(&program, Route::Glslang)? {
        Some(Fault::Differs(_, outcome)) => outcome.to_string(),
        _ => Baseline::new(&program).map(|baseline| baseline.outcome().to_string()).unwrap_or_default(),
    };
    let path = folder.join(format!("seed-{seed}.{}", program.file_ending()));
    std::fs::create_dir_all(folder)?;
    std::fs::write(&path, text)?;
    Ok(path)
}
