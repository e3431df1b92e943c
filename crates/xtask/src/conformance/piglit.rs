//! piglit's compiler, linker and execution tests. Execution tests run our GLSL output in place of their shaders.

use std::path::Path;

use anyhow::{Context, Result};
use glsl_opt::{Backend, Compiler, Error, Source, Stage, Target};
use rayon::prelude::*;

use super::verdicts::{Verdict, chosen, summarize};
use super::{Arguments, own};
use crate::shader_test::{Script, lines, options_for, piglit_root};

const KNOWN_FAILURES: &str = "conformance/known-failures.txt";

pub fn run(arguments: &Arguments) -> Result<String> {
    let root = piglit_root()?;
    let is_test = |ending: &str| ending == "shader_test" || Stage::from_name(ending).is_some();
    let mut names = chosen(&root, arguments)?;
    names.retain(|name| name.rsplit_once('.').is_some_and(|(_, ending)| is_test(ending)));
    let verdicts = names.par_iter().map(|name| judge(&root.join(name))).collect::<Result<Vec<_>>>()?;
    summarize(&names, verdicts, &own(KNOWN_FAILURES))
}

fn not_offered() -> Verdict {
    Verdict::Skip("an extension that glsl-opt does not offer, or what is no test of GLSL".into())
}

fn judge(path: &Path) -> Result<Verdict> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if path.extension().is_some_and(|ending| ending == "shader_test") {
        Script::parse(&String::from_utf8_lossy(&bytes)).map_or(Ok(not_offered()), |script| execution_test(&script))
    } else {
        Ok(compiler_test(&path.to_string_lossy(), &bytes).unwrap_or_else(not_offered))
    }
}

fn compiler_for<'a>(requirements: impl Iterator<Item = &'a str> + Clone) -> Option<Compiler> {
    let mut options = options_for(requirements)?;
    (options.target, options.backend) = (Target::OpenGl, Backend::Glsl);
    Some(Compiler::new(options))
}

fn expect<T>(is_valid: bool, outcome: Result<T, Error>) -> Verdict {
    match outcome {
        Ok(_) if !is_valid => Verdict::Fail("accepted, though it is not valid".into()),
        Err(error) if is_valid => Verdict::Fail(error.to_string()),
        _ => Verdict::Pass,
    }
}

/// One shader, whose `[config]` comment says whether it is valid.
fn compiler_test(name: &str, bytes: &[u8]) -> Option<Verdict> {
    let text = String::from_utf8_lossy(bytes);
    let config = text.split_once("[config]")?.1.split_once("[end config]")?.0;
    let setting = |key: &str| Some(config.split_once(key)?.1.lines().next()?.trim());
    let compiler = compiler_for(setting("require_extensions:").unwrap_or("").split_whitespace())?;
    let (source, is_valid) = (Source::new(name, bytes), setting("expect_result:")? == "pass");
    Some(match setting("check_link:") {
        Some("true") => expect(is_valid, compiler.compile(&source)),
        _ => expect(is_valid, compiler.check(&source)),
    })
}

fn execution_test(script: &Script) -> Result<Verdict> {
    let requirements: Vec<&str> = lines(&script.require).collect();
    let Some(compiler) = compiler_for(requirements.iter().copied()) else { return Ok(not_offered()) };
    let verdict = if lines(&script.test).any(|command| command.starts_with("link error")) {
        expect(false, script.link(&compiler))
    } else {
        match rewrite(script, &compiler) {
            Ok(rewritten) => rewritten.run()?.map_or_else(Verdict::Fail, |()| Verdict::Pass),
            Err(error) => Verdict::Fail(error.to_string()),
        }
    };
    let fails_anyway = matches!(verdict, Verdict::Fail(_)) && script.run()?.is_err();
    Ok(if fails_anyway { Verdict::Skip("not passing on llvmpipe either".into()) } else { verdict })
}

/// The test, with our output in place of its shaders.
fn rewrite(script: &Script, compiler: &Compiler) -> Result<Script, Error> {
    let mut shaders = Vec::new();
    for program in script.programs() {
        for shader in program.link(compiler)?.shaders() {
            shaders.push((shader.stage(), shader.to_glsl()?));
        }
    }
    Ok(Script { shaders, ..script.clone() })
}
