//! The description of a back end that chooses the lowering passes.

use crate::Feature;
use crate::ir::{Op, Scalar};

/// What a back end lacks, for [`Shader::lower`](crate::Shader::lower). The default is nothing.
///
/// ```
/// use glsl_opt::ir::{Op, Scalar};
/// use glsl_opt::{Feature, Lacks};
///
/// const DRIVER: Lacks = Lacks::NOTHING
///     .features(&[Feature::Calls, Feature::Switch])
///     .operations(&[Op::Lrp, Op::BitfieldInsert])
///     .operations_on(Scalar::F64, &[Op::Trunc]);
/// assert!(DRIVER.lacks_operation(Op::Trunc, Scalar::F64) && !DRIVER.lacks_operation(Op::Trunc, Scalar::F32));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lacks(pub(crate) glsl_lower::lower::Lacks);

impl Lacks {
    /// A back end that has everything.
    pub const NOTHING: Self = Self(glsl_lower::lower::Lacks::NOTHING);

    /// The same back end, lacking `features` too.
    #[must_use]
    pub const fn features(self, features: &[Feature]) -> Self {
        Self(self.0.features(features))
    }

    /// The same back end, lacking `operations` too, whatever their operands.
    #[must_use]
    pub const fn operations(mut self, mut operations: &[Op]) -> Self {
        while let [op, rest @ ..] = operations {
            (self.0, operations) = (self.0.operations(&[op.internal()]), rest);
        }
        self
    }

    /// The same back end, lacking `operations` too where the first operand (the second of `csel`) is made of `scalar`.
    #[must_use]
    pub const fn operations_on(mut self, scalar: Scalar, mut operations: &[Op]) -> Self {
        while let [op, rest @ ..] = operations {
            (self.0, operations) = (self.0.operations_on(scalar.internal(), &[op.internal()]), rest);
        }
        self
    }

    /// Whether it lacks `feature`.
    pub const fn lacks(&self, feature: Feature) -> bool {
        self.0.lacks(feature)
    }

    /// Whether it lacks `op` on operands made of `scalar`.
    pub const fn lacks_operation(&self, op: Op, scalar: Scalar) -> bool {
        self.0.lacks_operation(op.internal(), scalar.internal())
    }

    #[doc(hidden)]
    pub fn internal(&self) -> &glsl_lower::lower::Lacks {
        &self.0
    }
}
