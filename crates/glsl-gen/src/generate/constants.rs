//! Literals and input values, with a taste for those that algebraic rules and edge cases turn on.

use super::Generator;
use super::expressions::Expr;
use super::grid::Grid;
use super::versions::Level;
use crate::number::{BOOL, DOUBLE, HALF, Number, Scalar};
use crate::tape::Span;
use crate::types::Type;

const IDENTITIES: [f64; 4] = [0.0, 1.0, -1.0, 2.0];

const EDGE_FLOATS: [f64; 18] = [
    -0.0,
    -0.0,
    -0.0,
    f64::NAN,
    f64::NAN,
    f64::NAN,
    f64::INFINITY,
    f64::NEG_INFINITY,
    0.1,
    -0.3,
    0.5,
    2.5,
    1e-3,
    3.0,
    1e4,
    -16_777_216.0,
    2_147_483_648.0,
    1e-20,
];

#[derive(Clone, Copy)]
enum Taste {
    Identity,
    Small,
    Edge,
    Limit,
    Random,
}

impl Generator<'_> {
    /// A number for a literal.
    pub(super) fn number(&mut self, scalar: Scalar) -> Number {
        let number = self.number_with(scalar, 9);
        // It takes `uintBitsToFloat` to spell the others.
        let has_spelling = self.has(Level::Integers) || number.as_float().is_none_or(f64::is_finite);
        if has_spelling { number } else { Number::new(scalar, 1e30) }
    }

    /// A number for an input, where zeros would hide more than they show.
    pub(super) fn input_number(&mut self, scalar: Scalar) -> Number {
        self.number_with(scalar, 2)
    }

    pub(super) fn input_numbers(&mut self, ty: &Type) -> Vec<Number> {
        self.span(Span::Other, |g| ty.scalars().into_iter().map(|scalar| g.input_number(scalar)).collect())
    }

    fn number_with(&mut self, scalar: Scalar, identities: u32) -> Number {
        if scalar == BOOL {
            return Number::from_bits(BOOL, self.tape.below(2).into());
        }
        let wild = u32::from(!(scalar.is_float() && self.is_exact()));
        let tastes = [
            (Taste::Identity, identities),
            (Taste::Small, 8),
            (Taste::Edge, if scalar.is_float() { 5 * wild } else { 3 }),
            (Taste::Limit, wild),
            (Taste::Random, 2 * wild),
        ];
        let taste = self.tape.weighted(&tastes);
        if scalar.is_float() { self.float(scalar, taste) } else { self.integer(scalar, taste) }
    }

    fn integer(&mut self, scalar: Scalar, taste: Taste) -> Number {
        let bits = match taste {
            Taste::Identity => return Number::new(scalar, self.tape.pick(&IDENTITIES)),
            Taste::Small => self.tape.pick(&[3, 4, 5, 6, 7, 8, 9, 2, 1, -2, -3, -4, -7, -9, -100_i64]) as u64,
            Taste::Edge => (1 << self.tape.below(scalar.bits.into())) - u64::from(self.tape.chance(40)),
            Taste::Limit => (1_u64 << (scalar.bits - 1)).wrapping_add_signed(self.tape.pick(&[0, -1, 1])),
            Taste::Random => u64::from(self.tape.below(u32::MAX)).wrapping_mul(0x9e37_79b9_7f4a_7c15),
        };
        Number::from_bits(scalar, bits)
    }

    fn float(&mut self, scalar: Scalar, taste: Taste) -> Number {
        let significand = match scalar {
            HALF => 10,
            DOUBLE => 52,
            _ => 23,
        };
        let value = match taste {
            Taste::Identity => self.tape.pick(&IDENTITIES),
            Taste::Small => {
                let step = if scalar == HALF { 0.5 } else { self.tape.pick(&[1.0, 0.5, 0.25]) };
                f64::from(self.tape.between(1, 12)) * if self.tape.chance(40) { -step } else { step }
            }
            Taste::Edge => self.tape.pick(&EDGE_FLOATS),
            Taste::Limit => {
                let least_normal = 1 << significand;
                let greatest = (u64::MAX >> (65 - scalar.bits)) - least_normal;
                return Number::from_bits(scalar, self.tape.pick(&[1, least_normal - 1, least_normal, greatest]));
            }
            Taste::Random => f64::from(self.tape.below(20_000)) / 997.0 - 10.0,
        };
        Number::new(scalar, value)
    }

    pub(super) fn constant(&mut self, ty: &Type) -> Expr {
        match *ty {
            Type::Vector(scalar, 1) => Expr::from(self.number(scalar)),
            Type::Vector(scalar, _) | Type::Matrix(scalar, ..) if !self.tape.chance(50) => {
                Expr::construct(ty, &[self.number(scalar).into()])
            }
            _ => {
                let parts: Vec<_> = ty.parts().map(|part| self.constant(&part)).collect();
                Expr::construct(ty, &parts)
            }
        }
    }
}

impl From<Number> for Expr {
    fn from(number: Number) -> Expr {
        Expr {
            text: number.to_string(),
            ty: number.scalar.into(),
            grid: number.as_float().map(Grid::of).unwrap_or_default(),
        }
    }
}
