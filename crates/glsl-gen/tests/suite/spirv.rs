//! What can be told of a module without running it. What it computes is for `cargo xtask differential` to judge.

use std::collections::BTreeSet;

use glsl_gen::{Baseline, Failure, Program};
use spirv::{Capability, Op};

use crate::compiler::optimized;
use crate::{EDGE, EXACT, holds};

/// The capabilities, which follow the five words of the header. Some are newer than the `spirv` crate.
fn capabilities(module: &[u32]) -> BTreeSet<u32> {
    let instructions = module[5..].chunks(2).take_while(|words| words[0] & 0xFFFF == Op::Capability as u32);
    instructions.map(|words| words[1]).collect()
}

pub fn needs_no_more_when_optimized(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let (before, after) =
        (capabilities(&baseline.shader().to_spirv()?), capabilities(&optimized(&baseline).to_spirv()?));
    assert!(!before.is_empty());
    assert!(after.is_subset(&before), "optimizing adds {:?}", after.difference(&before));
    let arithmetic = [Capability::Float16, Capability::Int16, Capability::Int8];
    let may_compute = program.source().contains("explicit_arithmetic_types");
    assert!(
        may_compute || !arithmetic.iter().any(|&it| before.contains(&(it as u32))),
        "storage alone needs {before:?}"
    );
    Ok(())
}

#[test]
fn optimizing_adds_no_capability() {
    holds(EXACT, 400, needs_no_more_when_optimized);
}

#[test]
fn spirv_is_the_same_each_time() {
    holds(EDGE, 50, |program| {
        let baseline = Baseline::new(program)?;
        for shader in [baseline.shader(), &optimized(&baseline)] {
            assert_eq!(shader.to_spirv()?, shader.clone().to_spirv()?);
        }
        Ok(())
    });
}
