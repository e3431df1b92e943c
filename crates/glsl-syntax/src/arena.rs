//! Typed indices into the vectors that hold the syntax tree.

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;

/// Names one node: `ast[id]`.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub(crate) fn new(index: usize) -> Self {
        Self(index as u32, PhantomData)
    }

    /// The node's number among those of its kind, for side tables.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Names a run of nodes: `&ast[list]` is a slice.
pub struct List<T>(u32, u32, PhantomData<fn() -> T>);

impl<T> List<T> {
    /// The list of nothing.
    pub const EMPTY: Self = Self(0, 0, PhantomData);

    pub(crate) fn new(range: Range<usize>) -> Self {
        Self(range.start as u32, range.end as u32, PhantomData)
    }

    /// With one more node, which comes right after its last.
    pub(crate) fn up_to(self, next: Id<T>) -> Self {
        debug_assert!(self.is_empty() || self.1 == next.0, "a list is a run");
        Self(if self.is_empty() { next.0 } else { self.0 }, next.0 + 1, PhantomData)
    }

    pub(crate) fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }

    /// The number of nodes.
    pub fn len(self) -> usize {
        self.range().len()
    }

    /// Whether there is no node.
    pub fn is_empty(self) -> bool {
        self.0 == self.1
    }
}

// Deriving these would ask the same of `T`.
macro_rules! handle_traits {
    ($handle:ident, $key:ident) => {
        impl<T> Copy for $handle<T> {}

        impl<T> Clone for $handle<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> PartialEq for $handle<T> {
            fn eq(&self, other: &Self) -> bool {
                self.$key() == other.$key()
            }
        }

        impl<T> fmt::Debug for $handle<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "#{:?}", self.$key())
            }
        }
    };
}

handle_traits!(Id, index);
handle_traits!(List, range);
