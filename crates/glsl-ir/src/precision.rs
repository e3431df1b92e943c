//! Which values have a precision, and which precision a value needs.
//!
//! A value without one is computed in full. In GLSL, though, it does not raise the precision of what uses it.

use crate::{Op, Scalar, Type, Types};

impl Op {
    /// How many of its first operands give it its precision. The others only say which bits or which lane.
    #[inline]
    pub fn deciding_operands(self) -> usize {
        match self {
            Self::Shl | Self::Shr | Self::BitfieldExtract => 1,
            Self::BitfieldInsert | Self::VectorInsert => 2,
            _ => self.arity(),
        }
    }
}

impl Types {
    /// Whether a precision means something to a `ty`.
    #[inline]
    pub fn has_precision(&self, ty: Type) -> bool {
        let leaf = self.without_arrays(ty);
        matches!(leaf.scalar(), Scalar::F32 | Scalar::I32 | Scalar::U32) || leaf.is_opaque()
    }
}
