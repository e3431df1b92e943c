//! The quick ways through a shader give just what the general ones do: recursive descent what the grammar does, and a
//! recording of a file's tokens what the lexer does.

use std::cell::Cell;
use std::sync::Arc;

use glsl_dialect::Api;
use glsl_syntax::{
    FileName, Includer, NoIncludes, Options, Outcome, TranslationUnit, Workspace, parse, parse_by_grammar, preprocess,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::Files;
use crate::common::tree;

const HEADER: &str = "#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_nonuniform_qualifier : require
#define TWO(x) x, x
";

/// Valid items, with a space between any two tokens.
const ITEMS: &[&str] = &[
    "layout ( location = 0 , flat_ ) flat in vec4 a , b [ 2 ] [ ] ;",
    "layout ( shared ) uniform B { layout ( c ) mat2 m ; S a , b [ ] ; } d [ 2 ] ;",
    "buffer B { float a ; } ; layout ( a = 8 ) in ; invariant a ; ;",
    "precision highp float ; struct S { int a ; } ; const struct { S b ; } s , t ;",
    "const float [ 2 ] a [ 3 ] = { { a , 1.0 } , { } , c , } ;",
    "highp S f ( const in S [ 2 ] a [ 3 ] , int ) ; void g ( void ) { } int h ( ) { }",
    "coopmat < float , 3 , a + 1 > m = coopmat < int , 2 > ( 0 ) ;",
    "void f ( ) [ [ a ] ] { demote ; } float , a ; S b ;",
];

/// Valid bodies of a function.
const BODIES: &[&str] = &[
    "a + b * c - d / - e % f ; a || b && c == d < e << 1 ;",
    "( a + b ) * ! c ++ - -- d ; ( ( a ) ) . b [ 1 ] ; 1.0 . x ;",
    "a = b += c ; a ? b , c : d ? e : f = g ; a , b = c , d ;",
    "a [ 1 ] . b [ 2 ] . length ( ) ; f ( ) + g ( void ) + h ( a , ( b , c ) , TWO ( 1 ) ) ;",
    "a = vec2 ( a ) [ 0 ] + float [ ] ( a , b ) + S [ 2 ] [ 3 ] ( c ) + nonuniformEXT ( d ) ;",
    "S a ; const S [ 2 ] b = c , d [ ] ; float [ 2 ] [ ] e ; struct T { bool a ; } ; ;",
    "S [ 2 ] a ; int ; float g ( int ) ; precise a ;",
    "if ( a ) if ( b ) c ; else { return ; } else if ( d ) return e ; discard ;",
    "for ( int i = 0 ; i < 2 ; i ++ ) continue ; for ( ; ; ) break ;",
    "[ [ unroll ] ] while ( a ) do b ; while ( c ) ; while ( bool d = e ) ;",
    "switch ( a ) { case 1 : default : break ; }",
];

/// Pieces of text that the lexer or the skipping of groups could take wrongly.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\r\n", "\\\n", " ", "\t", "#", "/*", "*/", "/**/", "//", "/", "\"", "\\", "\"/*\"", "a", "A", "F(", ")", "1.e+5f", "1",
    "a_name_of_more_than_sixteen_bytes", "if", "else", "endif", "\n#if 0\n", "\n#if 1\n", "\n#ifdef A\n", "\n#elif A\n", "\n#else\n",
    "\n#endif\n", "\n /**/ # /**/ endif\n", "\n#define A 1\n", "\n#define F(x) x a\n", "\n#undef A\n", "\n#line 7\n", "__LINE__",
];

fn vulkan() -> Options {
    Options { api: Api::Vulkan, ..Options::default() }
}

fn samples() -> Vec<String> {
    let functions = BODIES.iter().map(|body| format!("void main ( ) {{ {body} }}"));
    ITEMS.iter().map(|&item| item.into()).chain(functions).collect()
}

fn with_spans(unit: &TranslationUnit) -> String {
    tree::print_marked(unit, |span, text| format!("{text}@{}..{}", span.start, span.end))
}

fn shown(outcome: Outcome<TranslationUnit>) -> (Option<String>, String) {
    (outcome.value.map(|unit| with_spans(&unit)), format!("{:?}", outcome.diagnostics))
}

/// Gives whether the source is valid.
fn assert_parsed_alike(source: &str) -> bool {
    let expected = shown(parse_by_grammar("a", source.as_bytes(), &vulkan(), &NoIncludes));
    assert_eq!(shown(parse("a", source.as_bytes(), &vulkan(), &NoIncludes)), expected, "in {source}");
    expected.0.is_some()
}

#[test]
fn descent_builds_what_the_grammar_does() {
    // Together they are longer than the tokens that are read at a time.
    for sample in samples().into_iter().chain([samples().join("\n")]) {
        assert!(assert_parsed_alike(&format!("{HEADER}{sample}")), "{sample} is not valid");
    }
}

#[test]
fn an_includer_is_asked_once_though_an_error_has_the_shader_read_again() {
    struct Counting(Cell<u32>);
    impl Includer for Counting {
        fn include(&self, _: &[u8], _: bool, _: &FileName) -> Result<(FileName, Arc<[u8]>), String> {
            self.0.update(|count| count + 1);
            Ok(("h".into(), samples().join("\n").as_bytes().into()))
        }
    }
    for (rest, is_valid) in [("", true), ("#error", false), ("int a b;", false)] {
        let (includer, source) = (Counting(Cell::new(0)), format!("{HEADER}#include <h>\n{rest}"));
        assert_eq!(parse("a", source.as_bytes(), &vulkan(), &includer).value.is_some(), is_valid);
        assert_eq!(includer.0.get(), 1);
    }
}

#[test]
fn nesting_that_is_too_deep_for_descent_is_left_to_the_grammar() {
    let deep = format!("{HEADER}int a; int b = {}1{}; int c;", "(-".repeat(100), ")".repeat(100));
    assert!(assert_parsed_alike(&deep));
}

#[test]
fn a_workspace_keeps_no_symbol_of_an_earlier_shader() {
    let mut workspace = Workspace::default();
    for (source, absent) in [("int a, b;", "c"), ("int c, b;", "a"), ("int b;", "c")] {
        let source = format!("{HEADER}{source}");
        let [kept, fresh] = [&mut workspace, &mut Workspace::default()]
            .map(|workspace| workspace.parse("a", source.as_bytes(), &vulkan(), &NoIncludes).value.unwrap());
        assert_eq!((kept.names.get("b"), kept.names.get(absent)), (fresh.names.get("b"), None));
        assert_eq!(with_spans(&kept), with_spans(&fresh));
        workspace.recycle(kept);
    }
}

#[test]
fn a_shared_file_is_never_stale() {
    let options = Options { shared_files: Some(Arc::default()), ..vulkan() };
    for word in ["one", "one", "one", "two", "two", "two", "six", "six", "one", "two"] {
        let header = format!("/*{0}*/ {word} /*{0}*/", "-".repeat(500));
        let outcome = preprocess("a", b"#version 450\n#include \"h\"\n", &options, &Files(&[("h", &header)]));
        assert_eq!(outcome.value.unwrap().split_whitespace().last(), Some(word));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// Each edit takes out a token or none, and puts in one of another sample or none.
    #[test]
    fn descent_takes_only_what_the_grammar_does(
        sample in select(samples()),
        edits in vec((any::<Index>(), 0..=1usize, any::<Option<Index>>()), 1..=2),
    ) {
        let all = samples().join(" ");
        let (mut tokens, others) = (Vec::from_iter(sample.split(' ')), Vec::from_iter(all.split(' ')));
        for (at, removed, inserted) in edits {
            let at = at.index(tokens.len());
            tokens.splice(at..at + removed, inserted.map(|index| *index.get(&others)));
        }
        assert_parsed_alike(&format!("{HEADER}{}", tokens.join(" ")));
    }

    #[test]
    fn a_recording_gives_what_the_lexer_does(start in select(&["", "#if 0\n", "#if 1\n"][..]), pieces in vec(select(PIECES), 0..16)) {
        // A short file would not be recorded.
        let end = if start.is_empty() { "" } else { "\n#endif" };
        let source = format!("/*{}*/\n#version 450\n{start}{}{end}", "-".repeat(500), pieces.concat());
        let read = |options: &Options| {
            let outcome = preprocess("a", source.as_bytes(), options, &NoIncludes);
            (outcome.value, format!("{:?}", outcome.diagnostics))
        };
        let sharing = Options { shared_files: Some(Arc::default()), ..vulkan() };
        for _ in 0..3 {
            prop_assert_eq!(read(&sharing), read(&vulkan()));
        }
    }
}
