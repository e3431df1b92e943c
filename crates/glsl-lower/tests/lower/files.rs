//! Each file of `tests/data/lower` names what the target lacks, and holds a module and below `; ----` what becomes of
//! it. `BLESS=1` rewrites that part. Both modules must also compute the same.

use std::fs;
use std::path::Path;

use glsl_ir::interpret::{Inputs, run};
use glsl_ir::{Module, Op, Scalar, text};
use glsl_lower::lower::{Feature, Lacks};

use crate::{lowered, parse};

const DIVIDER: &str = "; ----\n";

/// The words after `; lacks:` are features, operations, or operations with `:` and a scalar.
fn lacks_of(source: &str) -> Lacks {
    use Feature::*;
    let features =
        [Calls, OpaqueParameters, EarlyReturn, Continue, Switch, Aggregates, MatrixOperations, VectorOperations];
    let words = source.lines().find_map(|line| line.strip_prefix("; lacks:")).unwrap().split_whitespace();
    words.fold(Lacks::NOTHING, |lacks, word| match (word.split_once(':'), Op::from_name(word)) {
        (Some((op, scalar)), _) => {
            lacks.operations_on(Scalar::from_name(scalar).unwrap(), &[Op::from_name(op).unwrap()])
        }
        (_, Some(op)) => lacks.operations(&[op]),
        _ => lacks.features(&[features.into_iter().find(|feature| format!("{feature:?}") == word).unwrap()]),
    })
}

fn assert_same_meaning(before: &Module, after: &Module, name: &Path) {
    let mut defined = 0;
    for seed in 0..64 {
        let mut inputs = Inputs::default();
        inputs.seed = Some(seed);
        let expected = run(before, &inputs).unwrap();
        if expected.undefined.is_none() {
            assert_eq!(run(after, &inputs).unwrap(), expected, "{} with seed {seed}", name.display());
            defined += 1;
        }
    }
    assert!(defined > 0, "{} is undefined for every seed", name.display());
}

#[test]
fn files() {
    let entries = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/lower")).unwrap();
    let paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    assert!(!paths.is_empty());
    for path in paths {
        let content = fs::read_to_string(&path).unwrap();
        let source = content.split(DIVIDER).next().unwrap();
        let module = parse(source);
        let output = match lowered(&module, &lacks_of(source)) {
            Ok(result) => {
                assert_same_meaning(&module, &result, &path);
                text::print_short(&result)
            }
            Err(error) => format!("; error: {error}\n"),
        };
        let actual = format!("{source}{DIVIDER}{output}");
        if std::env::var_os("BLESS").is_some() {
            fs::write(&path, actual).unwrap();
        } else {
            assert!(actual == content, "{} now gives (BLESS=1 accepts it)\n{output}", path.display());
        }
    }
}
