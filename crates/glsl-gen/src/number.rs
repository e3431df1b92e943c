//! Scalar types and their values: as bits, as bytes in a buffer and as GLSL literals.

use std::fmt;

use glsl_ir as ir;
use half::f16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Bool,
    Signed,
    Unsigned,
    Float,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scalar {
    pub(crate) class: Class,
    /// The width in a buffer.
    pub(crate) bits: u8,
}

pub(crate) const BOOL: Scalar = Scalar { class: Class::Bool, bits: 32 };
pub(crate) const INT: Scalar = Scalar { class: Class::Signed, bits: 32 };
pub(crate) const UINT: Scalar = Scalar { class: Class::Unsigned, bits: 32 };
pub(crate) const ADDRESS: Scalar = Scalar { class: Class::Unsigned, bits: 64 };
pub(crate) const HALF: Scalar = Scalar { class: Class::Float, bits: 16 };
pub(crate) const FLOAT: Scalar = Scalar { class: Class::Float, bits: 32 };
pub(crate) const DOUBLE: Scalar = Scalar { class: Class::Float, bits: 64 };

impl Scalar {
    pub(crate) fn is_float(self) -> bool {
        self.class == Class::Float
    }

    pub(crate) fn is_integer(self) -> bool {
        matches!(self.class, Class::Signed | Class::Unsigned)
    }

    pub(crate) fn bytes(self) -> usize {
        usize::from(self.bits / 8)
    }

    /// The greatest value of an integer type.
    pub(crate) fn max(self) -> u64 {
        u64::MAX >> (64 - self.bits + u8::from(self.class == Class::Signed))
    }

    /// The type's name, and what stands before `vec` and `mat` in the names of its vectors and matrices.
    pub(crate) fn spelling(self) -> (&'static str, &'static str) {
        match (self.class, self.bits) {
            (Class::Bool, _) => ("bool", "b"),
            (Class::Signed, 8) => ("int8_t", "i8"),
            (Class::Signed, 16) => ("int16_t", "i16"),
            (Class::Signed, 64) => ("int64_t", "i64"),
            (Class::Signed, _) => ("int", "i"),
            (Class::Unsigned, 8) => ("uint8_t", "u8"),
            (Class::Unsigned, 16) => ("uint16_t", "u16"),
            (Class::Unsigned, 64) => ("uint64_t", "u64"),
            (Class::Unsigned, _) => ("uint", "u"),
            (Class::Float, 16) => ("float16_t", "f16"),
            (Class::Float, 64) => ("double", "d"),
            (Class::Float, _) => ("float", ""),
        }
    }
}

/// One component of a value. It displays as a GLSL constant expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Number {
    pub(crate) scalar: Scalar,
    pub(crate) bits: u64,
}

impl Number {
    pub(crate) fn from_bits(scalar: Scalar, bits: u64) -> Self {
        let bits = bits & (u64::MAX >> (64 - scalar.bits));
        Number { scalar, bits: if scalar == BOOL { u64::from(bits != 0) } else { bits } }
    }

    pub(crate) fn new(scalar: Scalar, value: f64) -> Self {
        let bits = match scalar {
            HALF => f16::from_f64(value).to_bits().into(),
            FLOAT => (value as f32).to_bits().into(),
            DOUBLE => value.to_bits(),
            _ => value as i64 as u64,
        };
        Number::from_bits(scalar, bits)
    }

    pub(crate) fn read(scalar: Scalar, bytes: &[u8]) -> Self {
        let mut word = [0; 8];
        word[..scalar.bytes()].copy_from_slice(&bytes[..scalar.bytes()]);
        Number::from_bits(scalar, u64::from_le_bytes(word))
    }

    pub(crate) fn write(self, bytes: &mut [u8]) {
        let size = self.scalar.bytes();
        bytes[..size].copy_from_slice(&self.bits.to_le_bytes()[..size]);
    }

    pub(crate) fn as_float(self) -> Option<f64> {
        match self.scalar {
            HALF => Some(f16::from_bits(self.bits as u16).to_f64()),
            FLOAT => Some(f32::from_bits(self.bits as u32).into()),
            DOUBLE => Some(f64::from_bits(self.bits)),
            _ => None,
        }
    }

    /// A component of a stage's output, which has 32 bits.
    pub(crate) fn from_ir(component: ir::Component) -> Self {
        let is_its = |scalar: &Scalar| scalar.spelling().0 == component.scalar.name();
        Number::from_bits([FLOAT, INT].into_iter().find(is_its).unwrap_or(UINT), component.bits)
    }

    pub(crate) fn to_ir(self) -> Option<ir::Component> {
        ir::Scalar::from_name(self.scalar.spelling().0).map(|scalar| ir::Component::from_bits(scalar, self.bits))
    }

    fn as_integer(self) -> i128 {
        let negative = self.bits > self.scalar.max();
        i128::from(self.bits) - (i128::from(negative) << self.scalar.bits)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, _) = self.scalar.spelling();
        if let Some(value) = self.as_float() {
            return match self.scalar {
                FLOAT if value.is_finite() => write!(f, "{:?}", value as f32),
                FLOAT => write!(f, "uintBitsToFloat({:#x}u)", self.bits),
                _ if !value.is_finite() => write!(f, "{name}({})", Number::new(FLOAT, value)),
                HALF => write!(f, "{value:?}hf"),
                _ => write!(f, "{value:?}lf"),
            };
        }
        let value = self.as_integer();
        let long = if self.scalar.bits == 64 { "l" } else { "" };
        match self.scalar.class {
            Class::Bool => write!(f, "{}", value != 0),
            _ if self.scalar.bits < 32 => write!(f, "{name}({value})"),
            Class::Unsigned => write!(f, "{value}u{long}"),
            // The least integer has no literal: its magnitude is out of range.
            _ if self.bits == self.scalar.max() + 1 => write!(f, "({}{long} - 1{long})", value + 1),
            _ => write!(f, "{value}{long}"),
        }
    }
}
