//! Arithmetic on polynomials with wrapping coefficients, whose variables are values.
//!
//! They lie on one stack of terms. So a polynomial is named by where it starts, and an operation takes the top two.

use crate::graph::ValueId;

/// A product of values and a number.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub coefficient: u32,
    /// Where its factors are.
    start: u32,
    end: u32,
}

impl Term {
    pub fn constant(coefficient: u32) -> Self {
        Self { coefficient, start: 0, end: 0 }
    }

    fn is_constant(self) -> bool {
        self.start == self.end
    }
}

#[derive(Default)]
pub(super) struct Polynomials {
    pub terms: Vec<Term>,
    /// Those of each term stand together, sorted. They never change, so terms can share them.
    factors: Vec<ValueId>,
}

impl Polynomials {
    pub fn clear(&mut self) {
        self.terms.clear();
        self.factors.clear();
    }

    #[inline]
    pub fn factors(&self, term: Term) -> &[ValueId] {
        &self.factors[term.start as usize..term.end as usize]
    }

    /// A value that is not taken apart.
    #[inline]
    pub fn whole(&mut self, value: ValueId) -> Term {
        let start = self.factors.len() as u32;
        self.factors.push(value);
        Term { coefficient: 1, start, end: start + 1 }
    }

    #[inline]
    pub fn product(&mut self, one: Term, other: Term) -> Term {
        let coefficient = one.coefficient.wrapping_mul(other.coefficient);
        if one.is_constant() || other.is_constant() {
            return Term { coefficient, ..if one.is_constant() { other } else { one } };
        }
        let start = self.factors.len();
        for at in (one.start..one.end).chain(other.start..other.end) {
            self.factors.push(self.factors[at as usize]);
        }
        self.factors[start..].sort_unstable();
        Term { coefficient, start: start as u32, end: self.factors.len() as u32 }
    }

    pub fn negate(&mut self, start: usize) {
        self.terms[start..].iter_mut().for_each(|term| term.coefficient = term.coefficient.wrapping_neg());
    }

    /// Adds each term from `right` on to its like from `left` on, if there is one.
    #[inline]
    pub fn add(&mut self, left: usize, right: usize) {
        let mut end = right;
        for at in right..self.terms.len() {
            let term = self.terms[at];
            match (left..end).find(|&like| self.factors(self.terms[like]) == self.factors(term)) {
                Some(like) => {
                    self.terms[like].coefficient = self.terms[like].coefficient.wrapping_add(term.coefficient)
                }
                None => (self.terms[end], end) = (term, end + 1),
            }
        }
        self.terms.truncate(end);
    }

    #[inline]
    pub fn multiply(&mut self, left: usize, right: usize) {
        let end = self.terms.len();
        if right - left == 1 && end - right == 1 {
            self.terms[left] = self.product(self.terms[left], self.terms[right]);
            return self.terms.truncate(right);
        }
        for one in left..right {
            for other in right..end {
                let product = self.product(self.terms[one], self.terms[other]);
                self.terms.push(product);
            }
        }
        self.terms.drain(left..end);
        self.add(left, left);
    }

    #[inline]
    pub fn drop_zeros(&mut self, start: usize) {
        while let Some(at) = self.terms[start..].iter().position(|term| term.coefficient == 0) {
            self.terms.remove(start + at);
        }
    }

    /// Removes the term without factors.
    #[inline]
    pub fn take_constant(&mut self, start: usize) -> Option<u32> {
        let at = self.terms[start..].iter().position(|term| term.is_constant())?;
        Some(self.terms.remove(start + at).coefficient)
    }

    #[inline]
    pub fn has_common_factor(&self, start: usize) -> bool {
        let terms = &self.terms[start..];
        let share_one = |one: Term, other: Term| self.factors(one).iter().any(|it| self.factors(other).contains(it));
        (1..terms.len()).any(|at| terms[..at].iter().any(|&earlier| share_one(earlier, terms[at])))
    }

    /// Each factor of each term, with how many terms have it.
    pub fn counted_factors(&self, start: usize) -> impl Iterator<Item = (usize, ValueId)> {
        let products = move || self.terms[start..].iter().map(move |&term| self.factors(term));
        products().flatten().map(move |factor| (products().filter(|it| it.contains(factor)).count(), *factor))
    }

    /// Leaves the remainder of a division by `factor`, and on top of it the quotient, whose start it gives.
    pub fn divide(&mut self, start: usize, factor: ValueId) -> usize {
        let (mut kept, end) = (start, self.terms.len());
        for at in start..end {
            let term = self.terms[at];
            let Some(position) = self.factors(term).iter().position(|&it| it == factor) else {
                (self.terms[kept], kept) = (term, kept + 1);
                continue;
            };
            let first = self.factors.len();
            self.factors.extend_from_within(term.start as usize..term.end as usize);
            self.factors.remove(first + position);
            self.terms.push(Term { start: first as u32, end: self.factors.len() as u32, ..term });
        }
        self.terms.drain(kept..end);
        kept
    }
}
