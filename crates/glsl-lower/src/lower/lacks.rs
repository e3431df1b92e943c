//! The description of a target that chooses the lowering passes.

use glsl_ir::{Op, Scalar};

/// Something, other than an operation, that a target may lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Feature {
    /// Calls. Every function is inlined.
    Calls,
    /// Parameters that are or hold samplers, images or atomic counters. Functions that have one are inlined.
    OpaqueParameters,
    /// A `return` anywhere but at the very end of its function.
    EarlyReturn,
    /// `continue`.
    Continue,
    /// `switch`.
    Switch,
    /// Structs and arrays as values. They are copied part by part, and a local that is never indexed at run time nor
    /// passed whole becomes one for each part.
    Aggregates,
    /// Operations on matrices, which become operations on columns. Matrices are still stored and constructed.
    MatrixOperations,
    /// Operations on vectors and matrices, which become operations on scalars. Only a `bitcast` that changes the
    /// number of components stays.
    VectorOperations,
    /// `demote`. The invocation goes on without writing to buffers and images, and discards at its end.
    Demote,
}

/// What a target lacks. The default is nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lacks {
    /// A bit for each [`Feature`].
    features: u32,
    /// For each operation, a bit for each scalar.
    operations: [u16; Op::ALL.len()],
}

impl Default for Lacks {
    fn default() -> Self {
        Self::NOTHING
    }
}

impl Lacks {
    /// A target that has everything.
    pub const NOTHING: Self = Self { features: 0, operations: [0; Op::ALL.len()] };

    /// The same target, lacking `features` too.
    #[must_use]
    pub const fn features(mut self, mut features: &[Feature]) -> Self {
        while let [feature, rest @ ..] = features {
            self.features |= 1 << *feature as u32;
            features = rest;
        }
        self
    }

    /// The same target, lacking `operations` too, whatever their operands.
    #[must_use]
    pub const fn operations(self, operations: &[Op]) -> Self {
        self.operations_on_scalars(u16::MAX, operations)
    }

    /// The same target, lacking `operations` too where the first operand (the second of `csel`) is made of `scalar`.
    #[must_use]
    pub const fn operations_on(self, scalar: Scalar, operations: &[Op]) -> Self {
        self.operations_on_scalars(1 << scalar as u16, operations)
    }

    /// The same target, lacking all that `other` lacks too.
    #[must_use]
    pub fn union(&self, other: &Self) -> Self {
        let operations = std::array::from_fn(|op| self.operations[op] | other.operations[op]);
        Self { features: self.features | other.features, operations }
    }

    /// Whether the target lacks `feature`.
    #[inline]
    pub const fn lacks(&self, feature: Feature) -> bool {
        self.features >> feature as u32 & 1 != 0
    }

    /// Whether the target lacks `op` on operands made of `scalar`.
    #[inline]
    pub const fn lacks_operation(&self, op: Op, scalar: Scalar) -> bool {
        self.operations[op as usize] >> scalar as u16 & 1 != 0
    }

    /// Whether the target lacks `op` on some type. Most operations need no closer look.
    #[inline]
    pub(super) fn may_lack(&self, op: Op) -> bool {
        self.operations[op as usize] != 0
            || self.lacks(Feature::MatrixOperations)
            || self.lacks(Feature::VectorOperations)
    }

    const fn operations_on_scalars(mut self, scalars: u16, mut operations: &[Op]) -> Self {
        while let [op, rest @ ..] = operations {
            self.operations[*op as usize] |= scalars;
            operations = rest;
        }
        self
    }
}
