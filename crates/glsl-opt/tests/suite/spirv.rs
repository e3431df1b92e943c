//! The SPIR-V writer. Nothing is optimized, so that the files show the writer's own choices.
//!
//! A file may set its `// target:` and ask for `// debug:` information.

use glsl_opt::{Compiler, Error, Optimization, Options, Shader, Target};

use crate::golden::{self, Case};

fn compile(case: &Case, target: Target) -> Result<Shader, Error> {
    let mut options = Options::default();
    options.target = target;
    options.optimization = Optimization::None;
    options.debug_info = case.setting("debug").is_some();
    Compiler::new(options).compile(&case.source())
}

fn target(case: &Case) -> Target {
    match case.setting("target") {
        None => Target::Vulkan1_0,
        Some("vulkan1.1") => Target::Vulkan1_1,
        Some("vulkan1.3") => Target::Vulkan1_3,
        Some("opengl") => Target::OpenGl,
        Some(other) => panic!("{}: unknown target {other}", case.name),
    }
}

fn assembly(case: &Case, target: Target) -> String {
    let text = compile(case, target).and_then(|shader| shader.to_spirv_assembly());
    text.unwrap_or_else(|error| panic!("{}: {error}", case.name))
}

#[test]
fn instructions() {
    golden::check_outputs("spirv", |case| assembly(case, target(case)));
}

#[test]
fn capabilities_and_extensions_of_the_oldest_and_newest_target() {
    golden::check_outputs("spirv-extensions", |case| {
        let is_requirement =
            |line: &&str| ["; Version", "OpCapability", "OpExtension"].iter().any(|start| line.starts_with(start));
        let both = assembly(case, target(case)) + &assembly(case, Target::Vulkan1_4);
        both.lines().map(str::trim).filter(is_requirement).map(|line| format!("{line}\n")).collect()
    });
}

#[test]
fn refusals() {
    golden::check_diagnostics("spirv-refused", |case| {
        compile(case, target(case)).unwrap().to_spirv().unwrap_err().diagnostics().to_vec()
    });
}

#[test]
fn words_are_the_instructions_of_the_assembly_text() {
    for case in golden::cases("spirv").iter().filter(|case| case.setting("debug").is_none()) {
        let words = compile(case, target(case)).unwrap().to_spirv().unwrap();
        let (header, mut rest) = words.split_at(5);
        let mut lengths = Vec::new();
        while let Some(first) = rest.first() {
            lengths.push(first >> 16);
            rest = &rest[(first >> 16) as usize..];
        }
        let text = assembly(case, target(case));
        assert_eq!(header[0], 0x0723_0203);
        assert!(text.contains(&format!("; Version: {}.{}\n", header[1] >> 16, header[1] >> 8 & 0xFF)));
        assert_eq!(header[3] as usize, 1 + text.matches(" = Op").count(), "{}: the bound", case.name);
        assert_eq!(lengths.len(), text.lines().filter(|line| !line.starts_with(';')).count(), "{}", case.name);
    }
}

#[test]
fn ir_that_no_linker_has_completed_is_refused() {
    for (text, missing) in [
        ("(glsl-ir 1) (stage geom) (function main ())", "max_vertices"),
        ("(glsl-ir 1) (output float depth) (function main () (assign depth 1.0))", "without a location"),
    ] {
        let shader = glsl_opt::Compiler::default().parse_ir(&glsl_opt::Source::new("a.ir", text)).unwrap();
        assert!(shader.to_spirv().unwrap_err().to_string().contains(missing));
    }
}
