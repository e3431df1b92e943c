//! Runs TGSI on virglrenderer: the stages, resources and texture targets, each in a program that checks itself,
//! and then [`generated`] programs.
//!
//! A file of `programs/virgl` holds each of its stages under `#ifdef VERT`, `#ifdef GEOM` and so on. Its compute stage
//! is dispatched in 2 × 1 × 1 groups, and then one triangle is drawn. The fragment stage writes 0.0, or the number of
//! a line whose `EXPECT(a, b)` failed. [`scene`] says what the resources hold. Any word in virglrenderer's log is a
//! failure too, since it reports some faults nowhere else.
//!
//! A program that tests its outputs has a second fragment shader under `#ifdef CHECK`. The program draws into the
//! textures of that one, which then writes the verdict.

mod context;
mod generated;
mod scene;
mod server;
mod texture;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glsl_opt::{Backend, Compiler, LinkOptions, Optimization, Options, Source, Stage, Target};

/// Covers the whole target, for a program that has no vertex stage of its own.
const DEFAULT_VERTEX_STAGE: &str = "#version 450
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }";

/// Shows that a failed check is noticed.
const FAILING_PROGRAM: &str = "#version 450
#ifdef FRAG
out float failed;
void main() { failed = 0.0; EXPECT(gl_FragCoord.x < 3.0, true); }
#endif";

/// What to run.
#[derive(clap::Args)]
pub struct Arguments {
    /// Of the written programs, only those whose names hold this text.
    #[arg(long, default_value = "")]
    only: String,
    /// How many generated programs to run.
    #[arg(long, default_value_t = Self::default().count)]
    count: u64,
    /// The seed of the first. The others follow it.
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Print the smallest program that fails like the first generated one to do so.
    #[arg(long)]
    shrink: bool,
}

impl Default for Arguments {
    fn default() -> Self {
        Self { only: String::new(), count: 100, seed: 0, shrink: false }
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let failures = run_written(&arguments.only)? + run_generated(arguments);
    ensure!(failures == 0, "not every TGSI program passes");
    Ok(())
}

/// Says how many fail.
fn run_generated(arguments: &Arguments) -> usize {
    let seeds = (0..arguments.count).map(|index| arguments.seed.wrapping_add(index));
    let fails = |&seed: &u64| generated::check(seed).inspect_err(|error| println!("seed {seed}: {error:#}")).is_err();
    let failing: Vec<u64> = seeds.filter(fails).collect();
    println!("TGSI on virglrenderer: {} of {} generated programs differ", failing.len(), arguments.count);
    if let Some(&seed) = failing.first().filter(|_| arguments.shrink) {
        println!("{}", generated::shrunk(seed));
    }
    failing.len()
}

/// Says how many fail.
fn run_written(only: &str) -> Result<usize> {
    let control = check("control", FAILING_PROGRAM, Optimization::Speed);
    match control.map_err(|error| error.to_string()) {
        Err(message) if message == "the check on line 4 fails" => {}
        other => bail!("a program that must fail on line 4 gives {other:?}"),
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs/virgl");
    let mut names =
        fs::read_dir(&folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect::<Result<Vec<_>>>()?;
    names.retain(|name| name.contains(only));
    names.sort();
    let mut passed = 0;
    for name in &names {
        let text = fs::read_to_string(folder.join(name))?;
        let at = |level| check(name, &text, level).with_context(|| format!("{name}, optimized for {level:?}"));
        match at(Optimization::Speed).and_then(|()| at(Optimization::None)) {
            Ok(()) => passed += 1,
            Err(error) => println!("{error:#}"),
        }
    }
    println!("TGSI on virglrenderer: {passed} of {} written programs pass", names.len());
    Ok(names.len() - passed)
}

fn check(name: &str, text: &str, optimization: Optimization) -> Result<()> {
    let is_present = |stage: &Stage| text.contains(&format!("#ifdef {}", stage.name().to_uppercase()));
    let mut sources: Vec<_> = Stage::ALL.iter().copied().filter(is_present).map(|stage| (stage, text)).collect();
    if !is_present(&Stage::Vertex) {
        sources.push((Stage::Vertex, DEFAULT_VERTEX_STAGE));
    }
    let (compute, graphics): (Vec<_>, Vec<_>) = sources.into_iter().partition(|&(stage, _)| stage == Stage::Compute);
    let (compute, graphics) = (compile(name, &compute, optimization)?, compile(name, &graphics, optimization)?);
    let checker = text.replace("#ifdef FRAG", "#if 0").replace("#ifdef CHECK", "#ifdef FRAG");
    let checking = [(Stage::Vertex, DEFAULT_VERTEX_STAGE), (Stage::Fragment, &checker)];
    let checking = if text.contains("#ifdef CHECK") { compile(name, &checking, optimization)? } else { Vec::new() };
    let pixels = server::with_server(|connection| scene::run(connection, &compute, &graphics, &checking))?;
    match pixels.into_iter().find(|&red| red != 0.0) {
        None => Ok(()),
        Some(scene::BACKGROUND) => bail!("a pixel is not drawn"),
        Some(line) => bail!("the check on line {line} fails"),
    }
}

/// The TGSI of each stage of one program.
fn compile(name: &str, sources: &[(Stage, &str)], optimization: Optimization) -> Result<Vec<(Stage, String)>> {
    let mut options = Options::default();
    (options.target, options.backend, options.optimization) = (Target::OpenGl, Backend::Tgsi, optimization);
    options.define("EXPECT(a, b)", "if ((a) != (b)) failed = float(__LINE__)");
    let object = |&(stage, text): &(Stage, &str)| {
        let mut options = options.clone();
        options.define(stage.name().to_uppercase(), "1");
        Compiler::new(options).check(&Source::new(name, text).with_stage(stage))
    };
    let objects = sources.iter().map(object).collect::<Result<Vec<_>, _>>()?;
    if objects.is_empty() {
        return Ok(Vec::new());
    }
    let mut program = Compiler::new(options).link(objects, &LinkOptions::default())?;
    program.optimize();
    program.shaders().iter().map(|shader| Ok((shader.stage(), shader.to_tgsi()?))).collect()
}
