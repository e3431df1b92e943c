//! Value range analysis: what is known of a number's bounds, and the operations that this decides.
//!
//! Bounds of integers are exact. A float that may be NaN has none, since shaders clamp it to be rid of the NaN; `min`
//! and `max` are taken to do that, as they do on GPUs. The sign of a zero is ignored.

use glsl_ir::{Component, Constant, Flags, Op, Scalar, Type};

use super::Builder;
use crate::graph::{Kind, ValueId};

/// How many operations down bounds are looked for.
const MAX_DEPTH: u8 = 4;

/// The least and the greatest that any lane can be.
#[derive(Clone, Copy, PartialEq)]
struct Range {
    low: f64,
    high: f64,
}

impl Range {
    const UNIT: Self = Self { low: 0.0, high: 1.0 };
    const NOT_NEGATIVE: Self = Self { low: 0.0, high: f64::INFINITY };

    fn of_type(scalar: Scalar) -> Self {
        let half = || (1u64 << (scalar.width() - 1)) as f64;
        match scalar {
            Scalar::Bool => Self::UNIT,
            _ if scalar.is_float() => Self { low: f64::NEG_INFINITY, high: f64::INFINITY },
            _ if scalar.is_signed() => Self { low: -half(), high: half() - 1.0 },
            _ => Self { low: 0.0, high: 2.0 * half() - 1.0 },
        }
    }

    fn around(numbers: impl IntoIterator<Item = f64>) -> Option<Self> {
        let empty = Self { low: f64::INFINITY, high: f64::NEG_INFINITY };
        numbers
            .into_iter()
            .try_fold(empty, |all, number| (!number.is_nan()).then(|| all.union(Self { low: number, high: number })))
    }

    fn union(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// The range of a function that is monotonic in each operand.
    fn combine(self, other: Self, function: impl Fn(f64, f64) -> f64) -> Option<Self> {
        let [low, high] = [self.low, self.high].map(|x| [function(x, other.low), function(x, other.high)]);
        Self::around([low[0], low[1], high[0], high[1]])
    }

    fn is_within(self, other: Self) -> bool {
        other.low <= self.low && self.high <= other.high
    }
}

impl Builder<'_> {
    /// A simpler value for an operation that the bounds of its operands decide.
    #[inline]
    pub(super) fn decide_by_range(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        use Op::{Abs, BitAnd, Clamp, Equal, Less, LessEqual, Max, Min, NotEqual};
        let is_decidable = matches!(op, Abs | BitAnd | Clamp | Equal | Less | LessEqual | Max | Min | NotEqual);
        if is_decidable { self.decide(op, operands, ty, flags) } else { None }
    }

    #[inline(never)]
    fn decide(&mut self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<ValueId> {
        use Op::{Abs, BitAnd, Clamp, Equal, Less, LessEqual, Max, Min, NotEqual};
        let subject = self.ty(operands[0]);
        // A double has too few digits for the bounds of a 64-bit integer.
        let has_bounds = if subject.is_float() {
            self.may_relax(flags)
        } else {
            subject.scalar().width() <= 32 && !self.options.distrusts_integer_ranges
        };
        if !has_bounds {
            return None;
        }
        let range = |at: usize| self.range(operands[at], MAX_DEPTH);
        if op == Abs {
            return (range(0).low >= 0.0).then_some(operands[0]);
        }
        let b = range(1);
        let is_low_mask = || b.low == b.high && b.low >= 0.0 && (b.low as u64).wrapping_add(1).is_power_of_two();
        if op == BitAnd && !is_low_mask() {
            return None;
        }
        let a = range(0);
        // The position of the operand that is the result.
        let kept = match op {
            BitAnd if a.low >= 0.0 && a.high <= b.low => 0,
            Clamp if b.high <= a.low && a.high <= range(2).low => 0,
            Max if b.high <= a.low => 0,
            Max if a.high <= b.low => 1,
            Min if b.high <= a.low => 1,
            Min if a.high <= b.low => 0,
            _ => {
                let truth = match op {
                    Less if a.high < b.low || a.low >= b.high => a.high < b.low,
                    LessEqual if a.high <= b.low || a.low > b.high => a.high <= b.low,
                    Equal | NotEqual if a.high < b.low || b.high < a.low => op == NotEqual,
                    _ => return None,
                };
                return Some(self.constant(Constant::splat(ty, truth.into())));
            }
        };
        Some(self.widen(operands[kept], ty.rows()))
    }

    fn range(&self, id: ValueId, depth: u8) -> Range {
        let value = &self.graph[id];
        let scalar = value.ty.scalar();
        let known = match value.kind {
            Kind::Constant(constant) => Range::around(self.constants[constant].components().map(Component::float)),
            Kind::Gather(_) if depth > 0 => {
                value.operands.iter().map(|&each| self.range(each, depth - 1)).reduce(Range::union)
            }
            Kind::Operation(op) if depth > 0 && value.ty.has_lanes() && scalar != Scalar::Bool => {
                self.range_of_operation(op, &value.operands, depth - 1)
            }
            _ => None,
        };
        let all = Range::of_type(scalar);
        match known {
            // Rounding is monotonic, so the rounded bounds hold for the rounded results.
            Some(Range { low, high }) if scalar.is_float() => {
                let round = |bound: f64| Component::from_float(scalar, bound).float();
                Range { low: round(low), high: round(high) }
            }
            // Past its type's bounds an integer wraps.
            Some(range) if range.is_within(all) && scalar.width() <= 32 => range,
            _ => all,
        }
    }

    fn range_of_operation(&self, op: Op, operands: &[ValueId], depth: u8) -> Option<Range> {
        let range = |at: usize| self.range(operands[at], depth);
        let natural = |at: usize| Some(range(at)).filter(|range| range.low >= 0.0);
        let subject = self.ty(operands[0]);
        // A sum can be anything if a term can, so the other term needs no look.
        let bounded = |at: usize| Some(range(at)).filter(|&range| range != Range::of_type(subject.scalar()));
        let number = |at: usize| Some(range(at)).filter(|range| range.low.is_finite() || range.high.is_finite());
        let finite = |at: usize| Some(range(at)).filter(|range| range.low.is_finite() && range.high.is_finite());
        match op {
            Op::Step => Some(Range::UNIT),
            Op::Fract => finite(0).and(Some(Range::UNIT)),
            Op::Length | Op::Exp | Op::Exp2 => number(0).and(Some(Range::NOT_NEGATIVE)),
            Op::Sqrt => natural(0).map(|range| Range { low: 0.0, high: range.high.max(1.0) }),
            Op::Abs => number(0).map(|Range { low, high }| Range { low: 0.0, high: high.max(-low) }),
            Op::Neg => Some(range(0)).map(|Range { low, high }| Range { low: -high, high: -low }),
            Op::Add => bounded(0)?.combine(range(1), |x, y| x + y),
            Op::Sub => bounded(0)?.combine(range(1), |x, y| x - y),
            Op::Mul => range(0).combine(range(1), |x, y| x * y),
            Op::Min => range(0).combine(range(1), f64::min),
            Op::Max => range(0).combine(range(1), f64::max),
            Op::Clamp => range(0).combine(range(1), f64::max)?.combine(range(2), f64::min),
            Op::Csel => Some(range(1).union(range(2))),
            Op::Convert if !subject.is_float() && subject.scalar().width() <= 32 => Some(range(0)),
            Op::BitAnd => natural(1).or_else(|| natural(0)).map(|mask| Range { low: 0.0, ..mask }),
            Op::Rem => {
                natural(0).and(natural(1)).filter(|by| by.low > 0.0).map(|by| Range { low: 0.0, high: by.high - 1.0 })
            }
            Op::Shr => {
                let count = natural(1).filter(|count| count.high < subject.scalar().width().into())?;
                natural(0).map(|range| Range { low: 0.0, high: (range.high as u64 >> count.low as u32) as f64 })
            }
            Op::BitfieldExtract if !subject.scalar().is_signed() => natural(2)
                .filter(|bits| bits.high <= 32.0)
                .map(|bits| Range { low: 0.0, high: ((1u64 << bits.high as u32) - 1) as f64 }),
            _ => None,
        }
    }
}
