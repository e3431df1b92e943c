//! Input that a data file cannot hold: other encodings, several files, and absurd sizes.

use glsl_dialect::Extension;
use glsl_syntax::ast::Item;
use glsl_syntax::{Limits, NoIncludes, Options, Outcome, TranslationUnit, parse, preprocess};

use crate::Files;
use crate::common::{options_for, tree};

fn read(source: impl AsRef<[u8]>) -> Outcome<TranslationUnit> {
    parse("a.frag", source.as_ref(), &Options::default(), &NoIncludes)
}

fn only_error<T>(outcome: &Outcome<T>) -> &str {
    assert_eq!(outcome.diagnostics.len(), 1, "{:?}", outcome.diagnostics);
    &outcome.diagnostics[0].message
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "#version 450\n#define GAIN 0.75 // note\nfloat f() {\n  return GAIN; /* note */\n}\n";
    let continued = clean.replace("GAIN 0", "GAIN \\\n0").replace("return", "ret\\\nurn");
    let variants: [Vec<u8>; 8] = [
        format!("\u{feff}{clean}").into(),
        format!("// Title\n\n/* Licence\n */ {clean}\0").into(),
        format!("{clean}// end").into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace("note", "~").bytes().map(|byte| if byte == b'~' { 0xe9 } else { byte }).collect(),
        continued.replace('\n', "\r\n").into(),
        continued.into(),
    ];
    let expected = tree::print(&read(clean).value.unwrap());
    for variant in variants {
        assert_eq!(tree::print(&read(&variant).value.unwrap()), expected, "{}", variant.escape_ascii());
    }
    let wide: Vec<u8> = clean.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(only_error(&read(wide)), "`a.frag` is UTF-16 text; save it as UTF-8");
}

#[test]
fn places_follow_includes_continuations_and_line_directives() {
    let files = Files(&[("b.h", "#pragma once\n\nint \\\r\n  goto;")]);
    let source = "#version 450\n#include \"b.h\"\n#include <b.h>\nint asm;\n#line 40 \"c.src\"\n\nint enum;";
    let Outcome { diagnostics, sources, .. } = parse("a.frag", source.as_bytes(), &options_for("vulkan"), &files);
    let places = diagnostics.iter().map(|error| sources.locate(error.span).unwrap());
    let places: Vec<_> = places.map(|at| (at.file, at.line, str::from_utf8(&at.text[at.marked]).unwrap())).collect();
    assert_eq!(places, [("b.h", 4, "goto"), ("a.frag", 4, "asm"), ("c.src", 41, "enum")]);
    assert_eq!(sources.text(sources.included_at(diagnostics[0].span).unwrap()), b"#include \"b.h\"");
    assert_eq!(sources.included_files(), ["b.h"]);
}

#[test]
fn an_error_in_an_expansion_leads_to_the_macro() {
    let Outcome { diagnostics, sources, .. } = read("#define BAD(x) x goto\nint BAD(a);");
    let expansion = sources.expansion(diagnostics[0].span).unwrap();
    assert_eq!((sources.text(expansion.call), sources.text(expansion.definition)), (&b"BAD(a)"[..], &b"BAD"[..]));
}

#[test]
fn an_extension_holds_from_its_line_on() {
    let source =
        "#version 330\nint a;\n#extension GL_ARB_gpu_shader5 : enable\nint b;\n#extension all : disable\nint c;";
    let unit = read(source).value.unwrap();
    let is_enabled = |item: &Item| {
        let Item::Declaration(declaration) = *item else { panic!("{item:?}") };
        unit.directives.language_at(unit.ast[declaration].span).enables(Extension::ArbGpuShader5)
    };
    assert_eq!(unit.ast.items.iter().map(is_enabled).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn the_caller_defines_and_undefines_in_order() {
    let changes = [("A", Some("1")), ("B", Some("2")), ("A", None), ("B", Some("3")), ("F(x)", Some("-x"))];
    let defines = changes.map(|(name, body)| (name.into(), body.map(Into::into))).into();
    let outcome = preprocess("a", b"#version 450\nA F(B)", &Options { defines, ..Options::default() }, &NoIncludes);
    assert_eq!(outcome.value.unwrap(), "#version 450\nA -3\n");
}

#[test]
fn nesting_is_limited_but_chains_are_not() {
    let nested = |open: &str, core: &str, close: &str, n| format!("{}{core}{}", open.repeat(n), close.repeat(n));
    let in_main = |body: String| format!("#define F(a) a\nvoid main() {{ {body} }}");
    let shapes = [
        ("{", ";", "}", "statement"),
        ("if (a) {", ";", "}", "statement"),
        ("- ", "a;", "", "expression"),
        ("a ? b : ", "c;", "", "expression"),
        ("a = ", "b;", "", "expression"),
        ("F(", ";", ")", "macro call"),
        ("struct {", "int a;", "} s;", "struct"),
    ];
    for (open, core, close, what) in shapes {
        assert_eq!(read(in_main(nested(open, core, close, 255))).diagnostics, [], "{open}");
        let refused = read(in_main(nested(open, core, close, 257)));
        assert_eq!(only_error(&refused), format!("this {what} is nested deeper than the limit of 256"));
    }
    for (open, core, close) in [("a + ", "b;", ""), ("if (a) b; else ", ";", ""), ("a, ", "b;", "")] {
        assert_eq!(read(in_main(nested(open, core, close, 5000))).diagnostics, [], "{open}");
    }
    assert!(only_error(&read(format!("#if {}\n#endif", nested("(", "1", ")", 300)))).contains("nested deeper"));
}

#[test]
fn runaway_sources_meet_a_limit() {
    let limits = Limits { macro_tokens: 10_000, source_bytes: 100_000, ..Limits::default() };
    let options = Options { limits, ..Options::default() };
    let doubling: String = (0..40).map(|n| format!("#define M{} M{n} M{n}\n", n + 1)).chain(["M40".into()]).collect();
    let files = Files(&[("cycle", "#include \"cycle\""), ("empty", "")]);
    for (source, words) in [
        (doubling, "limit of 10000 tokens"),
        ("#include \"cycle\"".into(), "limit of 64"),
        ("#include \"empty\"\n".repeat(200), "limit of 100000 bytes"),
        (" ".repeat(100_001), "limit of 100000 bytes"),
    ] {
        assert!(only_error(&preprocess("a", source.as_bytes(), &options, &files)).contains(words), "{words}");
    }
}

#[test]
fn no_truncation_of_a_shader_panics() {
    for source in [include_str!("../data/expansion/rescanning.glsl"), include_str!("../data/expansion/conditions.glsl")]
    {
        for end in 0..source.len() {
            let outcome = read(&source.as_bytes()[..end]);
            assert_eq!(outcome.value.is_none(), outcome.diagnostics.iter().any(|diagnostic| diagnostic.is_error()));
            assert!(outcome.diagnostics.iter().all(|diagnostic| outcome.sources.locate(diagnostic.span).is_some()));
        }
    }
}
