//! The properties of programs with dot products, narrow floats, memory scopes and cooperative matrices.

use glsl_gen::{Baseline, Profile, Program};
use glsl_ir::{Intrinsic, StmtKind, visit_statements};

use crate::compiler::{
    glsl_compiles_again, optimizes, optimizes_for_other_ends, optimizes_without_each_transformation, text_round_trips,
};
use crate::holds;
use crate::spirv::needs_no_more_when_optimized;

const EDGE: Profile = crate::EDGE.with_extensions();
const EXACT: Profile = crate::EXACT.with_extensions();

#[test]
fn equivalence() {
    holds(EDGE, 150, optimizes);
    holds(EXACT, 150, optimizes);
}

#[test]
fn other_options_keep_the_meaning() {
    holds(EXACT, 30, optimizes_for_other_ends);
    holds(EDGE, 10, optimizes_without_each_transformation);
}

#[test]
fn written_text_keeps_the_meaning() {
    holds(EDGE, 80, glsl_compiles_again);
    holds(EDGE, 20, text_round_trips);
}

#[test]
fn optimizing_adds_no_capability() {
    holds(EXACT, 50, needs_no_more_when_optimized);
}

#[test]
fn their_intrinsics_are_generated() {
    use Intrinsic::*;
    #[rustfmt::skip]
    let mut missing = vec![
        IntegerDot, IntegerDotSaturating, PackedDot, PackedDotSaturating, BFloat16Dot, SaturatedConvert, AtomicLoad,
        AtomicStore, ControlBarrier, MatrixNegate, MatrixAdd, MatrixSubtract, MatrixMultiply, MatrixDivide, MatrixScale,
        MatrixConvert, MatrixLoad, MatrixStore, MatrixMulAdd, MatrixLength,
    ];
    for seed in 0..1000 {
        let program = Program::from_seed(Profile::PORTABLE.with_extensions(), seed);
        let baseline = Baseline::new(&program).unwrap();
        let module = &baseline.shader().ir().internal;
        for function in module.callees_first() {
            visit_statements(&module[function].body, &mut |statement| {
                missing
                    .retain(|&it| !matches!(statement.kind, StmtKind::Intrinsic { intrinsic, .. } if intrinsic == it));
            });
        }
        if missing.is_empty() {
            return;
        }
    }
    panic!("never generated: {missing:?}");
}
