//! Reassociates sums: constants together, scalars before vectors, common factors out, and products last, so that each
//! joins the rest in one multiply-add.

use glsl_ir::{Op, SideTable, Type};
use smallvec::SmallVec;

use super::Regrouper;
use crate::graph::{Kind, ValueId, Values};

/// A longer sum is left as it is: in another order its terms may all have to wait in registers.
const MAX_NODES: usize = 12;

#[derive(Clone, Copy)]
struct Term {
    value: ValueId,
    is_negated: bool,
    /// Whether it is computed for this sum alone.
    is_own: bool,
}

type Terms = SmallVec<[Term; 8]>;

/// A sum that is being built.
struct Tally {
    /// How many lanes of its vectors are needed.
    lanes: u32,
    additions: usize,
    cost: u32,
}

fn is_sum(op: Op) -> bool {
    matches!(op, Op::Add | Op::Sub)
}

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    let is_inner = this.inner_nodes(is_sum);
    this.replace_each(|this, root| {
        this.free_operation(root).filter(|&(op, _)| is_sum(op) && !is_inner[root])?;
        let (lanes, mut terms) = (this.width(root), Terms::new());
        let (mut before, mut after) = (Tally { lanes, additions: 0, cost: 0 }, Tally { lanes, additions: 0, cost: 0 });
        this.flatten_sum(root, false, &is_inner, &mut terms, &mut before)?;
        let takes_addend = |term: &Term| this.takes_addend(*term);
        if terms.len() < 3 && !terms.iter().any(takes_addend) && !terms.iter().all(|&term| this.factors(term).is_some())
        {
            return None;
        }
        let saved = this.take_out_common_factors(&mut terms, &mut after)?;
        let sum = this.add_by_rank(terms, &mut after)?;
        let whole = this.negated_if(sum.is_negated, sum.value);
        (after.cost < before.cost + saved).then(|| this.build.widen(whole, this.build.ty(root).rows()))
    });
}

impl Regrouper<'_, '_> {
    fn term(&self, value: ValueId, is_negated: bool) -> Term {
        Term { value, is_negated, is_own: self.has_one_use(value) }
    }

    /// Lists the terms, and adds up what the additions cost.
    fn flatten_sum(
        &self,
        node: ValueId,
        is_negated: bool,
        is_inner: &SideTable<ValueId, bool>,
        terms: &mut Terms,
        tally: &mut Tally,
    ) -> Option<()> {
        let (op, &[left, right]) = self.free_operation(node)? else { return None };
        let sides = [self.term(left, is_negated), self.term(right, is_negated != (op == Op::Sub))];
        tally.cost += self.cost_of_adding(node, sides, tally.lanes);
        tally.additions = Some(tally.additions + 1).filter(|&count| count <= MAX_NODES)?;
        for side in sides {
            match is_inner.get(side.value) {
                Some(true) => self.flatten_sum(side.value, side.is_negated, is_inner, terms, tally)?,
                _ => terms.push(side),
            }
        }
        Some(())
    }

    fn lanes_of(&self, id: ValueId, lanes: u32) -> u32 {
        if self.build.ty(id).is_vector() { lanes } else { 1 }
    }

    /// The two factors of a term that is a product for this sum alone.
    fn factors(&self, term: Term) -> Option<[ValueId; 2]> {
        match self.free_operation(term.value).filter(|_| term.is_own && !self.build.is_precomputed(term.value))? {
            (Op::Mul, &[left, right]) => Some([left, right]),
            _ => None,
        }
    }

    /// What the addition `node` of `sides` costs. One that takes in a product of its own size is free.
    fn cost_of_adding(&self, node: ValueId, sides: [Term; 2], lanes: u32) -> u32 {
        let is_fused = |side: &Term| {
            side.is_own
                && matches!(self.build.kind(side.value), Kind::Operation(Op::Mul | Op::Div))
                && self.build.ty(side.value) == self.build.ty(node)
                && self.build.frequency(side.value) == self.build.frequency(node)
        };
        let is_free = !self.build.counts_vectors() && sides.iter().any(is_fused);
        if is_free { 0 } else { self.lanes_of(node, lanes) * self.build.frequency(node) }
    }

    /// Makes `f * a + f * b` one term, wherever that can pay. Gives the cost of the products that have gone.
    fn take_out_common_factors(&mut self, terms: &mut Terms, tally: &mut Tally) -> Option<u32> {
        let (mut saved, mut at) = (0, 0);
        while at < terms.len() {
            for common in self.factors(terms[at]).into_iter().flatten() {
                let rest = |this: &Self, term: Term| {
                    let [left, right] = this.factors(term).filter(|factors| factors.contains(&common))?;
                    Some(this.term(if left == common { right } else { left }, term.is_negated))
                };
                let rests: Terms = terms.iter().filter_map(|&term| rest(self, term)).collect();
                if rests.len() < 2 {
                    continue;
                }
                let cost = |this: &Self, product| this.lanes_of(product, tally.lanes) * this.build.frequency(product);
                saved += terms
                    .iter()
                    .filter(|&&term| rest(self, term).is_some())
                    .map(|term| cost(self, term.value))
                    .sum::<u32>();
                terms.retain(|term| rest(self, *term).is_none());
                let lanes = tally.lanes;
                let inner = self.add_by_rank(rests, tally)?;
                let value = self.apply(Op::Mul, &[common, inner.value]);
                tally.cost += self.lanes_of(value, lanes) * self.build.frequency(value);
                terms.insert(at.min(terms.len()), Term { value, is_negated: inner.is_negated, is_own: true });
                break;
            }
            at += 1;
        }
        Some(saved)
    }

    fn add_by_rank(&mut self, mut terms: Terms, tally: &mut Tally) -> Option<Term> {
        let is_product = |this: &Self, term: Term| this.factors(term).is_some();
        terms.sort_by_key(|&term| {
            let rank = self.rank(term.value);
            (
                rank.1,
                self.build.ty(term.value).is_vector() && rank.0,
                rank.0,
                is_product(self, term),
                self.takes_addend(term),
            )
        });
        let mut terms = terms.into_iter();
        let first = terms.next()?;
        terms.try_fold(first, |sum, term| self.add(sum, term, tally))
    }

    fn add(&mut self, sum: Term, term: Term, tally: &mut Tally) -> Option<Term> {
        if let Some(value) = self.with_addend(term, sum) {
            return Some(Term { value, is_negated: term.is_negated, is_own: false });
        }
        let (op, [left, right]) = match (sum.is_negated, term.is_negated) {
            (true, false) => (Op::Sub, [term, sum]),
            (false, true) => (Op::Sub, [sum, term]),
            _ => (Op::Add, [sum, term]),
        };
        let value = self.apply(op, &[left.value, right.value]);
        tally.cost += self.cost_of_adding(value, [left, right], tally.lanes);
        self.is_tame(value).then_some(Term { value, is_negated: left.is_negated, is_own: false })
    }

    /// Whether the term is a dot product or a matrix product with room for one more lane.
    fn takes_addend(&self, term: Term) -> bool {
        let is_short = |id| self.build.ty(id).is_vector() && self.build.ty(id).rows() < 4;
        let is_open = term.is_own && !self.build.counts_vectors() && !self.build.is_precomputed(term.value);
        is_open
            && matches!(self.free_operation(term.value), Some((Op::Dot | Op::Product, &[_, right])) if is_short(right))
    }

    /// `term` with `addend` as one more lane or column, whose weight is 1. Its first multiplication then adds too.
    fn with_addend(&mut self, term: Term, addend: Term) -> Option<ValueId> {
        let fits = self.build.ty(addend.value) == self.build.ty(term.value)
            && self.build.frequency(addend.value) <= self.build.frequency(term.value);
        let (op, &[left, right]) = self.free_operation(term.value).filter(|_| fits && self.takes_addend(term))? else {
            return None;
        };
        let weight = self.number(right, if term.is_negated == addend.is_negated { 1.0 } else { -1.0 });
        let (right, ty) = (self.build.concatenate(&[right, weight], self.flags), self.build.ty(left));
        let left = if op == Op::Dot {
            self.build.concatenate(&[left, addend.value], self.flags)
        } else {
            let columns: Values = self.build.parts(left).into_iter().chain([addend.value]).collect();
            self.build.compose(Type::matrix(ty.scalar(), ty.columns() + 1, ty.rows()), &columns, self.flags)
        };
        Some(self.apply(op, &[left, right]))
    }
}
