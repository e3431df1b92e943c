//! The test kit of glsl-opt: random GLSL programs that are well typed, end and do nothing undefined, and a check that
//! a pass keeps their meaning.
//!
//! ```
//! use glsl_gen::{Profile, check_pass, programs};
//! use proptest::test_runner::{Config, TestRunner};
//!
//! let mut runner = TestRunner::new(Config { cases: 10, max_shrink_iters: 20_000, ..Config::default() });
//! let my_pass = |module: &mut glsl_opt::ir::Module| module.rewrite_expressions(|_, expr| Ok(expr));
//! runner.run(&programs(Profile::EDGE), |program| Ok(check_pass(&program, my_pass)?)).unwrap();
//! ```
//!
//! A seed stands for the same program on every host, but may stand for another in the next release.

#![deny(missing_docs)]

mod check;
mod generate;
mod json;
mod layout;
mod number;
mod outcome;
mod preshader;
mod profile;
mod program;
mod run;
mod strategy;
mod tape;
mod types;

pub use check::{Baseline, Failure, check_invariance, check_pass};
pub use outcome::Outcome;
pub use profile::{Floats, Profile};
pub use program::{Buffer, Image, Program, Slot};
pub use strategy::{programs, shrink};
