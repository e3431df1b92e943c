//! The text form: stored samples, errors, and hostile input.

use glsl_ir::interpret::{Inputs, run};
use glsl_ir::text::{parse, print, print_short};
use glsl_ir::validate::validate;
use glsl_ir::{Component, Constant, MAX_EXPRESSION_DEPTH, MAX_NESTING, Module, Scalar, Stage, Storage, Variable};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::on_small_stack;

/// Written by version 1. It must never be edited, for it stands for what users have stored.
const STORED: &str = include_str!("../data/text/version-1.ir");

#[test]
fn text_reads_the_same_however_it_is_saved() {
    let commented = STORED.replace('\n', " ; (\"é\n");
    for saved in [commented.replace('\n', "\r\n"), commented.replace('\n', "\r"), format!("\u{FEFF}{STORED}\0")] {
        assert_eq!(print(&parse(&saved).unwrap()), STORED);
    }
}

#[test]
fn short_forms_and_names_are_normalized() {
    for (written, printed) in [
        ("(function f ((in float a)) (result float) (return a))", "(function f ((float a)) (return a))\n"),
        ("(private vec2 v (init (vec2 1 1)))", "(private vec2 v (init (vec2 1.0)))\n"),
        ("(private uint u (init 0xFFu))", "(private uint u (init 255u))\n"),
        ("(function f () (local int %9) (assign %9 1))", "(function f () (let %1 1))\n"),
        (
            "(private int a) (function f ((int a)) (return a))",
            "(private int a)\n(function f ((int a%1)) (return a%1))\n",
        ),
        ("(struct vec2%7 (int a)) (private vec2%7 s)", "(struct vec2%1 (int a))\n(private vec2%1 s)\n"),
        ("(struct Unused (int a)) (function main ()) (entry)", "(function main ())\n(entry)\n"),
        ("(stage comp) (entry start) (function start ())", "(stage comp)\n(function start ())\n(entry start)\n"),
    ] {
        assert_eq!(print_short(&parse(written).unwrap()), printed);
    }
}

#[test]
fn errors_say_where_and_why() {
    for (text, error) in [
        ("(glsl-ir 2)", "1:10: expected a version of the IR text up to 1, found `2`"),
        ("(function f ()\r\n  (return x))", "2:11: expected a literal or a declared variable, found `x`"),
        ("(function f () (return", "1:16: this `(` is not closed"),
        ("; é\r)", "2:1: this `)` closes nothing"),
        ("(string \"a)", "1:9: this string has no end"),
        ("(input vec5 v)", "1:8: expected a type, found `vec5`"),
        ("(input vec2)", "1:12: expected a name"),
        ("(input vec2 true)", "1:13: expected a name, found `true`"),
        ("(input int a) (input int a)", "1:26: `a` is declared twice"),
        ("(input int a \u{1b}[0m)", "1:14: expected a qualifier, found `\\u{1b}[0m`"),
        ("(struct S (S inner))", "1:12: this struct is not complete yet"),
        ("(private int a (init 2147483648))", "1:22: expected a literal or a declared variable, found `2147483648`"),
        ("(private vec3 a (init (vec3 1 2)))", "1:24: this constant needs 3 components, not 2"),
        (
            "(private int a (init (constant (array int 4000000000) 1)))",
            "1:23: this constant needs 4000000000 components, not 1",
        ),
        ("(function f () (return (frob 1)))", "1:25: expected an operation or a type, found `frob`"),
        ("(function f ((vec3 v)) (assign v yx v))", "1:34: expected a write mask, found `yx`"),
        ("(function f () (if true (break)))", "1:25: expected `(then ...)`, `(else ...)` or `)`, found `(break ...)`"),
    ] {
        assert_eq!(parse(text).unwrap_err().to_string(), error);
    }
}

#[test]
fn nesting_works_up_to_its_limits_and_is_refused_beyond() {
    let nested = |blocks: usize, operations: usize| {
        let value = format!("{}a{}", "(neg ".repeat(operations), ")".repeat(operations));
        format!("(function f ((int a)) {}(assign a {value}){})", "(if true (then ".repeat(blocks), "))".repeat(blocks))
    };
    let deepest = usize::from(MAX_EXPRESSION_DEPTH) - 1;
    on_small_stack(move || {
        let module = parse(&nested(MAX_NESTING, deepest)).unwrap();
        assert_eq!(validate(&module), Ok(()));
        assert_eq!(print(&parse(&print(&module)).unwrap()), print(&module));
        for (text, message) in [
            (nested(MAX_NESTING + 1, 0), "blocks nest deeper than 384"),
            (nested(0, deepest + 1), "expressions nest deeper than 160"),
            (
                format!("(input {}int{} a)", "(array ".repeat(100_000), ")".repeat(100_000)),
                "types nest deeper than 128",
            ),
            ("(".repeat(1_000_000), "this `(` is not closed"),
        ] {
            assert_eq!(parse(&text).unwrap_err().message, message);
        }
    });
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_name_and_any_bits_come_back(name: String, scalar in prop::sample::select(Scalar::ALL), bits: u64) {
        let value = Constant::from(Component::from_bits(scalar, bits));
        let mut module = Module::new(Stage::Vertex);
        let mut variable = Variable::new(module.add_name(&name), value.ty, Storage::Private);
        variable.initializer = Some(module.constant(value.clone()));
        module.add_global(variable);
        let module = parse(&print(&module)).unwrap();
        let variable = &module[module.globals[0]];
        prop_assert_eq!(&module[variable.name], name);
        prop_assert_eq!(module.as_constant(variable.initializer.unwrap()), Some(&value));
    }

    #[test]
    fn damaged_text_is_refused_or_round_trips_and_runs(from: prop::sample::Index, to: prop::sample::Index) {
        let mut words: Vec<_> = STORED.split_inclusive([' ', '(', ')']).map(|word| word.split_at(word.len() - 1)).collect();
        let (from, to) = (from.index(words.len()), to.index(words.len()));
        words[to].0 = words[from].0;
        if let Ok(module) = parse(&words.iter().flat_map(|&(word, end)| [word, end]).collect::<String>())
            && validate(&module).is_ok()
        {
            prop_assert_eq!(print(&parse(&print(&module)).unwrap()), print(&module));
let mut inputs = Inputs::default();
(inputs.seed, inputs.fuel) = (Some(1), 2000);
// Any outcome will do, but for a panic.
_ = run(&module, &inputs);
} } }
