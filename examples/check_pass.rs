//! Checks a pass of your own on random programs. The pass here swaps the operands of operations that commute.
//!
//! Its first draft takes `min` and `max` for commutative, which they are not when a float is NaN or -0.0. The check
//! finds a program that shows it, and shrinks that to a few lines.

use glsl_gen::{Profile, check_pass, programs};
use glsl_opt::ir::ops::Properties;
use glsl_opt::ir::{ExprKind, Module, Op, Operands};
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn swap_operands(module: &mut Module, commutes: impl Fn(Op) -> bool) {
    for expr in module.exprs.items_mut() {
        if let ExprKind::Operation(op, operands) = &mut expr.kind
            && let [first, second] = **operands
            && commutes(*op)
            // Of `min` and `max`, only the second operand may be a scalar beside a vector.
            && (expr.ty.is_scalar() || op.has(Properties::COMMUTATIVE))
        {
            *operands = Operands::new(&[second, first]);
        }
    }
}

fn check(cases: u32, pass: impl Fn(&mut Module)) -> Result<(), String> {
    let rng_seed = RngSeed::Fixed(0);
    let config = Config { cases, rng_seed, max_shrink_iters: 20_000, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&programs(Profile::EDGE), |program| Ok(check_pass(&program, &pass)?));
    outcome.map_err(|failure| failure.to_string())
}

fn main() {
    let careless = |op: Op| op.has(Properties::COMMUTATIVE) || matches!(op, Op::Min | Op::Max);
    let failure = check(20_000, |module| swap_operands(module, careless)).expect_err("the first draft is wrong");
    println!("The first draft: {failure}");

    let careful = |op: Op| op.has(Properties::COMMUTATIVE);
    check(100, |module| swap_operands(module, careful)).expect("the second draft is right");
    println!("The second draft keeps the meaning of 100 programs.");
}
