//! The formulas that are too long for their row of the table.

use super::Term;
use crate::{Constant, Op, Scalar, Type};

type Terms<'r> = [Term<'r>; 4];

pub(super) fn smoothstep([low, high, x, _]: Terms<'_>) -> Term<'_> {
    let t = ((x - low) / (high - low)).apply(Op::Clamp, &[x.number(0.0), x.number(1.0)]);
    t * t * (x.number(3.0) - x.number(2.0) * t)
}

pub(super) fn bitfield_insert([base, insert, offset, bits]: Terms<'_>) -> Term<'_> {
    let scalar = base.ty.scalar();
    let mask = bits.convert(scalar).binop(Op::Bfm, offset.convert(scalar));
    mask.widen(base).apply(Op::Bfi, &[insert, base])
}

/// The vector `first, first + step, ...`.
fn ramp(formula: Term<'_>, ty: Type, first: i64, step: i64) -> Term<'_> {
    let bits = (0..ty.rows().into()).map(|lane: i64| (first + lane * step) as u64).collect();
    formula.constant(Constant { ty, bits })
}

/// The integer that stands for 1.0 in a field of `width` bits.
fn norm_scale(width: i64, integer: Scalar) -> f64 {
    f64::from((1 << (width - i64::from(integer.is_signed()))) - 1)
}

pub(super) fn pack(floats: Term<'_>, integer: Scalar) -> Term<'_> {
    let width = 32 / i64::from(floats.ty.rows());
    let lowest = floats.number(if integer.is_signed() { -1.0 } else { 0.0 });
    let scaled = floats.apply(Op::Clamp, &[lowest, floats.number(1.0)]) * floats.number(norm_scale(width, integer));
    let mut fields = scaled.unop(Op::Round).convert(integer).convert(Scalar::U32);
    if integer.is_signed() {
        fields = fields & fields.constant((1u32 << width) - 1);
    }
    (fields << ramp(fields, fields.ty, 0, width)).reduce(Op::BitOr)
}

pub(super) fn unpack(word: Term<'_>, count: u8, integer: Scalar) -> Term<'_> {
    let width = 32 / i64::from(count);
    let copies = word.convert(integer).swizzle((0..count).map(|_| 0));
    let fields = (copies << ramp(word, copies.ty, 32 - width, -width)) >> copies.number((32 - width) as f64);
    let floats = fields.convert(Scalar::F32);
    let scaled = floats / floats.number(norm_scale(width, integer));
    if integer.is_signed() { scaled.binop(Op::Max, floats.number(-1.0)) } else { scaled }
}

pub(super) fn vector_insert([vector, component, index, _]: Terms<'_>) -> Term<'_> {
    let indices = index.widen(vector);
    indices.binop(Op::Equal, ramp(index, indices.ty, 0, 1)).select(component.widen(vector), vector)
}

pub(super) fn length([x, ..]: Terms<'_>) -> Term<'_> {
    if x.ty.is_scalar() { x.unop(Op::Abs) } else { x.dot(x).unop(Op::Sqrt) }
}

pub(super) fn normalize([x, ..]: Terms<'_>) -> Term<'_> {
    x * x.dot(x).unop(Op::Rsq)
}

pub(super) fn cross([x, y, ..]: Terms<'_>) -> Term<'_> {
    x.swizzle([1, 2, 0]) * y.swizzle([2, 0, 1]) - x.swizzle([2, 0, 1]) * y.swizzle([1, 2, 0])
}

pub(super) fn refract([incident, normal, eta, _]: Terms<'_>) -> Term<'_> {
    let (zero, one, cosine) = (eta.number(0.0), eta.number(1.0), normal.dot(incident));
    let k = one - eta * eta * (one - cosine * cosine);
    // Both sides of the choice are evaluated, so the root must be defined on both.
    let refracted = eta * incident - (eta * cosine + k.unop(Op::Abs).unop(Op::Sqrt)) * normal;
    k.binop(Op::Less, zero).select(incident.splat(0.0), refracted)
}

pub(super) fn product([left, right, ..]: Terms<'_>) -> Term<'_> {
    match (left.ty.is_matrix(), right.ty.is_matrix()) {
        (true, true) => left.join(right.parts().map(|column| left.binop(Op::Product, column)).collect()),
        (true, false) => {
            let weighted = |index| left.part(index) * right.part(index);
            (1..left.ty.columns()).fold(weighted(0), |sum, index| sum + weighted(index))
        }
        (false, _) => left.join(right.parts().map(|column| left.dot(column)).collect()),
    }
}

pub(super) fn transpose([matrix, ..]: Terms<'_>) -> Term<'_> {
    let row = |index| matrix.join(matrix.parts().map(|column| column.part(index)).collect());
    matrix.join((0..matrix.ty.rows()).map(row).collect())
}

/// The determinant of the columns and rows whose bits are set, expanded along the first column.
fn minor(matrix: Term<'_>, columns: u8, rows: u8) -> Term<'_> {
    let column = columns.trailing_zeros() as u8;
    let term = |row: u8| match matrix.part(column).part(row) {
        entry if rows == 1 << row => entry,
        entry => entry * minor(matrix, columns & !(1 << column), rows & !(1 << row)),
    };
    let first = rows.trailing_zeros() as u8;
    let others = (first + 1..4).filter(|row| rows >> row & 1 != 0).enumerate();
    others.fold(term(first), |sum, (at, row)| if at % 2 == 0 { sum - term(row) } else { sum + term(row) })
}

pub(super) fn determinant([matrix, ..]: Terms<'_>) -> Term<'_> {
    let all = (1 << matrix.ty.rows()) - 1;
    minor(matrix, all, all)
}

pub(super) fn inverse(operands: Terms<'_>) -> Term<'_> {
    let (matrix, size) = (operands[0], operands[0].ty.rows());
    let all = (1 << size) - 1;
    let cofactor = |column: u8, row: u8| {
        let value = minor(matrix, all & !(1 << column), all & !(1 << row));
        if (column + row).is_multiple_of(2) { value } else { -value }
    };
    let adjugate_column = |row| matrix.join((0..size).map(|column| cofactor(column, row)).collect());
    matrix.join((0..size).map(adjugate_column).collect()) / determinant(operands)
}

pub(super) fn width(x: Term<'_>, across: Op, down: Op) -> Term<'_> {
    x.unop(across).unop(Op::Abs) + x.unop(down).unop(Op::Abs)
}
