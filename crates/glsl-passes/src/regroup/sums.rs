//! Reassociates sums: constants together, scalars before vectors, common factors out, and products last, so that each
//! joins the rest in one multiply-add.

use glsl_ir::{Op, Type};
use smallvec::SmallVec;

use super::position::Role;
use super::products::Product;
use super::{Family, Regrouper};
use crate::graph::{Kind, ValueId, Values};

/// A longer sum is left as it is: in another order its terms may all have to wait in registers.
const MAX_NODES: usize = 24;

#[derive(Clone, Copy)]
struct Term {
    value: ValueId,
    is_negated: bool,
    /// Whether it is computed for this sum alone.
    is_own: bool,
}

type Terms = SmallVec<[Term; 8]>;

/// A sum that is being built.
#[derive(Clone, Copy)]
struct Tally {
    /// How many lanes of its vectors are needed.
    lanes: u32,
    additions: usize,
    cost: u32,
    /// The cost of the products that common factors were taken out of.
    saved: u32,
}

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    this.find_inner_nodes(Family::SUM, Regrouper::is_sum);
    this.replace_each(Family::SUM, &mut |this, root| {
        if this.tables.is_inner[root] || !this.is_sum(root) {
            return None;
        }
        let start = Tally { lanes: this.width(root), additions: 0, cost: 0, saved: 0 };
        let (mut before, mut terms) = (start, Terms::new());
        this.flatten_sum(root, false, &mut terms, &mut before)?;
        let may_reorder = terms.len() > 2 || terms.iter().any(|&term| this.takes_addend(term));
        let reordered = may_reorder.then(|| this.total(&terms, start)).flatten();
        let mut tally = start;
        let has_factors =
            !this.feeds_position(root) && this.take_out_common_factors(&mut terms, &mut tally) == Some(true);
        let factored = has_factors.then(|| this.total(&terms, tally)).flatten();
        let (cost, sum) = reordered.into_iter().chain(factored).min_by_key(|&(cost, _)| cost)?;
        (cost < before.cost.into()).then(|| this.build.widen(sum, this.build.ty(root).rows()))
    });
}

impl Regrouper<'_, '_> {
    fn is_sum(&self, id: ValueId) -> bool {
        matches!(self.build.kind(id), Kind::Operation(Op::Add | Op::Sub))
            && self.summed_operation(id).is_some()
            && !self.is_remainder(id)
    }

    /// Whether it is like `x - y * floor(x / y)`, as a lowered `mod` is. Its terms may be far greater than it, so what
    /// is added to one of them first would be lost.
    fn is_remainder(&self, id: ValueId) -> bool {
        let graph = &self.build.graph;
        let is_floor = |id: &ValueId| graph[*id].kind == Kind::Operation(Op::Floor);
        let is_multiple =
            |id: &ValueId| graph[*id].kind == Kind::Operation(Op::Mul) && graph[*id].operands.iter().any(is_floor);
        graph[id].kind == Kind::Operation(Op::Sub)
            && graph[id].operands[1..].iter().any(|id| is_floor(id) || is_multiple(id))
    }

    /// The operation of a value that this pass may take apart.
    fn summed_operation(&self, id: ValueId) -> Option<(Op, &[ValueId])> {
        self.loose_operation(id).filter(|_| self.role(id) != Role::Unknown && self.build.ty(id).has_lanes())
    }

    /// Lists the terms, and adds up what the additions cost.
    fn flatten_sum(&self, node: ValueId, is_negated: bool, terms: &mut Terms, tally: &mut Tally) -> Option<()> {
        let (op, &[left, right]) = self.summed_operation(node)? else { return None };
        let term = |value, is_negated| Term { value, is_negated, is_own: self.is_only_for(value, node) };
        let sides = [term(left, is_negated), term(right, is_negated != (op == Op::Sub))];
        tally.cost += self.cost_of_adding(node, sides, tally.lanes);
        tally.additions = Some(tally.additions + 1).filter(|&count| count <= MAX_NODES)?;
        for side in sides {
            if side.is_own && self.is_sum(side.value) {
                self.flatten_sum(side.value, side.is_negated, terms, tally)?;
            } else {
                terms.push(side);
            }
        }
        Some(())
    }

    /// What the sum of `terms` costs, less the products that have gone, and its value.
    fn total(&mut self, terms: &[Term], mut tally: Tally) -> Option<(i64, ValueId)> {
        let sum = self.add_by_rank(terms, &mut tally)?;
        Some((i64::from(tally.cost) - i64::from(tally.saved), self.negated_if(sum.is_negated, sum.value)))
    }

    fn lanes_of(&self, id: ValueId, lanes: u32) -> u32 {
        if self.build.ty(id).is_vector() { lanes } else { 1 }
    }

    /// Whether a term ends in a multiplication for this sum alone, which a driver fuses with the addition.
    fn is_fusable(&self, term: Term) -> bool {
        term.is_own && matches!(self.build.kind(term.value), Kind::Operation(Op::Mul | Op::Div))
    }

    /// What the addition `node` of `sides` costs. One that takes in a product of its own size is free.
    fn cost_of_adding(&self, node: ValueId, sides: [Term; 2], lanes: u32) -> u32 {
        let is_fused = |side: &Term| {
            self.is_fusable(*side)
                && self.build.ty(side.value) == self.build.ty(node)
                && self.build.frequency(side.value) == self.build.frequency(node)
        };
        let is_free = !self.build.counts_vectors() && sides.iter().any(is_fused);
        if is_free { 0 } else { self.lanes_of(node, lanes) * self.build.frequency(node) }
    }

    /// Makes `f * a + f * b` or `f + f` one term, and says whether there were any such.
    fn take_out_common_factors(&mut self, terms: &mut Terms, tally: &mut Tally) -> Option<bool> {
        let is_repeated = |term: &Term| terms.iter().filter(|other| other.value == term.value).count() > 1;
        let has_two_products = terms.iter().filter(|&&term| self.is_fusable(term)).count() > 1;
        let may_have_any = terms.iter().any(is_repeated) || has_two_products && self.may_share_a_factor(terms);
        if !may_have_any {
            return Some(false);
        }
        let product_of = |term: &Term| match is_repeated(term) {
            true => Some(Product::of(term.value)),
            false => self.product(term.value).filter(|_| term.is_own && !self.build.is_precomputed(term.value)),
        };
        let mut open = SmallVec::<[(Term, Option<Product>); 8]>::new();
        terms.iter().for_each(|term| open.push((*term, product_of(term))));
        terms.clear();
        let count = open.len();
        while let Some(common) = self.best_common_factor(&open) {
            let has_it = |(_, product): &mut (Term, Option<Product>)| {
                product.as_ref().is_some_and(|it| it.factors.contains(&(common, false)))
            };
            let mut rests = Terms::new();
            while let Some(at) = open.iter_mut().position(has_it) {
                let (term, product) = open.remove(at);
                let mut product = product?;
                tally.saved += self.cost_of_product(&product, tally.lanes);
                product.factors.remove(product.factors.iter().position(|&factor| factor == (common, false))?);
                if product.factors.is_empty() {
                    product.factors.push((self.number(common, 1.0), false));
                }
                let is_own = product.factors.len() > 1;
                let (value, cost) = self.multiply_by_rank(product, tally.lanes)?;
                tally.cost += cost;
                rests.push(Term { value, is_own, ..term });
            }
            let inner = self.add_by_rank(&rests, tally)?;
            let value = self.apply(Op::Mul, &[common, inner.value]);
            tally.cost += self.lanes_of(value, tally.lanes) * self.build.frequency(value);
            open.push((Term { value, is_negated: inner.is_negated, is_own: true }, None));
        }
        terms.extend(open.iter().map(|&(term, _)| term));
        Some(terms.len() < count)
    }

    /// A quick test, which spares most sums the reading of their products: whether a value stands twice in those.
    fn may_share_a_factor(&self, terms: &[Term]) -> bool {
        let mut seen = SmallVec::<[ValueId; 16]>::new();
        terms.iter().any(|term| term.is_own && self.is_product(term.value) && self.repeats(term.value, &mut seen))
    }

    /// Adds the operands in a product's tree to those `seen`. It is true if one was there already, or if they are many.
    fn repeats(&self, product: ValueId, seen: &mut SmallVec<[ValueId; 16]>) -> bool {
        self.build.graph[product].operands.iter().any(|&operand| {
            if seen.contains(&operand) || seen.len() == 4 * MAX_NODES {
                return true;
            }
            seen.push(operand);
            self.is_own_product(operand, product) && self.repeats(operand, seen)
        })
    }

    /// The factor that several terms have, with vectors before scalars, and then the one that most have.
    fn best_common_factor(&self, terms: &[(Term, Option<Product>)]) -> Option<ValueId> {
        let products = || terms.iter().filter_map(|(_, product)| product.as_ref());
        let factors = products().flat_map(|product| &product.factors).filter(|(_, divides)| !divides);
        let counted = factors.map(|factor| (factor.0, products().filter(|it| it.factors.contains(factor)).count()));
        counted
            .filter(|&(_, count)| count > 1)
            .max_by_key(|&(id, count)| (self.build.ty(id).is_vector(), count))
            .map(|it| it.0)
    }

    fn add_by_rank(&mut self, terms: &[Term], tally: &mut Tally) -> Option<Term> {
        let mut ranked = SmallVec::<[_; 8]>::new();
        for &term in terms {
            let (is_variable, frequency) = self.rank(term.value);
            let is_vector = self.build.ty(term.value).is_vector() && is_variable;
            ranked.push(((frequency, is_vector, is_variable, self.is_fusable(term), self.takes_addend(term)), term));
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let (first, rest) = ranked.split_first()?;
        rest.iter().try_fold(first.1, |sum, &(_, term)| self.add(sum, term, tally))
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

    /// Whether the term is a sum of products, whose first multiplication can add something too.
    fn takes_addend(&self, term: Term) -> bool {
        if !matches!(self.build.kind(term.value), Kind::Operation(Op::Dot | Op::Cross | Op::Product)) {
            return false;
        }
        let is_short = |id| self.build.ty(id).is_vector() && self.build.ty(id).rows() < 4;
        let is_open = term.is_own && !self.build.counts_vectors() && !self.build.is_precomputed(term.value);
        // GLSL would be longer for it, and its oldest versions have only square matrices.
        let may_add_column = !self.build.options.free_operands && self.build.module.language.version.at_least(120, 300);
        match self.summed_operation(term.value).filter(|_| is_open) {
            Some((Op::Dot | Op::Cross, &[_, right])) => is_short(right),
            Some((Op::Product, &[_, right])) => is_short(right) && may_add_column,
            _ => false,
        }
    }

    /// The sum of both, with the sign of `term`. A dot or matrix product takes `addend` as one more lane or column.
    fn with_addend(&mut self, term: Term, addend: Term) -> Option<ValueId> {
        let fits = self.takes_addend(term)
            && self.build.ty(addend.value) == self.build.ty(term.value)
            && self.build.frequency(addend.value) <= self.build.frequency(term.value);
        let (op, &[left, right]) = self.summed_operation(term.value).filter(|_| fits)? else {
            return None;
        };
        if op == Op::Cross {
            let [plus, minus] = [[[1, 2, 0], [2, 0, 1]], [[2, 0, 1], [1, 2, 0]]].map(|[of_left, of_right]| {
                let factors = [self.build.swizzle(left, &of_left), self.build.swizzle(right, &of_right)];
                self.apply(Op::Mul, &factors)
            });
            let first =
                self.apply(if term.is_negated == addend.is_negated { Op::Add } else { Op::Sub }, &[plus, addend.value]);
            return Some(self.apply(Op::Sub, &[first, minus]));
        }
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
