//! Keeps a full expression from depending on the order in which its operands are evaluated.
//!
//! Within one, a variable that is written is touched nowhere else, unless `&&`, `||`, `?:`, `,` or a call orders the two.

use std::ops::BitOr;

use super::Generator;

/// The variables that some code reads and writes. Several may share a bit, which errs on the safe side.
#[derive(Clone, Copy, Default)]
pub(super) struct Effects {
    pub(super) reads: u128,
    pub(super) writes: u128,
}

impl Effects {
    /// The bit of the block of results.
    pub(super) const RESULTS: u128 = 1 << 127;
    /// The bit of the storage image.
    pub(super) const IMAGE: u128 = 1 << 126;

    /// The bit that an operation reads if it needs all invocations of its subgroup or quad.
    pub(super) const TOGETHER: u128 = 1 << 125;
    /// The bit of whether the fragment is a helper.
    pub(super) const HELPER: u128 = 1 << 124;

    pub(super) fn bit(label: u32) -> u128 {
        1 << (label % 124)
    }

    pub(super) fn read(bit: u128) -> Self {
        Effects { reads: bit, writes: 0 }
    }

    pub(super) fn write(bit: u128) -> Self {
        Effects { reads: 0, writes: bit }
    }

    /// The part that concerns the variables in `bits`.
    pub(super) fn within(self, bits: u128) -> Self {
        Effects { reads: self.reads & bits, writes: self.writes & bits }
    }

    pub(super) fn commutes_with(self, other: Effects) -> bool {
        self.writes & (other.reads | other.writes) == 0 && self.reads & other.writes == 0
    }
}

impl BitOr for Effects {
    type Output = Effects;

    fn bitor(self, other: Effects) -> Effects {
        Effects { reads: self.reads | other.reads, writes: self.writes | other.writes }
    }
}

impl Generator<'_> {
    pub(super) fn allows(&self, effects: Effects) -> bool {
        self.unordered.commutes_with(effects)
            && (effects.writes == 0 || !self.pure)
            && (effects.reads & Effects::TOGETHER == 0 || self.is_uniform())
    }

    pub(super) fn perform(&mut self, effects: Effects) {
        self.unordered = self.unordered | effects;
        self.measured = self.measured | effects;
    }

    /// Also returns the effects of what `make` makes.
    pub(super) fn measure<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> (T, Effects) {
        let outer = std::mem::take(&mut self.measured);
        let made = make(self);
        let effects = self.measured;
        self.measured = outer | effects;
        (made, effects)
    }

    /// Makes two things of which the first is sure to be evaluated first.
    pub(super) fn in_order<A, B>(
        &mut self,
        first: impl FnOnce(&mut Self) -> A,
        second: impl FnOnce(&mut Self) -> B,
    ) -> (A, B) {
        let before = self.unordered;
        let first = first(self);
        let after_first = std::mem::replace(&mut self.unordered, before);
        let second = second(self);
        self.unordered = self.unordered | after_first;
        (first, second)
    }

    /// Makes something whose text can be repeated, or left out.
    pub(super) fn purely<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.pure, true);
        let made = make(self);
        self.pure = outer;
        made
    }
}
