//! Other ways to say the operations that a version lacks.

use glsl_ir::ops::{Expansion, Recipe, Term};
use glsl_ir::{Language, Op, Scalar, ScalarKind, Type};

use crate::glsl::features::Feature;
use crate::glsl::spelling;

/// `op` in terms of other operations, if there is a way.
pub(super) fn recipe(op: Op, operands: &[Type], result: Type, language: &Language) -> Option<Recipe> {
    if op == Op::Bitcast {
        return bitcast(operands[0], result, language);
    }
    let has_bits = Feature::INTEGERS.is_in(language);
    let formula: Expansion = match op {
        Op::And | Op::Or | Op::Csel => return Some(Recipe::new(|terms| lane_by_lane(op, terms), operands)),
        Op::Abs => |[x, ..]| x.binop(Op::Max, -x),
        Op::Sign => |[x, ..]| {
            let (zero, scalar) = (x.splat(0.0), x.ty.scalar());
            zero.binop(Op::Less, x).convert(scalar) - x.binop(Op::Less, zero).convert(scalar)
        },
        Op::Min => |[x, y, ..]| y.widen(x).binop(Op::Less, x).select(y.widen(x), x),
        Op::Max => |[x, y, ..]| x.binop(Op::Less, y.widen(x)).select(y.widen(x), x),
        Op::Rem => |[x, y, ..]| x - x / y * y,
        Op::Fma => |[a, b, c, _]| a * b + c,
        Op::Trunc => |[x, ..]| x.binop(Op::Less, x.splat(0.0)).select(x.unop(Op::Ceil), x.unop(Op::Floor)),
        Op::Round => |[x, ..]| (x + x.number(0.5)).unop(Op::Floor),
        Op::Ldexp => |[x, exponent, ..]| x * exponent.convert(Scalar::F32).unop(Op::Exp2).convert(x.ty.scalar()),
        Op::Bfm if has_bits => bit_field_mask,
        Op::Bfi if has_bits => |[mask, insert, base, _]| ((insert * (mask & -mask)) & mask) | (base & !mask),
        Op::BitfieldExtract if has_bits => bit_field,
        _ => op.expansion()?,
    };
    Some(Recipe::new(formula, operands))
}

fn lane_by_lane<'r>(op: Op, [first, others @ ..]: [Term<'r>; 4]) -> Term<'r> {
    let lane = |at| first.part(at).apply(op, &others.map(|other| other.part(at))[..op.arity() - 1]);
    first.join((0..first.ty.rows()).map(lane).collect())
}

/// A shift by 32 is undefined, so the ones are shifted in two halves.
fn bit_field_mask([bits, offset, ..]: [Term<'_>; 4]) -> Term<'_> {
    let half = bits >> bits.number(1.0);
    !(!bits.splat(0.0) << half << (bits - half)) << offset
}

fn bit_field([value, offset, bits, _]: [Term<'_>; 4]) -> Term<'_> {
    let unused = bits.number(32.0) - bits;
    let is_empty = bits.binop(Op::Equal, bits.number(0.0));
    is_empty.select(value.splat(0.0), (value >> offset << unused) >> unused)
}

/// Any two types of one size, by way of those that GLSL has a function for.
fn bitcast(from: Type, to: Type, language: &Language) -> Option<Recipe> {
    let unsigned = |ty: Type| match Scalar::new(ScalarKind::Unsigned, ty.scalar().width()) {
        Some(scalar) if ty.is_numeric() => ty.with_scalar(scalar),
        _ if Feature::ADDRESS_AS_UVEC2.is_in(language) => Type::vector(Scalar::U32, 2),
        _ => Scalar::U64.into(),
    };
    let leads_on = |middle: &Type| *middle != from && *middle != to;
    let is_direct = |middle: &Type| {
        [(from, *middle), (*middle, to)]
            .iter()
            .all(|&(a, b)| spelling::operation(Op::Bitcast, &[a], b, language).is_some())
    };
    let middles = [unsigned(from), unsigned(to)].into_iter().filter(leads_on);
    if let Some(middle) = middles.clone().find(is_direct).or(middles.clone().next()) {
        return (from.rows() != to.rows()).then(|| Recipe::new(|[x, ..]| x.bitcast(middle).bitcast(to), &[from]));
    }
    (from.is_vector() && to.is_vector() && from.rows() != to.rows())
        .then(|| Recipe::new(|[x, ..]| in_halves(x, to), &[from]))
}

/// A vector of four as a vector of two, or the other way around.
fn in_halves(vector: Term<'_>, to: Type) -> Term<'_> {
    let count = vector.ty.rows() / 2;
    let half = |at: u8| vector.swizzle(at * count..(at + 1) * count).bitcast(to.with_size(to.rows() / 2));
    vector.join(half(0).parts().chain(half(1).parts()).collect())
}
