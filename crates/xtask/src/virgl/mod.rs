//! Runs TGSI on virglrenderer: the stages, resources and texture targets, each in a program that checks itself.
//!
//! A file of `programs/virgl` holds each of its stages under `#ifdef VERT`, `#ifdef GEOM` and so on. Its compute stage
//! is dispatched in 2 × 1 × 1 groups, and then one triangle is drawn. The fragment stage writes 0.0, or the number of
//! a line whose `EXPECT(a, b)` failed. [`scene`] says what the resources hold. Any word in virglrenderer's log is a
//! failure too, since it reports some faults nowhere else.

mod context;
mod scene;
mod server;
mod texture;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use glsl_opt::ir::Stage;
use glsl_opt::{Backend, Compiler, LinkOptions, Optimization, Options, Source, Target};

/// Covers the whole target, for a program that has no vertex stage of its own.
const DEFAULT_VERTEX_STAGE: &str = "#version 450
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0, 0.0, 1.0); }";

/// Shows that a failed check is noticed.
const FAILING_PROGRAM: &str = "#version 450
#ifdef FRAG
out float failed;
void main() { failed = 0.0; EXPECT(gl_FragCoord.x < 3.0, true); }
#endif";

/// Run TGSI on virglrenderer.
#[derive(clap::Args, Default)]
pub struct Arguments {
    /// Only the programs whose names hold this text.
    #[arg(long, default_value = "")]
    pub only: String,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let control = check("control", FAILING_PROGRAM, Optimization::Speed);
    match control.map_err(|error| error.to_string()) {
        Err(message) if message == "the check on line 4 fails" => {}
        other => bail!("a program that must fail on line 4 gives {other:?}"),
    }
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("programs/virgl");
    let mut names =
        fs::read_dir(&folder)?.map(|entry| Ok(entry?.file_name().display().to_string())).collect::<Result<Vec<_>>>()?;
    names.retain(|name| name.contains(&arguments.only));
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
    println!("TGSI on virglrenderer: {passed} of {} programs pass", names.len());
    ensure!(passed > 0 && passed == names.len(), "not every TGSI program passes");
    Ok(())
}

fn check(name: &str, text: &str, optimization: Optimization) -> Result<()> {
    let is_present = |stage: &Stage| text.contains(&format!("#ifdef {}", stage.name().to_uppercase()));
    let mut sources: Vec<_> = Stage::ALL.iter().copied().filter(is_present).map(|stage| (stage, text)).collect();
    if !is_present(&Stage::Vertex) {
        sources.push((Stage::Vertex, DEFAULT_VERTEX_STAGE));
    }
    let (compute, graphics): (Vec<_>, Vec<_>) = sources.into_iter().partition(|&(stage, _)| stage == Stage::Compute);
    let (compute, graphics) = (compile(name, &compute, optimization)?, compile(name, &graphics, optimization)?);
    let pixels = server::with_server(|connection| scene::run(connection, &compute, &graphics))?;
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
