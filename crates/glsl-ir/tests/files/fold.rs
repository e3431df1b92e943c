//! Constant folding, against values that are worked out from the GLSL specification's formulas.
//!
//! A line of `tests/data/fold` is an operation, a sign and its result. With `=` the bits are equal; with `~` floats
//! agree to a millionth; and with `?` GLSL leaves the result undefined, and it is the value that `docs/ir.md` gives.

use std::collections::BTreeSet;

use file_tests::Case;
use glsl_ir::text::parse;
use glsl_ir::validate::validate;
use glsl_ir::{Constant, ExprKind, Op, StmtKind};

fn is_near(found: &Constant, expected: &Constant) -> bool {
    let pairs = found.components().zip(expected.components());
    pairs.map(|(a, b)| (a.float(), b.float())).all(|(a, b)| (a - b).abs() <= 1e-6 * b.abs())
}

/// The operation that a line tests, and what is wrong with it.
fn check(line: &str) -> (Op, Option<String>) {
    let (at, sign) = line.match_indices(['=', '~', '?']).next().expect(line);
    let text = format!("(function f () (let x {}) (assign x {}))", &line[..at], &line[at + 1..]);
    let module = parse(&text).expect(line);
    validate(&module).expect(line);
    let values = module.functions.iter().flat_map(|(_, function)| &function.body).map(|it| match it.kind {
        StmtKind::Assign { value, .. } => value,
        _ => unreachable!(),
    });
    let [operation, expected] = values.collect::<Vec<_>>()[..] else { unreachable!() };
    let ExprKind::Operation(op, operands) = module[operation].kind else { panic!("no operation in {line}") };
    let operands: Vec<_> = operands.iter().map(|&operand| module.as_constant(operand).expect(line)).collect();
    let (folded, expected) = (op.fold(&operands, module.ty(operation)), module.as_constant(expected).expect(line));
    let agrees = folded.value == *expected || sign == "~" && is_near(&folded.value, expected);
    let is_right = agrees && folded.is_undefined == (sign == "?");
    let numbers: Vec<_> = folded.value.components().map(|it| it.float()).collect();
    (op, (!is_right).then(|| format!("{line}: found {numbers:?}, undefined: {}", folded.is_undefined)))
}

fn lines(case: &Case) -> impl Iterator<Item = &str> {
    case.text.lines().filter(|line| line.starts_with('('))
}

pub fn check_file(case: &Case) {
    let faults: Vec<_> = lines(case).filter_map(|line| check(line).1).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

pub fn every_operation_has_a_case(cases: &[Case]) {
    let tested: BTreeSet<_> = cases.iter().flat_map(lines).map(|line| check(line).0).collect();
    let missing: Vec<_> = Op::ALL.iter().filter(|op| !tested.contains(op)).collect();
    assert!(missing.is_empty(), "no line of tests/data/fold has {missing:?}");
}
