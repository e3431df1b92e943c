//! Checks a pass of your own on random programs. The pass here swaps the operands of operations that commute.
//!
//! Its first draft takes `min` and `max` for commutative, which they are not when a float is NaN or -0.0. The check
//! finds a program that shows it, and shrinks that to a few lines.

use glsl_gen::{Profile, check_pass, programs};
use glsl_opt::Error;
use glsl_opt::ir::{Expression, Module, Op};
use proptest::test_runner::{Config, RngSeed, TestRunner};

fn swap_operands(module: &mut Module, commutes: impl Fn(Op) -> bool) -> Result<(), Error> {
    module.rewrite_expressions(|module, expr| match module.expression(expr) {
        Expression::Operation(op, mut operands) if commutes(op) => {
            operands.swap(0, 1);
            // Not every operation takes a scalar on either side of a vector.
            let swapped = module.operation(op, &operands).unwrap_or(expr);
            Ok(module.with_flags(swapped, module.flags(expr)))
        }
        _ => Ok(expr),
    })
}

fn check(cases: u32, pass: impl Fn(&mut Module) -> Result<(), Error>) -> Result<(), String> {
    let rng_seed = RngSeed::Fixed(0);
    let config = Config { cases, rng_seed, max_shrink_iters: 20_000, failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&programs(Profile::EDGE), |program| Ok(check_pass(&program, &pass)?));
    outcome.map_err(|failure| failure.to_string())
}

fn main() {
    let careless = |op: Op| op.is_commutative() || matches!(op, Op::Min | Op::Max);
    let failure = check(20_000, |module| swap_operands(module, careless)).expect_err("the first draft is wrong");
    println!("The first draft: {failure}");

    check(100, |module| swap_operands(module, Op::is_commutative)).expect("the second draft is right");
    println!("The second draft keeps the meaning of 100 programs.");
}
