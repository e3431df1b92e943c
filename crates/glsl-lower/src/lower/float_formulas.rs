//! Inverse trigonometric and hyperbolic functions, rounding, and the operations on the fields of a float.

use std::f64::consts::{FRAC_PI_2, LOG2_E, PI};

use glsl_ir::ops::Term;
use glsl_ir::{Op, Scalar, Type};
use smallvec::smallvec;

use super::formulas::{Terms, less};

/// `acos(x) / sqrt(1 - x)` on 0..=1, to 2e-8 (Abramowitz and Stegun, 4.4.46).
const ACOS: [f64; 8] =
    [FRAC_PI_2, -0.2145988016, 0.0889789874, -0.0501743046, 0.030891881, -0.0170881256, 0.0066700901, -0.0012624911];
/// `atan(x) / x` in powers of `x * x` on -1..=1, to 2e-6 (Hastings, Approximations for Digital Computers).
const ATAN: [f64; 6] = [0.99997726, -0.33262347, 0.19354346, -0.11643287, 0.05265332, -0.0117212];

/// By Horner's rule. The coefficients rise in degree.
fn polynomial<'r>(x: Term<'r>, coefficients: &[f64]) -> Term<'r> {
    let terms = coefficients.iter().rev().map(|&each| x.number(each));
    terms.reduce(|sum, next| sum * x + next).expect("a polynomial has a coefficient")
}

fn is_negative(x: Term<'_>) -> Term<'_> {
    less(x, x.splat(0.0))
}

pub(super) fn with_sign_of<'r>(magnitude: Term<'r>, x: Term<'r>) -> Term<'r> {
    is_negative(x).select(-magnitude, magnitude)
}

fn acos_of_magnitude(x: Term<'_>) -> Term<'_> {
    let magnitude = x.unop(Op::Abs);
    (x.number(1.0) - magnitude).unop(Op::Sqrt) * polynomial(magnitude, &ACOS)
}

pub(super) fn asin([x, ..]: Terms<'_>) -> Term<'_> {
    with_sign_of(x.number(FRAC_PI_2) - acos_of_magnitude(x), x)
}

pub(super) fn acos([x, ..]: Terms<'_>) -> Term<'_> {
    let angle = acos_of_magnitude(x);
    is_negative(x).select(x.number(PI) - angle, angle)
}

/// The angle of a point in the first quadrant.
fn first_quadrant<'r>(y: Term<'r>, x: Term<'r>) -> Term<'r> {
    let slope = y.binop(Op::Min, x) / y.binop(Op::Max, x);
    let angle = slope * polynomial(slope * slope, &ATAN);
    less(x, y).select(x.number(FRAC_PI_2) - angle, angle)
}

pub(super) fn atan([x, ..]: Terms<'_>) -> Term<'_> {
    with_sign_of(first_quadrant(x.unop(Op::Abs), x.splat(1.0)), x)
}

pub(super) fn atan2([y, x, ..]: Terms<'_>) -> Term<'_> {
    let angle = first_quadrant(y.unop(Op::Abs), x.unop(Op::Abs));
    with_sign_of(is_negative(x).select(x.number(PI) - angle, angle), y)
}

/// `exp(x) / 2`, which overflows no sooner than that does.
pub(super) fn half_exp(x: Term<'_>) -> Term<'_> {
    (x * x.number(LOG2_E) - x.number(1.0)).unop(Op::Exp2)
}

/// The exponent is never positive, so nothing overflows.
pub(super) fn tanh([x, ..]: Terms<'_>) -> Term<'_> {
    let decay = (x.unop(Op::Abs) * x.number(-2.0 * LOG2_E)).unop(Op::Exp2);
    with_sign_of((x.number(1.0) - decay) / (x.number(1.0) + decay), x)
}

pub(super) fn asinh([x, ..]: Terms<'_>) -> Term<'_> {
    // Long before `x * x` overflows, the root is `x` to the last bit.
    let magnitude = x.unop(Op::Abs);
    let bounded = magnitude.binop(Op::Min, x.number(if x.ty.scalar() == Scalar::F16 { 128.0 } else { 65536.0 }));
    let root = (bounded * bounded + x.number(1.0)).unop(Op::Sqrt).binop(Op::Max, magnitude);
    with_sign_of((magnitude + root).unop(Op::Log), x)
}

pub(super) fn acosh([x, ..]: Terms<'_>) -> Term<'_> {
    let one = x.number(1.0);
    (x + (x - one).unop(Op::Sqrt) * (x + one).unop(Op::Sqrt)).unop(Op::Log)
}

/// The fields of a binary float.
#[derive(Clone, Copy)]
struct Format {
    fraction_bits: i32,
    bias: i32,
}

impl Format {
    fn of(x: Term<'_>) -> Self {
        match x.ty.scalar() {
            Scalar::F16 => Self { fraction_bits: 10, bias: 15 },
            Scalar::F64 => Self { fraction_bits: 52, bias: 1023 },
            _ => Self { fraction_bits: 23, bias: 127 },
        }
    }

    /// Where the exponent starts in the highest word.
    fn exponent_shift(self) -> i32 {
        self.fraction_bits % 32
    }
}

fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// `rounded` where `x` may have a fraction. Large numbers and infinities have none.
fn unless_whole<'r>(x: Term<'r>, rounded: impl FnOnce(Term<'r>) -> Term<'r>) -> Term<'r> {
    less(x.unop(Op::Abs), x.splat(power_of_two(Format::of(x).fraction_bits))).select(rounded(x), x)
}

pub(super) fn floor([x, ..]: Terms<'_>) -> Term<'_> {
    unless_whole(x, |x| x - x.unop(Op::Fract))
}

pub(super) fn round_even([x, ..]: Terms<'_>) -> Term<'_> {
    unless_whole(x, |x| {
        let (magnitude, half) = (x.unop(Op::Abs), x.splat(0.5));
        let fraction = magnitude.unop(Op::Fract);
        let below = magnitude - fraction;
        let is_odd = (below * half).unop(Op::Fract).binop(Op::Equal, half);
        let goes_up = less(half, fraction).binop(Op::Or, fraction.binop(Op::Equal, half).binop(Op::And, is_odd));
        with_sign_of(goes_up.select(below + x.number(1.0), below), x)
    })
}

/// The word of each `float` or `double` that holds its sign and exponent.
fn high_words(x: Term<'_>) -> Term<'_> {
    match x.ty.scalar() {
        Scalar::F64 => x.join(x.parts().map(|lane| lane.bitcast(Type::vector(Scalar::I32, 2)).part(1)).collect()),
        _ => x.bitcast(x.ty.with_scalar(Scalar::I32)),
    }
}

/// Floats of type `ty` with those high words. A double's low word is that of `low`, or else zero.
fn with_high_words<'r>(high: Term<'r>, low: Option<Term<'r>>, ty: Type) -> Term<'r> {
    if ty.scalar() != Scalar::F64 {
        return high.bitcast(ty);
    }
    let low_word = |lane| low.map(|low| low.part(lane).bitcast(Type::vector(Scalar::I32, 2)).part(0));
    let double = |lane| high.join(smallvec![low_word(lane).unwrap_or_else(|| high.constant(0)), high.part(lane)]);
    high.join((0..ty.rows()).map(|lane| double(lane).bitcast(ty.with_size(1))).collect())
}

/// `x`, made a `float` if it is narrower.
fn at_least_single(x: Term<'_>) -> Term<'_> {
    if x.ty.scalar() == Scalar::F16 { x.convert(Scalar::F32) } else { x }
}

/// A result of `frexp`.
pub(super) enum Frexp {
    Significand,
    Exponent,
}

pub(super) fn frexp(operand: Term<'_>, result: Frexp) -> Term<'_> {
    /// Enough to make any subnormal number normal.
    const LIFT: i32 = 64;
    let x = at_least_single(operand);
    let format = Format::of(x);
    let (shift, exponent_mask) = (format.exponent_shift(), 2 * format.bias + 1);
    let is_subnormal = less(x.unop(Op::Abs), x.splat(power_of_two(1 - format.bias)));
    let normal = is_subnormal.select(x * x.number(power_of_two(LIFT)), x);
    let (high, is_zero) = (high_words(normal), normal.binop(Op::Equal, x.splat(0.0)));
    match result {
        Frexp::Significand => {
            let high = (high & x.constant(!(exponent_mask << shift))) | x.constant((format.bias - 1) << shift);
            is_zero.select(x, with_high_words(high, Some(normal), x.ty)).convert(operand.ty.scalar())
        }
        Frexp::Exponent => {
            let [bias, lifted_bias] = [0, LIFT].map(|lift| high.splat((format.bias - 1 + lift).into()));
            let field = (high >> x.constant(shift)) & x.constant(exponent_mask);
            is_zero.select(high.splat(0.0), field - is_subnormal.select(lifted_bias, bias))
        }
    }
}

/// Three factors reach from the largest number to below the smallest, and each is normal.
pub(super) fn ldexp([operand, exponent, ..]: Terms<'_>) -> Term<'_> {
    let x = at_least_single(operand);
    let format = Format::of(x);
    let limit = 3 * (format.bias - 3);
    let exponent = exponent.apply(Op::Clamp, &[x.constant(-limit), x.constant(limit)]);
    let third = exponent / x.constant(3);
    let [small, rest] = [third, exponent - third - third].map(|part| {
        with_high_words((part + x.constant(format.bias)) << x.constant(format.exponent_shift()), None, x.ty)
    });
    (x * small * small * rest).convert(operand.ty.scalar())
}

/// What the biases of `float` and of half floats differ by, in a `float`'s exponent field.
const REBIAS: u32 = (127 - 15) << 23;
/// The bits of a `float`'s fraction that a half float lacks.
const DROPPED: u32 = 13;
const HALF_INFINITY: u32 = 0x7C00;
const HALF_SMALLEST_NORMAL: u32 = 0x400;

/// Rounds to the nearest half float, and ties to even.
pub(super) fn pack_halves([x, ..]: Terms<'_>) -> Term<'_> {
    let words = x.bitcast(Type::vector(Scalar::U32, 2));
    let (word, both) = (|value: u32| x.constant(value), |value: u32| words.splat(value.into()));
    let magnitude = words & word(0x7FFF_FFFF);
    let rounding = word((1 << (DROPPED - 1)) - 1) + ((magnitude >> word(DROPPED)) & word(1));
    let normal = ((magnitude - word(REBIAS) + rounding) >> word(DROPPED)).binop(Op::Min, word(HALF_INFINITY));
    let is_small = less(magnitude, both(REBIAS + (HALF_SMALLEST_NORMAL << DROPPED)));
    let small = is_small.select(x.unop(Op::Abs), x.splat(0.0)) * x.number(power_of_two(24));
    let number = is_small.select(small.unop(Op::RoundEven).convert(Scalar::U32), normal);
    let unsigned = less(both(f32::INFINITY.to_bits()), magnitude).select(both(0x7E00), number);
    let halves = unsigned | ((words >> word(16)) & word(0x8000));
    halves.part(0) | (halves.part(1) << word(16))
}

pub(super) fn unpack_halves([x, ..]: Terms<'_>) -> Term<'_> {
    let word = |value: u32| x.constant(value);
    let halves = x.join(smallvec![x, x >> word(16)]);
    let both = |value: u32| halves.splat(value.into());
    let magnitude = halves & word(0x7FFF);
    let rebias = less(magnitude, both(HALF_INFINITY)).select(both(REBIAS), both(2 * REBIAS));
    let fraction = magnitude.convert(Scalar::F32);
    let subnormal = (fraction * fraction.number(power_of_two(-24))).bitcast(halves.ty);
    let unsigned = less(magnitude, both(HALF_SMALLEST_NORMAL)).select(subnormal, (magnitude << word(DROPPED)) + rebias);
    (unsigned | ((halves & word(0x8000)) << word(16))).bitcast(Type::VEC2)
}
