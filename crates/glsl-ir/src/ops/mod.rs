//! The operations: one [table](Op) of names, type rules, algebraic properties and meanings, and the code that reads it.

mod expansions;
mod fold;
mod recipe;
mod signature;
mod table;

pub use fold::Folded;
pub(crate) use fold::lane;
pub use recipe::{Expansion, Recipe, Step, Term};
pub use signature::{Domain, Operand, Output, Shapes, Signature, TypeError};
pub use table::Op;
pub(crate) use table::public_op;

use crate::{Component, Constant, Type};

bitflags::bitflags! {
    /// What the optimizer and the writers may assume of an operation.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Properties: u8 {
        /// Each component of the result depends only on that component of the operands, with scalars broadcast.
        const LANEWISE = 1 << 0;
        /// Its first two operands may change places.
        const COMMUTATIVE = 1 << 1;
        /// It may be regrouped: exactly, unless on floats.
        const ASSOCIATIVE = 1 << 2;
        /// It reads neighbouring invocations, so it must stay where it is in the control flow.
        const DERIVATIVE = 1 << 3;
        /// On integers it must not run where the source would not, since a divisor of zero is undefined behaviour.
        const DIVIDES = 1 << 4;
        /// A GPU computes it in several steps or approximately, and so rounds it otherwise than folding does.
        const COSTLY = 1 << 5;
        /// It must not run where the source would not, since an index out of range is undefined behaviour.
        const INDEXES = 1 << 6;
    }
}

/// One component of each operand. Zeros of the result's scalar follow the last.
pub type Lane = [Component; 4];

/// What an operation computes.
#[derive(Clone, Copy)]
pub enum Meaning {
    /// This, for each component.
    Each(fn(Lane) -> Component),
    /// This, from the whole operands and the type of the result.
    Whole(fn(&[&Constant], Type) -> Constant),
    /// The same as these simpler operations, which also serve a target that lacks it.
    Expands(Expansion),
}

/// All that there is to say about an operation.
pub struct Row {
    /// The types that it takes and gives.
    pub signature: Signature,
    /// What may be assumed of it.
    pub properties: Properties,
    /// About how many of a GPU's scalar multiply-adds it takes for each component. See [`Op::cost`].
    pub cost: u8,
    /// What it computes.
    pub meaning: Meaning,
    /// For which components GLSL leaves the result undefined. `meaning` then gives the value that folding picks.
    pub undefined: Option<fn(Lane) -> bool>,
}

impl Op {
    /// 1 for a unop, 2 for a binop, 3 for a triop and 4 for a quadop.
    #[inline]
    pub fn arity(self) -> usize {
        self.row().signature.operands.len()
    }

    /// Whether it has any of `properties`.
    #[inline]
    pub fn has(self, properties: Properties) -> bool {
        self.row().properties.intersects(properties)
    }

    /// About how many scalar machine operations it takes. A multiply-add is one, a negation none, and a square root or
    /// a reciprocal four.
    pub fn cost(self, operands: &[Type], result: Type) -> u32 {
        let components = match (self, operands) {
            (Self::Product, &[left, right]) if left.is_matrix() && right.is_matrix() => {
                left.components() * usize::from(right.columns())
            }
            _ => operands.iter().fold(result.components(), |most, operand| most.max(operand.components())),
        };
        u32::from(self.row().cost) * components as u32
    }

    /// Its expansion into simpler operations, if that is how the table defines it.
    pub fn expansion(self) -> Option<Expansion> {
        match self.row().meaning {
            Meaning::Expands(expansion) => Some(expansion),
            _ => None,
        }
    }
}
