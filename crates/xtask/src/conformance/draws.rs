//! Execution tests in piglit's format, drawn on lavapipe by the [driver](crate::driver).

use std::path::Path;

use anyhow::{Context as _, Result};
use glsl_opt::{PreshaderHome, Stage};
use rayon::prelude::*;

use super::verdicts::{Verdict, chosen, hash, summarize};
use super::{Arguments, own};
use crate::driver::{Context, EXTENSIONS, Setup, Surface};
use crate::lavapipe::Lavapipe;
use crate::shader_test::values::{Unsupported, unsupported};
use crate::shader_test::{Script, lines, options_for, piglit_root};

const KNOWN_FAILURES: &str = "conformance/known-driver-failures.txt";

const SURFACES: [Surface; 3] = [Surface::Texture, Surface::Window, Surface::WindowByViewport];

pub fn run(arguments: &Arguments) -> Result<String> {
    let root = arguments.folder.clone().map_or_else(piglit_root, Ok)?;
    let mut names = chosen(&root, arguments)?;
    names.retain(|name| name.ends_with(".shader_test"));
    let lavapipe = Lavapipe::with_extensions(EXTENSIONS)?;
    // A listed test may pass by luck when the CPU does its work, so none gets a preshader.
    let listed = std::fs::read_to_string(own(KNOWN_FAILURES))?;
    let preshader = |name: &str| {
        let is_chosen = arguments.preshader || hash(name) >> 20 & 1 == 1;
        (is_chosen && lines(&listed).all(|line| line != name)).then_some(PreshaderHome::LooseUniforms)
    };
    let verdicts =
        names.par_iter().map(|name| judge(&lavapipe, &root, name, preshader(name))).collect::<Result<Vec<_>>>()?;
    summarize(&names, verdicts, &own(KNOWN_FAILURES))
}

fn judge(lavapipe: &Lavapipe, root: &Path, name: &str, preshader: Option<PreshaderHome>) -> Result<Verdict> {
    let bytes = std::fs::read(root.join(name)).with_context(|| format!("cannot read {name}"))?;
    let Some(script) = Script::parse(&String::from_utf8_lossy(&bytes)) else {
        return Ok(Verdict::Skip("programs that are not GLSL".into()));
    };
    // The low bits have chosen the sample.
    let choice = hash(name) as usize >> 12;
    let setup = Setup { surface: SURFACES[choice / 2 % SURFACES.len()], is_stored: choice % 2 == 1 };
    let Err(error) = draw(lavapipe, &script, setup, preshader) else { return Ok(Verdict::Pass) };
    Ok(match error.downcast_ref() {
        Some(Unsupported(what)) => Verdict::Skip(what.clone()),
        None if script.run()?.is_err() => Verdict::Skip("not passing on llvmpipe either".into()),
        None => Verdict::Fail(format!("{error:#}")),
    })
}

fn draw(lavapipe: &Lavapipe, script: &Script, setup: Setup, preshader: Option<PreshaderHome>) -> Result<()> {
    let has = |stage| script.shaders.iter().any(|(each, _)| *each == stage);
    let does = |verb| lines(&script.test).any(|command| command.split(' ').take(2).any(|word| word == verb));
    if !does("draw") || !does("probe") {
        return unsupported("having no draw or no probe");
    }
    if !has(Stage::Vertex) || !has(Stage::Fragment) {
        return unsupported("a fixed-function vertex or fragment stage");
    }
    if has(Stage::TessEvaluation) && !has(Stage::TessControl) {
        return unsupported("tessellation without a control shader");
    }
    if lines(&script.require).any(|line| line.starts_with("rlimit")) {
        // Lavapipe inlines every call, which in these takes all the memory that there is.
        return unsupported("a limit on memory, which needs a process of its own");
    }
    let Some(mut options) = options_for(lines(&script.require)) else {
        return unsupported("an extension that glsl-opt does not offer");
    };
    options.preshader = preshader;
    Context::run(lavapipe, script, options, setup).map(drop)
}
