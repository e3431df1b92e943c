//! Hands out runs of locations or bindings.

use std::ops::Range;

/// The numbers that are taken in one space.
#[derive(Default)]
pub(super) struct Numbering {
    /// Sorted, with a gap between any two.
    taken: Vec<Range<u32>>,
}

impl Numbering {
    /// Takes `count` numbers from `start` on, and tells whether all were free.
    pub fn reserve(&mut self, start: u32, count: u32) -> bool {
        let wanted = start..start.saturating_add(count);
        let first = self.taken.partition_point(|run| run.end < wanted.start);
        let last = self.taken.partition_point(|run| run.start <= wanted.end);
        let touched = &self.taken[first..last];
        let was_free = touched.iter().all(|run| run.end == wanted.start || run.start == wanted.end);
        let joined = touched.iter().fold(wanted, |all, run| all.start.min(run.start)..all.end.max(run.end));
        self.taken.splice(first..last, [joined]);
        was_free
    }

    /// Takes the lowest `count` numbers in a row that are free, and gives the first.
    pub fn allocate(&mut self, count: u32) -> u32 {
        let mut start = 0;
        for run in &self.taken {
            if run.start - start >= count {
                break;
            }
            start = run.end;
        }
        self.reserve(start, count);
        start
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_fill_the_first_gap_that_holds_them() {
        let mut numbering = Numbering::default();
        assert!(numbering.reserve(2, 1) && numbering.reserve(6, 2));
        assert_eq!([3, 3, 1, 1, 1].map(|count| numbering.allocate(count)), [3, 8, 0, 1, 11]);
        assert!(!numbering.reserve(11, 2));
    }
}
