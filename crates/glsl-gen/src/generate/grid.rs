//! Keeps exact floats exact.
//!
//! Each float expression has a [`Grid`] that its value lies on. While a grid's bits fit the significand, no sum or
//! product on it rounds, in whatever order or fusion a compiler evaluates it. A value whose grid has grown too large
//! is brought back by `floor` and `mod` or the like.

use super::Generator;
use super::expressions::Expr;
use super::versions::Level;
use crate::number::{DOUBLE, HALF, Number, Scalar};
use crate::outcome::Tolerance;
use crate::types::Type;

/// The multiples of 2^-`fraction` whose magnitude is at most 2^`whole`.
#[derive(Clone, Copy, Default)]
pub(super) struct Grid {
    pub(super) whole: u8,
    pub(super) fraction: u8,
}

impl Grid {
    /// The grid of all that is stored in variables, passed to functions or read from inputs.
    pub(super) fn stored(ty: &Type) -> Grid {
        match ty.scalar() {
            Some(HALF) => Grid { whole: 3, fraction: 1 },
            Some(scalar) if !scalar.is_float() => Grid::default(),
            _ => Grid { whole: 5, fraction: 2 },
        }
    }

    /// The smallest grid that holds a number, of those that `stored` holds.
    pub(super) fn of(value: f64) -> Grid {
        let whole = (0..5).find(|&bits| value.abs() <= f64::from(1 << bits)).unwrap_or(5);
        let fraction = (0..2).find(|&bits| (value * f64::from(1 << bits)).fract() == 0.0).unwrap_or(2);
        Grid { whole, fraction }
    }

    pub(super) fn union(self, other: Grid) -> Grid {
        Grid { whole: self.whole.max(other.whole), fraction: self.fraction.max(other.fraction) }
    }

    /// The grid of the products of a number on each.
    fn times(self, other: Grid) -> Grid {
        Grid { whole: self.whole.saturating_add(other.whole), fraction: self.fraction.saturating_add(other.fraction) }
    }

    fn bits(self) -> u8 {
        self.whole.saturating_add(self.fraction)
    }
}

/// How an operation's grid follows from its operands'. A number counts the bits that the operation's sums carry.
#[derive(Clone, Copy)]
pub(super) enum Growth {
    /// A sum of operands, or one of them.
    Sum(u8),
    /// A sum of products that hold no operand twice.
    Product(u8),
    /// A sum of products of three components.
    Cubic,
    /// An operand, times a power of two from 1/4 to 4.
    Scaled,
    /// On this grid, when the operands are on their stored grids.
    Within(Grid),
    /// Rounded. When the operands are on their stored grids, any driver is this close to the true value.
    Rounded(Tolerance),
    /// Of no use with exact floats.
    Unbounded,
}

impl Growth {
    fn carry(self) -> u8 {
        match self {
            Growth::Sum(carry) | Growth::Product(carry) => carry,
            Growth::Cubic => 3,
            _ => 0,
        }
    }

    /// How many bits each of `count` operands may have, or none if they must be on their stored grids.
    pub(super) fn operand_bits(self, scalar: Scalar, count: u8) -> Option<u8> {
        // Doubles are held to a float's precision, so that converting them is exact too.
        let spare = if scalar == HALF { 11 } else { 24 } - self.carry();
        match self {
            Growth::Sum(_) => Some(spare),
            Growth::Product(_) => Some(spare / count),
            Growth::Cubic => Some(spare / 3),
            Growth::Scaled => Some(spare - 4),
            Growth::Within(_) | Growth::Rounded(_) | Growth::Unbounded => None,
        }
    }

    pub(super) fn result(self, operands: impl Iterator<Item = Grid>) -> Grid {
        let combine = if matches!(self, Growth::Product(_)) { Grid::times } else { Grid::union };
        let grid = operands.fold(Grid::default(), combine);
        let grid = match self {
            Growth::Cubic => grid.times(grid).times(grid),
            Growth::Scaled => grid.times(Grid { whole: 2, fraction: 2 }),
            Growth::Within(grid) => grid,
            _ => grid,
        };
        grid.times(Grid { whole: self.carry(), fraction: 0 })
    }
}

impl Generator<'_> {
    /// Brings an expression to a grid of at most `bits`, or else to its type's stored grid.
    pub(super) fn narrow(&mut self, expr: Expr, bits: Option<u8>) -> Expr {
        if bits.is_some_and(|bits| expr.grid.bits() <= bits) {
            return expr;
        }
        let grid = Grid::stored(&expr.ty);
        self.fit(expr, grid)
    }

    pub(super) fn fit(&mut self, mut expr: Expr, grid: Grid) -> Expr {
        let (too_fine, too_large) = (expr.grid.fraction > grid.fraction, expr.grid.whole > grid.whole);
        if !self.is_exact() || !(too_fine || too_large) || !expr.ty.holds_floats() {
            return expr;
        }
        // Only vectors have the functions for it.
        let Type::Vector(scalar, _) = expr.ty else { return self.constant(&expr.ty) };
        if too_fine {
            // lavapipe 22.3 may round a double of 1.5 to 1.
            let roundings = &["floor", "ceil", "trunc", "roundEven"];
            let roundings = &roundings[..if !self.has(Level::Integers) {
                2
            } else if scalar == DOUBLE {
                3
            } else {
                4
            }];
            expr.text = format!("{}({})", self.tape.pick(roundings), expr.text);
            expr.grid.fraction = 0;
        }
        if too_large {
            let limit = Number::new(scalar, f64::from(1 << grid.whole));
            expr.text = match self.tape.chance(60) {
                true => format!("mod({}, {limit})", expr.text),
                false => format!("clamp({}, -{limit}, {limit})", expr.text),
            };
            expr.grid.whole = grid.whole;
        }
        expr
    }
}
