//! Expressions: typed trees without side effects.
//!
//! An expression is evaluated, whole, when its statement runs. A node may have several parents and is then evaluated
//! for each, so only cheap ones are shared. Operands come before their users in the arena.

use std::ops::Deref;

use crate::{ConstId, Op, Texture, Type, VarId};

/// The depth past which whoever builds a tree moves a subtree to a temporary.
pub const SHALLOW_DEPTH: u8 = 48;
/// The deepest valid expression. The room above [`SHALLOW_DEPTH`] is for access paths and for lowering.
pub const MAX_EXPRESSION_DEPTH: u8 = 160;

id!(
    /// An expression.
    pub ExprId
);

bitflags::bitflags! {
    /// How a value is computed or held. At most one precision is set, and none where precision has no meaning.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Flags: u8 {
        /// No rewrite may change a bit of it.
        const PRECISE = 1 << 0;
        /// It may differ between the invocations that index a resource array with it.
        const NONUNIFORM = 1 << 1;
        /// `lowp`.
        const LOWP = 1 << 2;
        /// `mediump`.
        const MEDIUMP = 1 << 3;
        /// `highp`.
        const HIGHP = 1 << 4;
        /// An operation that feeds an `invariant` output. A variable has the [qualifier](crate::Qualifiers) instead.
        const INVARIANT = 1 << 5;
    }
}

impl Flags {
    /// All three precisions.
    pub const PRECISION: Self = Self::LOWP.union(Self::MEDIUMP).union(Self::HIGHP);

    /// Either keeps a float operation from being regrouped or fused.
    pub const EXACT: Self = Self::PRECISE.union(Self::INVARIANT);

    /// Only the highest of the precisions that are set.
    #[inline]
    pub const fn precision(self) -> Self {
        let all = self.intersection(Self::PRECISION).bits();
        Self::from_bits_retain(all & !(all >> 1 | all >> 2))
    }

    /// Whether it may be computed in 16 bits.
    #[inline]
    pub const fn is_relaxed(self) -> bool {
        self.intersects(Self::LOWP.union(Self::MEDIUMP))
    }
}

/// One to four lanes of a vector, in any order. It dereferences to their indices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Swizzle {
    /// Zeros follow the last.
    lanes: [u8; 4],
    len: u8,
}

impl Swizzle {
    /// The first four of `lanes`, at most.
    #[inline]
    pub fn new(lanes: impl IntoIterator<Item = u8>) -> Self {
        let mut swizzle = Self { lanes: [0; 4], len: 0 };
        for (slot, lane) in swizzle.lanes.iter_mut().zip(lanes) {
            *slot = lane;
            swizzle.len += 1;
        }
        swizzle
    }

    /// Whether it leaves a vector of `size` as it is.
    #[inline]
    pub fn is_identity(&self, size: u8) -> bool {
        const IDENTITIES: [[u8; 4]; 5] = [[0; 4], [0; 4], [0, 1, 0, 0], [0, 1, 2, 0], [0, 1, 2, 3]];
        self.len == size && self.lanes == IDENTITIES[usize::from(self.len)]
    }

    /// The highest lane that it names.
    #[inline]
    pub fn highest(&self) -> u8 {
        self.lanes.into_iter().fold(0, u8::max)
    }
}

impl Deref for Swizzle {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        &self.lanes[..self.len.into()]
    }
}

/// The one to four operands of an operation. It dereferences to them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Operands {
    ids: [ExprId; 4],
    len: u8,
}

impl Operands {
    /// The first four of `operands`, at most.
    #[inline]
    pub fn new(operands: &[ExprId]) -> Self {
        let ids = std::array::from_fn(|at| operands.get(at).copied().unwrap_or(ExprId(0)));
        Self { ids, len: operands.len().min(4) as u8 }
    }
}

impl Deref for Operands {
    type Target = [ExprId];

    #[inline]
    fn deref(&self) -> &[ExprId] {
        &self.ids[..self.len.into()]
    }
}

/// Any number of expressions: `module[list]` is their slice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExprList {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl ExprList {
    /// How many there are.
    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    /// Whether there is none.
    pub fn is_empty(self) -> bool {
        self.len == 0
    }
}

/// What an expression computes. A *place* is a variable or a `Deref` under any number of `Element`s and `Member`s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExprKind {
    /// A constant of any type that is not opaque.
    Constant(ConstId),
    /// What the variable holds.
    Variable(VarId),
    /// The part of an array, matrix or vector (the first) at an index (the second, any scalar integer).
    /// Past the end, the result is undefined.
    Element(ExprId, ExprId),
    /// A member of a struct or block, by its position.
    Member(ExprId, u32),
    /// Lanes of a vector, or copies of a scalar.
    Swizzle(ExprId, Swizzle),
    /// The block that a reference points to.
    Deref(ExprId),
    /// A vector from two or more scalars and vectors of its own scalar that fill it exactly; a matrix from its columns;
    /// an array or struct from its parts; a combined sampler from a texture and a sampler; a cooperative matrix
    /// from the scalar that fills it; an acceleration structure from its address.
    Construct(ExprList),
    /// A unop, binop, triop or quadop: a row of the [operation table](crate::ops).
    Operation(Op, Operands),
    /// A read of a texture, or a question about an image.
    Texture(Texture),
}

/// A node of an expression tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expr {
    /// What it computes.
    pub kind: ExprKind,
    /// The type of the result.
    pub ty: Type,
    /// How it is computed. A comparison has the precision of its operands.
    pub flags: Flags,
    /// The height of the tree, saturating; 1 for a leaf.
    pub depth: u8,
}
