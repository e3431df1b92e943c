//! Every formula against the operation that it stands for, on awkward operands.

use glsl_ir::interpret::{Inputs, run};
use glsl_ir::{Component, Constant, Module, Op, Scalar, Type};
use glsl_lower::lower::{Feature, Lacks};

use crate::common::{lowered, parse};

const SCALARS: [Scalar; 5] = [Scalar::F16, Scalar::F32, Scalar::F64, Scalar::I32, Scalar::U32];
const RUNS: u64 = 300;

/// Formulas that give the same number. Only the sign of a zero may differ.
const EXACT: &[&[Op]] = &[
    &[Op::Neg, Op::Sub, Op::Abs, Op::Sign, Op::Rem, Op::Min, Op::Max, Op::Clamp, Op::Step, Op::IsNan, Op::IsInf],
    &[Op::Ceil, Op::Trunc, Op::Floor, Op::RoundEven, Op::FrexpSig, Op::FrexpExp, Op::Ldexp],
    &[Op::BitReverse, Op::BitCount, Op::FindLsb, Op::FindMsb, Op::MulHigh, Op::Carry, Op::Borrow],
    &[Op::Bfm, Op::Bfi, Op::BitfieldExtract, Op::BitfieldInsert],
    &[Op::PackHalf2x16, Op::UnpackHalf2x16, Op::PackUnorm4x8, Op::UnpackSnorm2x16],
];

/// Formulas on `float`, with their largest error: absolute for results below 1, and relative above.
const APPROXIMATE: &[(Op, f64)] = &[
    (Op::Sqrt, 3e-7),
    (Op::Rsq, 3e-7),
    (Op::Log, 3e-7),
    (Op::Tan, 3e-7),
    (Op::Asin, 5e-7),
    (Op::Acos, 5e-7),
    (Op::Tanh, 5e-7),
    (Op::Asinh, 5e-7),
    (Op::Acosh, 5e-7),
    (Op::Atanh, 5e-7),
    (Op::Atan, 3e-6),
    (Op::Atan2, 3e-6),
    (Op::Exp, 1e-5),
    (Op::Pow, 1e-5),
    (Op::Sinh, 1e-5),
    (Op::Cosh, 1e-5),
];

/// A seeded source of operands, rich in the edges of each type.
struct Numbers(u64);

impl Numbers {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0.rotate_left(29) ^ self.0 >> 32
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.next() as usize % options.len()]
    }

    fn component(&mut self, scalar: Scalar) -> Component {
        let (bits, small) = (self.next(), (self.next() % 33) as f64);
        let edges =
            [0.0, 0.5, 1.0, 1.5, 2.5, 0.49999997, 6e-8, 3e-8, 6.1e-5, 65504.0, 65520.0, 1e-40, 1e-310, f64::INFINITY];
        let number = match (self.next() % 4, scalar.is_float()) {
            (0, _) => return Component::from_bits(scalar, bits),
            (1, true) => self.pick(&edges),
            (2, true) => (bits % 1000) as f64 / 999.0,
            (_, true) => small / 4.0,
            (1, false) => return Component::from_bits(scalar, self.pick(&[u64::MAX, 1 << 31, (1 << 31) - 1, 1 << 16])),
            (2, false) => return Component::from_bits(scalar, (bits % 600).wrapping_sub(300)),
            (_, false) => return Component::from_bits(scalar, small as u64),
        };
        Component::from_float(scalar, number * self.pick(&[1.0, -1.0]))
    }

    fn constant(&mut self, ty: Type) -> Constant {
        Constant { ty, bits: (0..ty.components()).map(|_| self.component(ty.scalar()).bits).collect() }
    }
}

/// The operand types of `op` whose first is a `ty`, and its result.
fn signature(op: Op, ty: Type) -> Option<(Vec<Type>, Type)> {
    let options = [ty, ty.with_scalar(Scalar::I32), ty.with_size(1), Type::INT];
    let rules = op.row().signature.operands.iter();
    let operands: Vec<Type> =
        rules.map(|rule| options.into_iter().find(|&each| rule.accepts(each, ty))).collect::<Option<_>>()?;
    op.result_type(&operands, None).ok().map(|result| (operands, result))
}

fn module_of(op: Op, operands: &[Type], result: Type) -> Module {
    let inputs: String = operands.iter().enumerate().map(|(at, ty)| format!("(uniform {ty} x{at})")).collect();
    let names: String = (0..operands.len()).map(|at| format!(" x{at}")).collect();
    let value = format!("({}{names})", op.name());
    let (result, value) = match result.scalar() {
        Scalar::Bool => {
            (result.with_scalar(Scalar::I32), format!("(convert {} {value})", result.with_scalar(Scalar::I32)))
        }
        _ => (result, value),
    };
    parse(&format!("(stage frag) {inputs} (output {result} o) (function main () (assign o {value}))"))
}

/// Runs `op`, lowered, on each of `types` that it takes. Says for how many operands GLSL defines the result.
fn compare(
    op: Op,
    lacks: &Lacks,
    types: impl Iterator<Item = Type>,
    agree: impl Fn(&[Constant], f64, f64) -> bool,
) -> u64 {
    let mut compared = 0;
    for (operands, result) in types.filter_map(|ty| signature(op, ty)) {
        let module = lowered(&module_of(op, &operands, result), lacks).unwrap();
        let mut numbers = Numbers(op as u64);
        for _ in 0..RUNS {
            let values: Vec<Constant> = operands.iter().map(|&ty| numbers.constant(ty)).collect();
            let expected = op.fold(&values.iter().collect::<Vec<_>>(), result);
            if expected.is_undefined {
                continue;
            }
            let mut inputs = Inputs::default();
            inputs.values.extend(values.iter().enumerate().map(|(at, value)| (format!("x{at}"), value.bits.to_vec())));
            let outcome = run(&module, &inputs).unwrap();
            for (expected, found) in expected.value.components().zip(&outcome.outputs["o"].0) {
                let (expected, found) = (expected.float(), found.map_or(f64::NAN, Component::float));
                assert!(
                    agree(&values, expected, found),
                    "`{}` of {values:x?} is {expected:e}, not {found:e}",
                    op.name()
                );
            }
            compared += 1;
        }
    }
    compared
}

fn vectors() -> impl Iterator<Item = Type> {
    SCALARS.into_iter().flat_map(|scalar| [1, 2, 4].map(|size| Type::vector(scalar, size)))
}

fn is_same(_: &[Constant], expected: f64, found: f64) -> bool {
    expected == found || expected.is_nan() && found.is_nan()
}

#[test]
fn exact_formulas() {
    for op in EXACT.concat() {
        let compared = compare(op, &Lacks::NOTHING.operations(&[op]), vectors(), is_same);
        assert!(compared > 20, "`{}` was compared {compared} times", op.name());
    }
}

#[test]
fn bit_operations_go_down_to_shifts_and_masks() {
    let operations = EXACT[2..4].concat();
    for &op in &operations {
        assert!(compare(op, &Lacks::NOTHING.operations(&operations), vectors(), is_same) > 20);
    }
}

#[test]
fn approximate_formulas() {
    for &(op, tolerance) in APPROXIMATE {
        let is_close = |operands: &[Constant], expected: f64, found: f64| {
            let is_ordinary = |number: f64| number == 0.0 || (1e-37..1e37).contains(&number.abs());
            let are_ordinary =
                operands.iter().all(|each| is_ordinary(each.component(0).float())) && is_ordinary(expected);
            let is_zero_angle = op == Op::Atan2 && operands[0].component(0).float() == 0.0;
            let error = if is_zero_angle { expected.abs() - found.abs() } else { expected - found };
            !are_ordinary || error.abs() <= tolerance * expected.abs().max(1.0)
        };
        let compared = compare(op, &Lacks::NOTHING.operations(&[op]), [Type::FLOAT].into_iter(), is_close);
        assert!(compared > 50, "`{}` was compared {compared} times", op.name());
    }
}

#[test]
fn every_operation_goes_down_to_scalars() {
    let lacks = Lacks::NOTHING.features(&[Feature::VectorOperations]);
    for &op in Op::ALL {
        let shapes = [Type::VEC2, Type::VEC3, Type::matrix(Scalar::F32, 3, 3), Type::vector(Scalar::U32, 2)];
        compare(op, &lacks, shapes.into_iter(), is_same);
    }
}
