//! The properties of the whole compiler, and the tests of the kit itself.
//!
//! `GLSL_GEN_CASES` sets how many programs each property takes, and `GLSL_GEN_SEED` which.

mod command;
#[path = "../common/mod.rs"]
mod common;
mod compiler;
mod extensions;
mod generator;
mod linking;
mod lowering;
mod preshaders;
mod refusals;
mod regrouping;
mod spirv;
mod untrusted;

use glsl_gen::{Failure, Floats, Profile, Program, programs};
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

const EDGE: Profile = Profile::everything(Floats::Edge);
const EXACT: Profile = Profile::everything(Floats::Exact);

fn setting(name: &str) -> Option<u32> {
    std::env::var(name).ok().map(|text| text.parse().unwrap_or_else(|_| panic!("{name} must be a number")))
}

/// A runner of `cases` cases, whose seed differs with the calling test.
fn runner(cases: u32) -> TestRunner {
    let test = std::thread::current().name().unwrap_or_default().bytes().map(u64::from).sum::<u64>();
    TestRunner::new(Config {
        cases: setting("GLSL_GEN_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(u64::from(setting("GLSL_GEN_SEED").unwrap_or(0)) << 32 | test),
        max_shrink_iters: 20_000,
        failure_persistence: None,
        ..Config::default()
    })
}

/// Checks a property of programs, and shows the smallest one found that lacks it.
fn holds(profile: Profile, cases: u32, property: impl Fn(&Program) -> Result<(), Failure>) {
    match runner(cases).run(&programs(profile), |program| Ok(property(&program)?)) {
        Ok(()) => {}
        Err(TestError::Fail(why, program)) => {
            let expected = glsl_gen::Baseline::new(&program).map(|baseline| baseline.outcome().to_string());
            panic!("{why}\n{program}{}", expected.unwrap_or_default())
        }
        Err(error) => panic!("{error}"),
    }
}
