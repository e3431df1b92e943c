//! Sorts the live values by the passes that may improve them, so that a pass looks at no others.

use glsl_ir::Op;

use crate::graph::{Kind, Value};

bitflags::bitflags! {
    /// It goes by kind and type alone, which no pass changes. All but the first are of floats.
    #[derive(Clone, Copy, Default)]
    pub(super) struct Family: u8 {
        const POLYNOMIAL = 1 << 0;
        const SUM = 1 << 1;
        /// A multiplication, a division or a negation.
        const PRODUCT = 1 << 2;
        const MULTIPLICATION = 1 << 3;
        const DOT = 1 << 4;
        const MATRIX_PRODUCT = 1 << 5;
        /// A vector that may end in a factor or a sign.
        const SCALED = 1 << 6;
        /// It may take an operand without its factor.
        const LINEAR = 1 << 7;
    }
}

impl Family {
    #[inline]
    pub fn of(value: &Value) -> Self {
        let op = match value.kind {
            Kind::Operation(op) => op,
            Kind::Gather(_) => return Self::LINEAR,
            _ => return Self::empty(),
        };
        let possible = if !value.ty.is_float() {
            Self::POLYNOMIAL
        } else if value.ty.is_vector() {
            !Self::POLYNOMIAL
        } else {
            !(Self::POLYNOMIAL | Self::SCALED)
        };
        Self::of_operation(op) & possible
    }

    #[inline]
    fn of_operation(op: Op) -> Self {
        let product = Self::PRODUCT | Self::SCALED | Self::LINEAR;
        #[expect(clippy::wildcard_enum_match_arm, reason = "no pass takes another operation apart")]
        match op {
            Op::Add | Op::Sub => Self::POLYNOMIAL | Self::SUM,
            Op::Mul => Self::POLYNOMIAL | Self::MULTIPLICATION | product,
            Op::Neg => Self::POLYNOMIAL | product,
            Op::Div => product,
            Op::Dot => Self::DOT | Self::LINEAR,
            Op::Product => Self::MATRIX_PRODUCT | Self::LINEAR,
            Op::Normalize => Self::SCALED | Self::LINEAR,
            Op::Cross | Op::Reflect => Self::LINEAR,
            _ => Self::empty(),
        }
    }
}
