//! Values that are known.

use super::Type;

/// A value that is known. A `bool`, `i32`, `u32` or `f32` converts to one, and so does an array of two to four.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Constant(pub(super) glsl_ir::Constant);

impl Constant {
    /// A constant of any type, from its [bits](Constant::bits). [`Module::constant`](super::Module::constant) checks
    /// that they fit.
    pub fn from_bits(ty: Type, bits: &[u64]) -> Self {
        Self(glsl_ir::Constant { ty: ty.0, bits: bits.into() })
    }

    /// A scalar, vector or matrix whose components are all `value`, converted. It is `None` for any other type.
    pub fn splat(ty: Type, value: f64) -> Option<Self> {
        ty.0.is_numeric().then(|| Self(glsl_ir::Constant::number(ty.0, value)))
    }

    /// Its type.
    pub fn ty(&self) -> Type {
        Type(self.0.ty)
    }

    /// The bits of each scalar in it, extended with zeros: a matrix column by column, an array or struct part by part.
    /// A `bool` is 0 or 1.
    pub fn bits(&self) -> &[u64] {
        &self.0.bits
    }

    /// The components of a scalar, vector or matrix. A 64-bit integer may be rounded.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.0.ty.is_numeric().then(|| self.0.components().map(glsl_ir::Component::float).collect())
    }
}

macro_rules! from_primitives {
    ($($primitive:ty),*) => {$(
        impl From<$primitive> for Constant {
            fn from(value: $primitive) -> Self {
                Self(value.into())
            }
        }

        impl<const SIZE: usize> From<[$primitive; SIZE]> for Constant {
            fn from(lanes: [$primitive; SIZE]) -> Self {
                const { assert!(matches!(SIZE, 2..=4), "a vector has two to four components") };
                let lanes = lanes.map(glsl_ir::Component::from);
                Self::from_bits(Type(glsl_ir::Type::vector(lanes[0].scalar, SIZE as u8)), &lanes.map(|lane| lane.bits))
            }
        }
    )*};
}

from_primitives!(bool, i32, u32, f32);
