//! Operations on the bits of 32-bit integers, made of shifts and masks. No shift is by 32 or more.

use glsl_ir::ops::Term;
use glsl_ir::{Op, Scalar};

use super::formulas::{Terms, less};

/// The mask of every other group of `width` bits, from the lowest.
fn alternating(width: u32) -> u32 {
    u32::MAX / ((1 << width) + 1)
}

const GROUP_WIDTHS: [u32; 5] = [1, 2, 4, 8, 16];

pub(super) fn reverse([x, ..]: Terms<'_>) -> Term<'_> {
    let swapped = GROUP_WIDTHS.into_iter().fold(x.convert(Scalar::U32), |word, width| {
        let (mask, width) = (x.constant(alternating(width)), x.constant(width));
        ((word >> width) & mask) | ((word & mask) << width)
    });
    swapped.convert(x.ty.scalar())
}

pub(super) fn count([x, ..]: Terms<'_>) -> Term<'_> {
    let sums = GROUP_WIDTHS.into_iter().fold(x.convert(Scalar::U32), |word, width| {
        let mask = x.constant(alternating(width));
        ((word >> x.constant(width)) & mask) + (word & mask)
    });
    sums.convert(Scalar::I32)
}

pub(super) fn find_lsb([x, ..]: Terms<'_>) -> Term<'_> {
    let word = x.convert(Scalar::U32);
    (word & -word).unop(Op::FindMsb)
}

/// Sets every bit below the highest, and counts them.
pub(super) fn find_msb([x, ..]: Terms<'_>) -> Term<'_> {
    let word = if x.ty.scalar().is_signed() { (x ^ (x >> x.number(31.0))).convert(Scalar::U32) } else { x };
    let smeared = GROUP_WIDTHS.into_iter().fold(word, |word, width| word | (word >> x.constant(width)));
    smeared.unop(Op::BitCount) - x.constant(1)
}

/// Long multiplication in halves of 16 bits. The high halves carry the sign, so it serves both types.
pub(super) fn multiply_high([x, y, ..]: Terms<'_>) -> Term<'_> {
    let (half, mask) = (x.number(16.0), x.number(65535.0));
    let [(x_low, x_high), (y_low, y_high)] = [x, y].map(|word| (word & mask, word >> half));
    let first = x_high * y_low + (((x_low * y_low) >> half) & mask);
    let second = x_low * y_high + (first & mask);
    x_high * y_high + (first >> half) + (second >> half)
}

/// A shift count of 32 comes only with a result that is set aside or zero.
fn wrapped(count: Term<'_>) -> Term<'_> {
    count & count.number(31.0)
}

pub(super) fn field_mask<'r>(count: Term<'r>, offset: Term<'r>) -> Term<'r> {
    let ones = (count.splat(1.0) << wrapped(count)) - count.number(1.0);
    less(count, count.splat(32.0)).select(ones << wrapped(offset), !count.splat(0.0))
}

fn merge<'r>(mask: Term<'r>, moved: Term<'r>, base: Term<'r>) -> Term<'r> {
    (moved & mask) | (base & !mask)
}

pub(super) fn insert_at_mask([mask, insert, base, _]: Terms<'_>) -> Term<'_> {
    merge(mask, insert << wrapped(mask.unop(Op::FindLsb)), base)
}

pub(super) fn insert([base, insert, offset, count]: Terms<'_>) -> Term<'_> {
    let scalar = base.ty.scalar();
    merge(count.convert(scalar).binop(Op::Bfm, offset.convert(scalar)), insert << wrapped(offset), base)
}

pub(super) fn extract([x, offset, count, _]: Terms<'_>) -> Term<'_> {
    let unused = wrapped(-count);
    let field = (x >> wrapped(offset) << unused) >> unused;
    count.binop(Op::Equal, count.number(0.0)).select(x.splat(0.0), field)
}
