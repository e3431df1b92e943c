//! Arithmetic on one scalar, in its own width and the same on every host.
//!
//! Floats are computed as `f64` and rounded to their width. For `+`, `-`, `*`, `/` and the square root that equals
//! rounding once, since `f64` has more than twice the digits of `f32`. Integers wrap.

use std::cmp::Ordering;
use std::ops;

use half::f16;

use crate::narrow_float::Encoding;
use crate::{Scalar, ScalarKind};

/// One scalar value. Comparisons are numeric: NaN differs from itself, and the two zeros are equal.
#[derive(Clone, Copy, Debug)]
pub struct Component {
    /// Its type.
    pub scalar: Scalar,
    /// Its bits, extended with zeros. A `bool` is 0 or 1.
    pub bits: u64,
}

impl Component {
    /// The low bits of `bits`, as many as `scalar` has.
    #[inline]
    pub fn from_bits(scalar: Scalar, bits: u64) -> Self {
        let width = if scalar == Scalar::Bool { 1 } else { scalar.width() };
        Self { scalar, bits: bits & u64::MAX >> (64 - width) }
    }

    /// The float of type `scalar` that is nearest to `value`. Hosts differ in their NaNs, so all become one.
    pub fn from_float(scalar: Scalar, value: f64) -> Self {
        use Scalar::*;
        let bits = match scalar {
            F16 if value.is_nan() => 0x7E00,
            F32 if value.is_nan() => 0x7FC0_0000,
            F16 => f16::from_f32_const(round_to_odd(value)).to_bits().into(),
            F32 => (value as f32).to_bits().into(),
            F64 if value.is_nan() => 0x7FF8 << 48,
            F64 => value.to_bits(),
            BF16 | E4M3 | E5M2 | E2M1 => Encoding::of(scalar).encode(value),
            Bool | I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64 => unreachable!("`{}` is no float", scalar.name()),
        };
        Self { scalar, bits }
    }

    /// Its value, which for an integer is rounded to 53 digits.
    #[inline]
    pub fn float(self) -> f64 {
        use Scalar::*;
        match self.scalar {
            F16 => f16::from_bits(self.bits as u16).to_f64_const(),
            F32 => f32::from_bits(self.bits as u32).into(),
            F64 => f64::from_bits(self.bits),
            BF16 | E4M3 | E5M2 | E2M1 => Encoding::of(self.scalar).decode(self.bits),
            Bool | I8 | I16 | I32 | I64 | U8 | U16 | U32 | U64 => self.int() as f64,
        }
    }

    /// The value of an integer or `bool`.
    #[inline]
    pub fn int(self) -> i128 {
        let unused = 64 - self.scalar.width();
        if self.scalar.is_signed() { ((self.bits << unused) as i64 >> unused).into() } else { self.bits.into() }
    }

    /// Whether it differs from zero.
    #[inline]
    pub fn is_true(self) -> bool {
        if self.scalar.is_float() { self.float() != 0.0 } else { self.bits != 0 }
    }

    /// Another float of the same type.
    #[inline]
    pub fn with_float(self, value: f64) -> Self {
        Self::from_float(self.scalar, value)
    }

    /// Another integer of the same type.
    #[inline]
    pub fn with_int(self, value: i128) -> Self {
        Self::from_bits(self.scalar, value as u64)
    }

    /// `function` of a float, rounded to its width.
    pub fn map(self, function: fn(f64) -> f64) -> Self {
        self.with_float(function(self.float()))
    }

    /// GLSL's conversion. A float that is out of an integer's range saturates, and NaN gives 0; a negative one
    /// becomes unsigned by way of the signed type.
    #[inline]
    pub fn convert(self, to: Scalar) -> Self {
        match (self.scalar, to) {
            // The commonest by far, which keeps the bits.
            (Scalar::I32, Scalar::U32) => Self { scalar: to, ..self },
            _ => self.convert_any(to),
        }
    }

    #[inline(never)]
    fn convert_any(self, to: Scalar) -> Self {
        match (self.scalar.is_float(), to.kind()) {
            _ if self.scalar == to => self,
            (_, ScalarKind::Bool) => self.is_true().into(),
            (false, _) if to == Scalar::F32 => (self.int() as f32).into(),
            (_, ScalarKind::Float) => Self::from_float(to, self.float()),
            (false, _) => Self::from_bits(to, self.int() as u64),
            (true, _) => {
                let (lowest, highest) = (-1 << (to.width() - 1), *integer_range(to).end());
                Self::from_bits(to, (self.float() as i128).clamp(lowest, highest) as u64)
            }
        }
    }

    /// Like [`convert`](Self::convert) to a narrow float, but what is out of its range becomes its largest number.
    pub fn saturate(self, to: Scalar) -> Self {
        let largest = Encoding::of(to).largest();
        Self::from_float(to, self.float().clamp(-largest, largest))
    }

    /// Whether GLSL defines its conversion.
    pub fn converts_to(self, to: Scalar) -> bool {
        let value = self.float();
        if to == Scalar::E2M1 {
            return !value.is_nan();
        }
        let in_range = !value.is_nan() && integer_range(to).contains(&(value as i128));
        !(self.scalar.is_float() && to.is_integer()) || in_range && (to.is_signed() || value >= 0.0)
    }

    /// Its magnitude. That of the lowest integer is itself.
    pub fn abs(self) -> Self {
        let negative = self.scalar.kind() != ScalarKind::Unsigned && self.bits & self.sign_bit() != 0;
        if negative { -self } else { self }
    }

    /// 1, 0 or -1. A float zero or NaN gives 0.0.
    pub fn sign(self) -> Self {
        let value = self.float();
        Self::from(i32::from(value > 0.0) - i32::from(value < 0.0)).convert(self.scalar)
    }

    /// A float, or a zero of its sign if it is subnormal.
    pub fn flushed(self) -> Self {
        let exponent = self.with_float(f64::INFINITY).bits;
        if self.bits & exponent == 0 { Self { bits: self.bits & self.sign_bit(), ..self } } else { self }
    }

    /// `self * factor + addend`, rounded once.
    pub fn fused_multiply_add(self, factor: Self, addend: Self) -> Self {
        let [a, b, c] = [self, factor, addend].map(Self::float);
        self.with_float(if self.scalar == Scalar::F32 {
            libm::fmaf(a as f32, b as f32, c as f32).into()
        } else {
            libm::fma(a, b, c)
        })
    }

    fn sign_bit(self) -> u64 {
        1 << (self.scalar.width() - 1)
    }

    /// A shift count, modulo the width of `self`.
    fn shift_count(self, count: Self) -> u32 {
        count.bits as u32 % self.scalar.width()
    }
}

fn integer_range(scalar: Scalar) -> ops::RangeInclusive<i128> {
    let lowest = if scalar.is_signed() { -1 << (scalar.width() - 1) } else { 0 };
    lowest..=lowest + (1 << scalar.width()) - 1
}

/// Rounds so that a second rounding, to fewer digits, is as good as one.
fn round_to_odd(value: f64) -> f32 {
    let nearest = value as f32;
    if f64::from(nearest) == value {
        return nearest;
    }
    let went_outward = f64::from(nearest).abs() > value.abs();
    f32::from_bits((nearest.to_bits() - u32::from(went_outward)) | 1)
}

macro_rules! from_primitive {
    ($($primitive:ty => $scalar:ident: $bits:expr;)*) => {$(
        impl From<$primitive> for Component {
            #[inline]
            fn from(value: $primitive) -> Self {
                Self { scalar: Scalar::$scalar, bits: $bits(value).into() }
            }
        }
    )*};
}

from_primitive! {
    bool => Bool: u8::from;
    i32 => I32: i32::cast_unsigned;
    u32 => U32: u64::from;
    f32 => F32: f32::to_bits;
}

macro_rules! operators {
    ($($trait:ident $method:ident: |$a:ident, $b:ident| $result:expr;)*) => {$(
        impl ops::$trait for Component {
            type Output = Self;

            #[inline]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        }
    )*};
}

operators! {
    Add add: |a, b| if a.scalar.is_float() { a.with_float(a.float() + b.float()) } else { a.with_int(a.int() + b.int()) };
    Sub sub: |a, b| if a.scalar.is_float() { a.with_float(a.float() - b.float()) } else { a.with_int(a.int() - b.int()) };
    Mul mul: |a, b| match a.scalar.is_float() {
        true => a.with_float(a.float() * b.float()),
        false => a.with_int(a.int().wrapping_mul(b.int())),
    };
    // An integer divided by zero gives zero, and so does its remainder.
    Div div: |a, b| match a.scalar.is_float() {
        true => a.with_float(a.float() / b.float()),
        false => a.with_int(a.int().checked_div(b.int()).unwrap_or(0)),
    };
    Rem rem: |a, b| a.with_int(a.int().checked_rem(b.int()).unwrap_or(0));
    BitAnd bitand: |a, b| a.with_int(a.int() & b.int());
    BitOr bitor: |a, b| a.with_int(a.int() | b.int());
    BitXor bitxor: |a, b| a.with_int(a.int() ^ b.int());
    Shl shl: |a, count| a.with_int(a.int() << a.shift_count(count));
    Shr shr: |a, count| a.with_int(a.int() >> a.shift_count(count));
}

impl ops::Neg for Component {
    type Output = Self;

    fn neg(self) -> Self {
        if self.scalar.is_float() {
            Self { bits: self.bits ^ self.sign_bit(), ..self }
        } else {
            self.with_int(-self.int())
        }
    }
}

impl ops::Not for Component {
    type Output = Self;

    fn not(self) -> Self {
        Self::from_bits(self.scalar, !self.bits)
    }
}

impl PartialEq for Component {
    fn eq(&self, other: &Self) -> bool {
        self.partial_cmp(other) == Some(Ordering::Equal)
    }
}

impl PartialOrd for Component {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        if self.scalar.is_float() {
            self.float().partial_cmp(&other.float())
        } else {
            Some(self.int().cmp(&other.int()))
        }
    }
}
