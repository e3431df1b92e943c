//! Lists of one to four items, as the operands of an operation and the lanes of a vector are.

use std::ops::{Deref, DerefMut};

/// One to four items. Unlike a `SmallVec` it is `Copy`, and is filled without a check for room or a call.
#[derive(Clone, Copy)]
pub(crate) struct Few<T> {
    /// Those from `len` on mean nothing.
    items: [T; 4],
    len: u8,
}

impl<T: Copy> Few<T> {
    /// The `item` at each position below `len`.
    #[inline]
    pub fn from_fn(len: u8, mut item: impl FnMut(u8) -> T) -> Self {
        debug_assert!(len > 0);
        let mut items = [item(0); 4];
        for at in 1..len {
            items[usize::from(at)] = item(at);
        }
        Self { items, len }
    }

    /// The `image` of each of `sources`.
    #[inline]
    pub fn map<U: Copy>(sources: &[U], mut image: impl FnMut(U) -> T) -> Self {
        let mut items = [image(sources[0]); 4];
        for at in 1..sources.len() {
            items[at] = image(sources[at]);
        }
        Self { items, len: sources.len() as u8 }
    }

    #[inline]
    pub fn push(&mut self, item: T) {
        self.items[usize::from(self.len)] = item;
        self.len += 1;
    }
}

impl<T> Deref for Few<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        &self.items[..self.len.into()]
    }
}

impl<T> DerefMut for Few<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len.into()]
    }
}
