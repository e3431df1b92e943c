//! Large input is lowered within the IR's limits, or refused.

use glsl_ir::Op;
use glsl_lower::lower::{Feature, Lacks};

use crate::common::{lowered, parse};

fn repeat(count: usize, part: impl Fn(usize) -> String) -> String {
    (0..count).map(part).collect()
}

/// `main` calls the last of `count` functions, each of which runs `body` with `@` as the one before.
fn chain(count: usize, body: &str) -> String {
    let functions = repeat(count, |at| format!("(function f{} () {})", at + 1, body.replace('@', &format!("f{at}"))));
    format!(
        "(uniform bool c) (output float o) (function f0 () (assign o 1.0)) {functions} (function main () (call f{count}))"
    )
}

fn refusal(source: &str, feature: Feature) -> Option<String> {
    lowered(&parse(source), &Lacks::NOTHING.features(&[feature])).err().map(|error| error.message)
}

#[test]
fn a_long_chain_of_calls_is_inlined() {
    assert_eq!(refusal(&chain(3000, "(call @)"), Feature::Calls), None);
}

#[test]
fn exponential_inlining_is_refused() {
    let message = refusal(&chain(70, "(call @) (call @)"), Feature::Calls).unwrap();
    assert_eq!(message, "inlining the calls in `main` would add more than 1048576 nodes");
}

#[test]
fn inlining_that_nests_too_deep_is_refused() {
    let message = refusal(&chain(400, "(if c (then (call @)))"), Feature::Calls).unwrap();
    assert_eq!(message, "lowered for this target, blocks would nest more than 384 deep");
}

#[test]
fn many_early_returns_do_not_nest() {
    let returns = repeat(1000, |at| format!("(if (equal n {at}) (then (return))) (assign o {at}.0)"));
    let source = format!("(uniform int n) (output float o) (function main () {returns})");
    assert_eq!(refusal(&source, Feature::EarlyReturn), None);
}

#[test]
fn a_long_switch_neither_nests_nor_grows_a_deep_tree() {
    let cases = repeat(1000, |at| format!("(case ({at}) (assign o {at}.0) (break))"));
    let source =
        format!("(uniform int n) (output float o) (function main () (switch n {cases} (case (default) (discard))))");
    assert_eq!(refusal(&source, Feature::Switch), None);
}

#[test]
fn a_huge_copy_is_refused() {
    let source = "(private (array float 1000000) a) (private (array float 1000000) b) (function main () (assign a b))";
    let message = refusal(source, Feature::Aggregates).unwrap();
    assert_eq!(message, "a copy of `float[1000000]` cannot be taken apart: that makes over 262144 components");
}

#[test]
fn formulas_keep_trees_shallow() {
    let source = format!(
        "(input float x) (output float o) (function main () (assign o {}x{}))",
        "(exp ".repeat(150),
        ")".repeat(150)
    );
    assert!(lowered(&parse(&source), &Lacks::NOTHING.operations(&[Op::Exp])).is_ok());
}
