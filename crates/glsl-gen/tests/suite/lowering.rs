//! Each lowering pass keeps a program's meaning, and leaves none of what the target lacks.

use glsl_gen::{Baseline, Failure, Program};
use glsl_lower::lower::lower;
use glsl_opt::ir::{Op, Scalar};
use glsl_opt::{Feature, Lacks};

use crate::generator::operations_in;
use crate::{EDGE, EXACT, holds};

const FEATURES: [Feature; 7] = [
    Feature::Calls,
    Feature::EarlyReturn,
    Feature::Continue,
    Feature::Switch,
    Feature::Aggregates,
    Feature::MatrixOperations,
    Feature::VectorOperations,
];

/// Operations without an expansion that have a formula all the same. No formula needs another of its own set.
#[rustfmt::skip]
const FORMULAS: [&[Op]; 2] = [
    &[
        Op::Sub, Op::Abs, Op::Sign, Op::Rem, Op::Fma, Op::Ceil, Op::Trunc, Op::RoundEven, Op::Sqrt, Op::Exp, Op::Log,
        Op::Pow, Op::Tan, Op::Asin, Op::Acos, Op::Atan, Op::Atan2, Op::Sinh, Op::Cosh, Op::Tanh, Op::Asinh, Op::Acosh,
        Op::Atanh, Op::FrexpSig, Op::FrexpExp, Op::Ldexp, Op::PackHalf2x16, Op::UnpackHalf2x16, Op::BitReverse,
        Op::BitCount, Op::FindLsb, Op::FindMsb, Op::MulHigh, Op::Bfm, Op::Bfi, Op::BitfieldExtract,
    ],
    &[Op::Neg, Op::Min, Op::Max, Op::Floor, Op::Rsq],
];

/// Lowers on its own, and then as users do, with the optimizer after it.
fn check_lowering(baseline: &Baseline, lacks: &Lacks) -> Result<(), Failure> {
    let mut module = baseline.shader().ir().clone();
    lower(&mut module.internal, lacks.internal()).map_err(|error| Failure::Refused(error.message))?;
    baseline.check(&module)?;
    let shader = baseline.shader().clone().lower(lacks)?;
    for module in [&module, shader.ir()] {
        let left = operations_in(&module.internal)
            .into_iter()
            .find(|&op| Scalar::ALL.iter().all(|&scalar| lacks.lacks_operation(op.public(), scalar)));
        assert_eq!(left, None, "the target lacks it");
    }
    baseline.check(shader.ir())
}

fn lowers_features(program: &Program, features: &[Feature]) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    features.chunks(1).chain([features]).try_for_each(|features| {
        check_lowering(&baseline, &Lacks::NOTHING.features(features)).inspect_err(|_| eprintln!("without {features:?}"))
    })
}

/// GLSL ES lets each step of a `mediump` formula round and overflow, where the interpreter narrows only the result. So
/// the features that formulas replace are not tried on mixed precisions.
#[test]
fn features_are_lowered() {
    let mut profile = EDGE;
    profile.precisions = false;
    holds(profile, 40, |program| lowers_features(program, &FEATURES));
    let needs_no_formula =
        |feature: &Feature| !matches!(feature, Feature::MatrixOperations | Feature::VectorOperations);
    let features = Vec::from_iter(FEATURES.into_iter().filter(needs_no_formula));
    holds(EDGE, 30, |program| lowers_features(program, &features));
}

fn lowers_operations(program: &Program) -> Result<(), Failure> {
    let baseline = Baseline::new(program)?;
    let expanded: Vec<_> = Op::ALL.iter().copied().filter(|op| op.internal().expansion().is_some()).collect();
    let used = operations_in(&baseline.shader().ir().internal);
    for operations in [&[Op::BitfieldInsert], &expanded[..], FORMULAS[0], FORMULAS[1]] {
        if operations.iter().any(|op| used.contains(&op.internal())) {
            check_lowering(&baseline, &Lacks::NOTHING.operations(operations))?;
        }
    }
    Ok(())
}

/// A formula may round and overflow otherwise than its operation, so this takes exact floats of 32 bits or more. It may
/// put an operand in a temporary, whose derivative in a divergent branch the interpreter does not define.
#[test]
fn operations_are_lowered() {
    let mut profile = EXACT;
    (profile.sized_types, profile.precisions, profile.invocations, profile.linked) = (false, false, false, false);
    holds(profile, 200, lowers_operations);
}
