//! piglit's compiler, linker and execution tests. Execution tests run our GLSL output in place of their shaders.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use glsl_opt::{Backend, Compiler, Error, Options, Source, Target};
use rayon::prelude::*;

use super::script::{Script, lines, piglit_root};
use super::{Arguments, files_below, own};

/// It is read when the run starts, so that a change to it needs no build.
const KNOWN_FAILURES: &str = "conformance/known-failures.txt";

/// Of the generated execution tests, which come in families of thousands, one in so many is run.
const GENERATED_SHARE: u32 = 16;
/// Of the rest, `--sample` takes one in so many.
const SAMPLE_SHARE: u32 = 17;

enum Verdict {
    Pass,
    /// It is about something that we do not offer, or llvmpipe fails it unchanged.
    Skip,
    Fail(String),
}

pub fn run(arguments: &Arguments) -> Result<String> {
    let (root, list) = (piglit_root()?, own(KNOWN_FAILURES));
    let known = std::fs::read_to_string(&list).with_context(|| format!("cannot read {}", list.display()))?;
    let files = [files_below(&root.join("tests"))?, files_below(&root.join("generated_tests"))?].concat();
    let names = files.iter().filter_map(|file| file.strip_prefix(&root).ok()?.to_str());
    let names: Vec<&str> = names.filter(|name| is_wanted(name, arguments)).collect();
    let verdicts = names.par_iter().map(|name| judge(&root.join(name))).collect::<Result<Vec<_>>>()?;

    let known: BTreeSet<&str> = lines(&known).collect();
    let (mut unlisted, mut mended) = (BTreeMap::<String, Vec<&str>>::new(), Vec::new());
    let [mut passed, mut skipped, mut expected, mut surprises] = [0; 4];
    for (name, verdict) in names.iter().zip(verdicts) {
        *match (verdict, known.contains(name)) {
            (Verdict::Pass, false) => &mut passed,
            (Verdict::Skip, _) => &mut skipped,
            (Verdict::Fail(_), true) => &mut expected,
            (Verdict::Fail(why), false) => {
                unlisted.entry(why.split_whitespace().take(30).collect::<Vec<_>>().join(" ")).or_default().push(name);
                &mut surprises
            }
            (Verdict::Pass, true) => {
                mended.push(*name);
                &mut surprises
            }
        } += 1;
    }
    if !unlisted.is_empty() {
        println!("These fail. Fix them, or add them to {}, each under its reason:\n", list.display());
        unlisted.iter().for_each(|(why, names)| println!("# {why}\n{}\n", names.join("\n")));
    }
    if !mended.is_empty() {
        println!("These pass. Take them out of {}:\n\n{}\n", list.display(), mended.join("\n"));
    }
    let summary = format!("{passed} pass, {expected} fail as listed, {skipped} skipped");
    ensure!(surprises == 0, "{surprises} unexpected results; {summary}");
    ensure!(passed > 0, "no test passed; {summary}");
    Ok(summary)
}

fn is_wanted(name: &str, Arguments { sample, all, only, .. }: &Arguments) -> bool {
    // FNV-1a: the same tests on every machine, and whatever else the package holds.
    let hash = name.bytes().fold(0x811C_9DC5u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)) >> 8;
    let is_script = name.ends_with(".shader_test");
    let is_shader = name.rsplit_once('.').is_some_and(|(_, ending)| glsl_opt::Stage::from_name(ending).is_some());
    let is_thinned = is_script && name.starts_with("generated_tests/") && !all;
    (is_script || is_shader)
        && (only.is_empty() || only.iter().any(|text| name.contains(text)))
        && (!is_thinned || hash.is_multiple_of(GENERATED_SHARE))
        && (!sample || hash.is_multiple_of(SAMPLE_SHARE))
}

fn judge(path: &Path) -> Result<Verdict> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    if path.extension().is_some_and(|ending| ending == "shader_test") {
        Script::parse(&String::from_utf8_lossy(&bytes)).map_or(Ok(Verdict::Skip), |script| execution_test(&script))
    } else {
        Ok(compiler_test(&path.to_string_lossy(), &bytes).unwrap_or(Verdict::Skip))
    }
}

/// A compiler that has the extensions that a test requires and lacks those with a `!`, if we can be one.
fn compiler_for<'a>(requirements: impl Iterator<Item = &'a str> + Clone) -> Option<Compiler> {
    let is_known = |name: &str| Options::known_extensions().any(|known| known == name);
    let is_wanted = |name: &&str| !requirements.clone().any(|each| each.strip_prefix('!') == Some(name));
    let mut options = Options::default();
    (options.target, options.backend) = (Target::OpenGl, Backend::Glsl);
    options.extensions = Some(Options::known_extensions().filter(is_wanted).map(String::from).collect());
    let mut extensions = requirements.clone().filter(|each| each.starts_with("GL_") && !each.contains(' '));
    extensions.all(|name| is_known(name) && is_wanted(&name)).then(|| Compiler::new(options))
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
    let Some(compiler) = compiler_for(requirements.iter().copied()) else { return Ok(Verdict::Skip) };
    let verdict = if lines(&script.test).any(|command| command.starts_with("link error")) {
        expect(false, script.link(&compiler))
    } else {
        match rewrite(script, &compiler) {
            Ok(rewritten) => rewritten.run()?.map_or_else(Verdict::Fail, |()| Verdict::Pass),
            Err(error) => Verdict::Fail(error.to_string()),
        }
    };
    Ok(if matches!(verdict, Verdict::Fail(_)) && script.run()?.is_err() { Verdict::Skip } else { verdict })
}

/// The test, with our output in place of its shaders.
fn rewrite(script: &Script, compiler: &Compiler) -> Result<Script, Error> {
    let has_program_per_stage = lines(&script.require).any(|line| line.starts_with("SSO"));
    let mut shaders = Vec::new();
    for members in script.shaders.chunk_by(|(first, _), (second, _)| first == second || !has_program_per_stage) {
        for shader in (Script { shaders: members.to_vec(), ..script.clone() }).link(compiler)?.shaders() {
            shaders.push((shader.stage(), shader.to_glsl()?));
        }
    }
    Ok(Script { shaders, ..script.clone() })
}
