//! The codes of diagnostics.

use glsl_opt::{Code, Compiler, Options, Source};

use crate::common::Folder;

/// A code, the arguments, and a shader that gets one diagnostic. `$` stands for `#version 450`, and `@` for a `main`.
const CASES: &[(Code, &str, &str)] = &[
    (Code::UnsupportedExtension, "-c a.frag", "$#extension GL_none : enable\n@"),
    (Code::UnsupportedExtension, "-c a.frag", "$#extension GL_none : require\n@"),
    (Code::MissingBinding, "-c a.frag", "$uniform sampler2D image; @"),
    (Code::MissingVersion, "--check a.geom", "void f() {}"),
    (Code::LiteralOverflow, "--check a.frag", "int i = 99999999999; @"),
    (Code::LiteralOverflow, "-c a.frag", "$int i = 99999999999; @"),
    (Code::FloatSuffix, "--check a.frag", "float x = 1.0f; @"),
    (Code::TrailingLabel, "-c a.frag", "$void main() { switch (1) { case 1: } }"),
    (
        Code::IgnoredAttribute,
        "-c a.frag",
        "$#extension GL_EXT_control_flow_attributes : enable\nvoid main() { [[unroll]] if (true) {} }",
    ),
    (
        Code::IgnoredAlignment,
        "-c a.frag",
        "$#extension GL_EXT_buffer_reference : enable\nlayout(buffer_reference, buffer_reference_align = 4) buffer B;
         layout(buffer_reference) buffer B { int i; }; @",
    ),
    (Code::IgnoredInitializer, "--relaxed-rules -c a.frag", "$uniform float gain = 1.0; @"),
    (Code::ComputedGlobal, "--check --api webgl1 a.vert", "uniform float u; float x = u; @"),
    (Code::Uninitialized, "-Wuninitialized -c a.frag", "$void main() { float x; gl_FragDepth = x; }"),
    (Code::Preprocessor, "-c a.frag", "$#error stop\n@"),
    (Code::MissingInclude, "-c a.frag", "$#include \"none.h\"\n@"),
    (Code::Syntax, "-c a.frag", "$int i @"),
    (Code::UnknownName, "-c a.frag", "$int i = j; @"),
    (Code::Unavailable, "-c a.frag", "$void main() { subgroupBarrier(); }"),
    (Code::Invalid, "-c a.frag", "$int i = true; @"),
    (Code::MissingMain, "-c a.frag", "$"),
    (Code::Link, "-c a.frag", "$void f(); void main() { f(); }"),
    (Code::Limit, "-std=450 -c a.frag", "#include \"a.frag\"\n"),
    (Code::Limit, "-c a.frag", "$float big[20000000]; @"),
    (
        Code::Unsupported,
        "--emit tgsi a.frag",
        "$layout(input_attachment_index = 0, binding = 0) uniform subpassInput s;
         layout(location = 0) out vec4 c; void main() { c = subpassLoad(s); }",
    ),
    (Code::UnknownStage, "-c a.glsl", "$@"),
    (Code::UnknownStage, "-c a.glsl", "$#pragma shader_stage(pixel)\n@"),
    (Code::Request, "-std=999 -c a.frag", "$@"),
];

#[test]
fn each_diagnostic_has_its_code_and_only_a_warning_can_be_turned_off() {
    for &(code, arguments, text) in CASES {
        let text = text.replace('$', "#version 450\n").replace('@', "void main() {}");
        let folder = Folder::with(&[(arguments.rsplit(' ').next().unwrap(), &text)]);
        let run = folder.run(&format!("--error-format json {arguments}"));
        let found: serde_json::Value =
            serde_json::from_str(&run.stderr).unwrap_or_else(|_| panic!("{text}: {}", run.stderr));
        assert_eq!(found["code"], code.name(), "{text}: {found}");

        let without = folder.run(&format!("-Werror -Wno-{} --error-format json {arguments}", code.name()));
        match (code.can_warn(), found["severity"] == "warning") {
            (true, true) => assert_eq!((without.status, &*without.stderr), (0, ""), "{text}"),
            (true, false) => assert_eq!((without.status, without.stderr), (1, run.stderr), "{text}"),
            (false, _) => assert!(without.status == 2 && without.stderr.contains("the warnings are"), "{text}"),
        }
    }
    // No command line with one file gives these as diagnostics.
    for code in Code::ALL
        .iter()
        .filter(|code| !matches!(code, Code::InterfaceMismatch | Code::UndefinedBehavior | Code::Internal))
    {
        assert!(CASES.iter().any(|case| case.0 == *code), "no case has {code:?}");
    }
}

#[test]
fn warnings_that_are_off_leave_room_for_others() {
    let numbers = "1.0f; ".repeat(200);
    let text = format!("void main() {{ {numbers} 99999999999; }}");
    let mut options = Options::default();
    options.target = glsl_opt::Target::OpenGl;
    options.disabled_warnings.push(Code::FloatSuffix);
    let object = Compiler::new(options).check(&Source::new("a.frag", &text)).unwrap();
    assert_eq!(object.warnings().iter().map(|it| it.code).collect::<Vec<_>>(), [Code::LiteralOverflow]);
}

#[test]
fn an_unsupported_extension_is_marked_by_its_name() {
    let error = Compiler::default().check(&Source::new("a.frag", "#version 450\n#extension GL_none : require\n"));
    let place = error.unwrap_err().diagnostics()[0].location.clone().unwrap();
    assert_eq!(&place.excerpt[place.marked], "GL_none");
}

#[test]
fn the_manual_lists_every_code() {
    let manual = std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/diagnostics.md")).unwrap();
    let (warnings, errors) = manual.split_once("## Errors").unwrap();
    for (table, can_warn) in [(warnings, true), (errors, false)] {
        let listed = table.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
        let codes = Code::ALL.iter().copied().filter(|code| code.can_warn() == can_warn);
        assert_eq!(listed.map(Code::from_name).collect::<Vec<_>>(), codes.map(Some).collect::<Vec<_>>());
    }
}
