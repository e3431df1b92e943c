//! The formulas that can stand for an operation, beside the expansions in the operation table.
//!
//! They know no target. [`Substitutes`](super::Substitutes) chooses among them.

use glsl_ir::ops::{Expansion, Recipe, Term};
use glsl_ir::{Op, Scalar, ScalarKind, Type};
use smallvec::SmallVec;

use super::substitutes::{Instance, Repertoire};
use super::{bit_formulas as bits, float_formulas as floats};

/// The operands of a formula.
pub(super) type Terms<'r> = [Term<'r>; 4];

/// How a formula relates to its operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Nature {
    /// It may be optimized like the operation, and computed at its precision.
    Plain,
    /// The same, but it is less accurate than a driver's own function may be.
    Approximate,
    /// It rests on every bit of its steps, or the optimizer would undo it.
    Delicate,
}

/// The formulas for `instance`, from the best.
pub(super) fn candidates(instance: &Instance, target: &impl Repertoire) -> SmallVec<[(Recipe, Nature); 2]> {
    let &Instance { op, ref operands, result } = instance;
    let mut found = SmallVec::new();
    if instance.part().is_some_and(|part| result.is_matrix() || target.has(&part)) {
        found.push((Recipe::new(|terms| by_parts(op, terms, result), operands), Nature::Plain));
    }
    if op == Op::Bitcast {
        found.extend(bitcasts(operands[0], result, target).map(|recipe| (recipe, Nature::Plain)));
    }
    let expansions = match delicate(instance, target) {
        Some(best) => [(Some(best), Nature::Delicate), second_best(op, instance.scalar())],
        None => [(approximate(op), Nature::Approximate), (plain(op, instance.scalar()), Nature::Plain)],
    };
    for (expansion, nature) in expansions {
        found.extend(expansion.map(|expansion| (Recipe::new(expansion, operands), nature)));
    }
    found
}

fn plain(op: Op, scalar: Scalar) -> Option<Expansion> {
    use std::f64::consts::{LN_2, LOG2_E};
    Some(match op {
        Op::Neg => |[x, ..]| x * x.number(-1.0),
        Op::Sub => |[x, y, ..]| x + -y,
        Op::Abs => |[x, ..]| x.binop(Op::Max, -x),
        Op::Sign => |[x, ..]| {
            let [positive, negative] = [less(x.splat(0.0), x), less(x, x.splat(0.0))];
            positive.convert(x.ty.scalar()) - negative.convert(x.ty.scalar())
        },
        Op::Rem => |[x, y, ..]| x - x / y * y,
        Op::Min => |[x, y, ..]| less(y.widen(x), x).select(y.widen(x), x),
        Op::Max => |[x, y, ..]| less(x, y.widen(x)).select(y.widen(x), x),
        Op::Fma => |[a, b, c, _]| a * b + c,
        Op::LessEqual if scalar.is_integer() => |[x, y, ..]| !less(y, x),
        Op::Ceil => |[x, ..]| -(-x).unop(Op::Floor),
        Op::Trunc => |[x, ..]| floats::with_sign_of(x.unop(Op::Abs).unop(Op::Floor), x),
        Op::Exp => |[x, ..]| (x * x.number(LOG2_E)).unop(Op::Exp2),
        Op::Log => |[x, ..]| x.unop(Op::Log2) * x.number(LN_2),
        Op::Pow => |[x, y, ..]| less(x.splat(0.0), x).select((y * x.unop(Op::Log2)).unop(Op::Exp2), x.splat(0.0)),
        Op::Tan => |[x, ..]| x.unop(Op::Sin) / x.unop(Op::Cos),
        Op::Sinh => |[x, ..]| floats::half_exp(x) - floats::half_exp(-x),
        Op::Cosh => |[x, ..]| floats::half_exp(x) + floats::half_exp(-x),
        Op::Tanh => floats::tanh,
        Op::Asinh => floats::asinh,
        Op::Acosh => floats::acosh,
        Op::Atanh => |[x, ..]| ((x.number(1.0) + x) / (x.number(1.0) - x)).unop(Op::Log2) * x.number(LN_2 / 2.0),
        Op::DfdxCoarse => |[x, ..]| x.unop(Op::Dfdx),
        Op::DfdyCoarse => |[x, ..]| x.unop(Op::Dfdy),
        _ => op.expansion()?,
    })
}

fn approximate(op: Op) -> Option<Expansion> {
    Some(match op {
        Op::Asin => floats::asin,
        Op::Acos => floats::acos,
        Op::Atan => floats::atan,
        Op::Atan2 => floats::atan2,
        _ => return None,
    })
}

fn delicate(instance: &Instance, target: &impl Repertoire) -> Option<Expansion> {
    let op = instance.op;
    let word = instance.result.with_size(1);
    Some(match op {
        Op::Sqrt => |[x, ..]| less(x.splat(0.0), x).select(x.number(1.0) / x.unop(Op::Rsq), x),
        Op::Rsq => reciprocal_of_root,
        Op::Floor => floats::floor,
        Op::RoundEven => floats::round_even,
        Op::FrexpSig => |[x, ..]| floats::frexp(x, floats::Frexp::Significand),
        Op::FrexpExp => |[x, ..]| floats::frexp(x, floats::Frexp::Exponent),
        Op::Ldexp => floats::ldexp,
        Op::PackHalf2x16 => floats::pack_halves,
        Op::UnpackHalf2x16 => floats::unpack_halves,
        Op::BitReverse => bits::reverse,
        Op::BitCount => bits::count,
        Op::FindLsb => bits::find_lsb,
        Op::FindMsb => bits::find_msb,
        Op::MulHigh => bits::multiply_high,
        Op::Bfm => |[count, offset, ..]| bits::field_mask(count, offset),
        Op::Bfi => bits::insert_at_mask,
        Op::BitfieldExtract => bits::extract,
        Op::BitfieldInsert if !target.has(&Instance::new(Op::Bfi, &[word; 3], word)) => bits::insert,
        Op::BitfieldInsert | Op::Carry => op.expansion()?,
        Op::PackUnorm2x16 | Op::PackSnorm2x16 | Op::PackUnorm4x8 | Op::PackSnorm4x8 => op.expansion()?,
        Op::UnpackUnorm2x16 | Op::UnpackSnorm2x16 | Op::UnpackUnorm4x8 | Op::UnpackSnorm4x8 => op.expansion()?,
        _ => return None,
    })
}

/// For a target that cannot have the delicate formula.
fn second_best(op: Op, scalar: Scalar) -> (Option<Expansion>, Nature) {
    match op {
        Op::Sqrt if scalar != Scalar::F64 => (Some(|[x, ..]| x.binop(Op::Pow, x.splat(0.5))), Nature::Plain),
        Op::Rsq => (Some(reciprocal_of_root), Nature::Plain),
        // The factor may overflow where the product would not.
        Op::Ldexp => (
            Some(|[x, exponent, ..]| x * exponent.convert(Scalar::F32).unop(Op::Exp2).convert(x.ty.scalar())),
            Nature::Approximate,
        ),
        _ => (None, Nature::Plain),
    }
}

fn reciprocal_of_root([x, ..]: Terms<'_>) -> Term<'_> {
    x.number(1.0) / x.unop(Op::Sqrt)
}

pub(super) fn less<'r>(x: Term<'r>, y: Term<'r>) -> Term<'r> {
    x.binop(Op::Less, y)
}

/// `op` on each column of a matrix, or on each component of a vector.
fn by_parts(op: Op, terms: Terms<'_>, result: Type) -> Term<'_> {
    let count = if result.is_matrix() { result.columns() } else { result.rows() };
    let one = |index| {
        let operands = terms[..op.arity()].iter();
        let parts: SmallVec<[_; 4]> = operands.map(|&x| if x.ty.is_scalar() { x } else { x.part(index) }).collect();
        match op {
            Op::Convert => parts[0].convert(result.scalar()),
            Op::Bitcast => parts[0].bitcast(result.with_size(1)),
            _ => parts[0].apply(op, &parts[1..]),
        }
    };
    terms[0].join((0..count).map(one).collect())
}

/// Ways between two types of one size and different shapes: by way of unsigned integers, or half by half.
fn bitcasts(from: Type, to: Type, target: &impl Repertoire) -> impl Iterator<Item = Recipe> {
    let mut middles = SmallVec::<[Type; 4]>::new();
    if from.rows() != to.rows() {
        for end in [from, to] {
            match Scalar::new(ScalarKind::Unsigned, end.scalar().width()) {
                Some(unsigned) if end.is_numeric() => middles.push(end.with_scalar(unsigned)),
                // A reference converts to and from these two.
                _ => middles.extend([Scalar::U64.into(), Type::vector(Scalar::U32, 2)]),
            }
        }
    }
    middles.retain(|middle| *middle != from && *middle != to);
    let is_direct = |from, to| target.has(&Instance::new(Op::Bitcast, &[from], to));
    middles.sort_by_key(|&middle| !(is_direct(from, middle) && is_direct(middle, to)));

    let has_halves = from.is_vector() && to.is_vector() && from.rows() != to.rows();
    let by_way_of = move |middle| Recipe::new(|[x, ..]| x.bitcast(middle).bitcast(to), &[from]);
    middles.into_iter().map(by_way_of).chain(has_halves.then(|| Recipe::new(|[x, ..]| in_halves(x, to), &[from])))
}

/// A vector of four as a vector of two, or the other way around.
fn in_halves(vector: Term<'_>, to: Type) -> Term<'_> {
    let count = vector.ty.rows() / 2;
    let half = |at: u8| vector.swizzle(at * count..(at + 1) * count).bitcast(to.with_size(to.rows() / 2));
    vector.join(half(0).parts().chain(half(1).parts()).collect())
}
