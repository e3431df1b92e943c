//! The SPIR-V writer. Nothing is optimized unless a file says `// optimize: yes`, so that it shows the writer's own choices.
//!
//! A file may set its `// target:` and ask for `// debug:` information, `// source debug:` information or both.

use file_tests::{Case, Message, Suite, Wording};
use glsl_opt::{Compiler, Error, Optimization, Options, Shader, Source, SpirvOptions, Target};

use crate::{messages, source, tables};

fn options(case: &Case, target: Target) -> Options {
    let mut options = Options::default();
    options.target = target;
    options.optimization = if case.setting("optimize").is_some() { Optimization::Speed } else { Optimization::None };
    options.debug_info = case.setting("debug").is_some();
    options.source_debug_info = case.setting("source debug").is_some();
    options
}

fn compile(case: &Case, target: Target) -> Result<Shader, Error> {
    Compiler::new(options(case, target)).compile(&source(case))
}

/// What is gathered for a debugger must not change the optimizer's code, and either shader can be written either way.
fn assert_debugging_changes_no_code(case: &Case) -> Result<(), Error> {
    let mut modules = Vec::new();
    for source_debug_info in [false, true] {
        let mut options = options(case, target(case));
        (options.optimization, options.source_debug_info) = (Optimization::Speed, source_debug_info);
        let shader = Compiler::new(options).compile(&source(case))?;
        let mut written = SpirvOptions::default();
        modules.push(shader.to_spirv_assembly_with(&written)?);
        written.source_debug_info = true;
        assert!(shader.to_spirv_assembly_with(&written)?.contains(" DebugEntryPoint "));
    }
    assert_eq!(modules[0], modules[1]);
    Ok(())
}

pub fn target(case: &Case) -> Target {
    match case.setting("target") {
        None => Target::Vulkan1_0,
        Some("vulkan1.1") => Target::Vulkan1_1,
        Some("vulkan1.3") => Target::Vulkan1_3,
        Some("opengl") => Target::OpenGl,
        Some(other) => panic!("{}: unknown target {other}", case.name),
    }
}

fn assert_words_match_assembly(words: &[u32], text: &str) {
    let (header, mut rest) = words.split_at(5);
    let mut instructions = 0;
    while let Some(first) = rest.first() {
        instructions += 1;
        rest = &rest[(first >> 16) as usize..];
    }
    assert_eq!(header[0], 0x0723_0203);
    assert!(text.contains(&format!("; Version: {}.{}\n", header[1] >> 16, header[1] >> 8 & 0xFF)));
    assert_eq!(header[3] as usize, 1 + text.matches(" = Op").count(), "the bound");
    assert_eq!(instructions, text.lines().filter(|line| !line.starts_with(';')).count());
}

fn assembly(case: &Case) -> Result<String, Error> {
    let shader = compile(case, target(case))?;
    let text = shader.to_spirv_assembly()?;
    // Debug information holds the source, whose lines are no instructions.
    if case.setting("debug").is_none() {
        assert_words_match_assembly(&shader.to_spirv()?, &text);
    }
    assert_debugging_changes_no_code(case)?;
    Ok(text)
}

fn required_by(shader: &Shader) -> Result<Vec<String>, Error> {
    let is_requirement =
        |line: &&str| ["; Version", "OpCapability", "OpExtension"].iter().any(|it| line.starts_with(it));
    Ok(shader
        .to_spirv_assembly()?
        .lines()
        .map(str::trim)
        .filter(is_requirement)
        .map(|line| format!("{line}\n"))
        .collect())
}

/// Neither the optimizer nor a trip through GLSL may make the file need more than it does as it stands.
fn assert_nothing_is_added(case: &Case, needed: &[String]) -> Result<(), Error> {
    for optimization in [Optimization::None, Optimization::Speed, Optimization::Size] {
        let mut options = Options::default();
        (options.target, options.optimization) = (target(case), optimization);
        let compiler = Compiler::new(options);
        let shader = compiler.compile(&source(case))?;
        let again = compiler.compile(&Source::new(&case.name, &shader.to_glsl()?))?;
        for line in [required_by(&shader)?, required_by(&again)?].concat() {
            assert!(needed.contains(&line), "at {optimization:?}, it also needs {line}");
        }
    }
    Ok(())
}

/// The version, capabilities and extensions for the file's own target, and then for the newest.
fn requirements(case: &Case) -> Result<String, Error> {
    tables::check_glsl_round_trip(case);
    assert_debugging_changes_no_code(case)?;
    let needed = required_by(&compile(case, target(case))?)?;
    assert_nothing_is_added(case, &needed)?;
    Ok(needed.concat() + &required_by(&compile(case, Target::Vulkan1_4)?)?.concat())
}

fn refusal(case: &Case) -> Vec<Message> {
    messages(compile(case, target(case)).unwrap().to_spirv().unwrap_err().diagnostics())
}

pub fn register(suite: &mut Suite) {
    suite.outputs("spirv", assembly);
    suite.outputs("spirv-extensions", requirements);
    suite.messages("spirv-refused", Wording::Excerpt, refusal);
}
