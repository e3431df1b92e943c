//! Each file of `tests/data/lower` names what the target lacks, and holds a module and below `; ----` what becomes of
//! it. Both modules must also compute the same.

mod common;

use std::process::ExitCode;

use file_tests::{Case, Suite};
use glsl_ir::interpret::{Inputs, run};
use glsl_ir::{Module, Op, Scalar, text};
use glsl_lower::lower::{Feature, Lacks};

use crate::common::{lowered, parse};

/// The words after `; lacks:` are features, operations, or operations with `:` and a scalar.
fn lacks_of(case: &Case) -> Lacks {
    use Feature::*;
    let features =
        [Calls, OpaqueParameters, EarlyReturn, Continue, Switch, Aggregates, MatrixOperations, VectorOperations];
    let words = case.setting("lacks").unwrap().split_whitespace();
    words.fold(Lacks::NOTHING, |lacks, word| match (word.split_once(':'), Op::from_name(word)) {
        (Some((op, scalar)), _) => {
            lacks.operations_on(Scalar::from_name(scalar).unwrap(), &[Op::from_name(op).unwrap()])
        }
        (_, Some(op)) => lacks.operations(&[op]),
        _ => lacks.features(&[features.into_iter().find(|feature| format!("{feature:?}") == word).unwrap()]),
    })
}

fn assert_same_meaning(before: &Module, after: &Module) {
    let mut defined = 0;
    for seed in 0..64 {
        let mut inputs = Inputs::default();
        inputs.seed = Some(seed);
        let expected = run(before, &inputs).unwrap();
        if expected.undefined.is_none() {
            assert_eq!(run(after, &inputs).unwrap(), expected, "with seed {seed}");
            defined += 1;
        }
    }
    assert!(defined > 0, "it is undefined for every seed");
}

fn lowered_text(case: &Case) -> Result<String, String> {
    let module = parse(&case.text);
    let result = lowered(&module, &lacks_of(case)).map_err(|error| format!("; error: {error}"))?;
    assert_same_meaning(&module, &result);
    Ok(text::print_short(&result))
}

fn main() -> ExitCode {
    let mut suite = Suite::new(env!("CARGO_MANIFEST_DIR"));
    suite.outputs("lower", lowered_text);
    suite.run()
}
