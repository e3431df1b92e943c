//! Reassociates integer arithmetic, which is mostly addresses. Integers wrap, so all of it is exact.
//!
//! A tree of additions and multiplications is read as a polynomial and written again by rank: what a loop does not
//! change first, what a whole subgroup shares before what diverges, and a constant last, where it becomes an offset.
//! Like terms cancel. That is tried with and without multiplying out, and with and without taking common factors out.

use glsl_ir::{Component, Flags, Op, Scalar, SideTable};
use smallvec::{SmallVec, smallvec};

use super::Regrouper;
use super::divergence::Divergence;
use crate::graph::{Kind, ValueId, Values};

/// A larger tree is left as it is: in another order its terms may all have to wait in registers.
const MAX_NODES: usize = 24;
/// Multiplying out stops at this many terms.
const MAX_TERMS: usize = 12;
/// An operation on what diverges against one on the scalar unit, which runs beside it and takes no vector register.
const DIVERGENT_COST: u32 = 2;
/// A vector unit multiplies integers at a quarter of its rate.
const MULTIPLICATION_COST: u32 = 4;

/// A product of values and a number.
#[derive(Clone)]
struct Term {
    coefficient: u32,
    /// Sorted.
    factors: Values,
}

type Polynomial = SmallVec<[Term; 4]>;

/// A value, and whether it is subtracted.
type Signed = (ValueId, bool);

/// The order in which operands are joined: by their loops, by whether they diverge, and scalars before vectors.
type Rank = (u32, bool, bool);

/// One way to write a tree again.
#[derive(Clone, Copy)]
struct Form {
    multiplies_out: bool,
    takes_factors_out: bool,
}

/// What some operations cost. Neither figure may grow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Price {
    time: u32,
    instructions: u32,
}

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    let is_inner = this.inner_nodes(Regrouper::is_polynomial);
    if !is_inner.iter().any(|(_, &is_inner)| is_inner) {
        return;
    }
    let mut divergence = Divergence::new(this.build, &this.live.order);
    let mut is_computed = this.build.graph.values.side_table(false);
    this.live.order.iter().for_each(|&id| is_computed[id] = true);
    this.replace_each(|this, root| {
        if is_inner[root] || !this.is_polynomial(root) {
            return None;
        }
        let (nodes, scalar) = (this.own_nodes(root)?, this.build.ty(root).scalar());
        Tree { this, divergence: &mut divergence, root, nodes, scalar }.improve(&mut is_computed)
    });
}

impl Regrouper<'_, '_> {
    fn is_polynomial(&self, id: ValueId) -> bool {
        let value = &self.build.graph[id];
        matches!(value.kind, Kind::Operation(Op::Add | Op::Sub | Op::Mul | Op::Neg))
            && matches!(value.ty.scalar(), Scalar::I32 | Scalar::U32)
            && !(value.flags.is_relaxed() || value.flags.contains(Flags::NONUNIFORM) || self.feeds_position(id))
    }

    /// `root` and the operations that nothing else needs, unless those are none or too many.
    fn own_nodes(&self, root: ValueId) -> Option<Vec<ValueId>> {
        let (mut nodes, mut mentions, mut next) = (vec![root], Values::new(), 0);
        while let Some(&node) = nodes.get(next).filter(|_| nodes.len() <= MAX_NODES) {
            for &operand in self.build.graph[node].operands.iter().filter(|&&it| self.is_polynomial(it)) {
                mentions.push(operand);
                let count = mentions.iter().filter(|&&it| it == operand).count();
                nodes.extend(self.uses.get(operand).is_some_and(|&uses| count == uses.into()).then_some(operand));
            }
            next += 1;
        }
        (2..=MAX_NODES).contains(&nodes.len()).then_some(nodes)
    }
}

struct Tree<'t, 'r, 'a> {
    this: &'t mut Regrouper<'r, 'a>,
    divergence: &'t mut Divergence,
    root: ValueId,
    /// The operations that go if the root does.
    nodes: Vec<ValueId>,
    scalar: Scalar,
}

impl Tree<'_, '_, '_> {
    /// A cheaper value for the root. What `is_computed` anyway is free.
    fn improve(mut self, is_computed: &mut SideTable<ValueId, bool>) -> Option<ValueId> {
        let before = self.price(&self.nodes.clone());
        let mut best: Option<(Price, ValueId, Vec<ValueId>)> = None;
        for (multiplies_out, takes_factors_out) in [(false, false), (false, true), (true, false), (true, true)] {
            let form = Form { multiplies_out, takes_factors_out };
            let Some(terms) = self.expand(self.root, form, &mut (2 * MAX_NODES)) else { continue };
            let value = self.write(terms, form);
            is_computed.grow_like(&self.this.build.graph.values, false);
            let nodes = self.nodes_of(value, is_computed);
            let price = self.price(&nodes);
            if price.instructions <= before.instructions && price < best.as_ref().map_or(before, |best| best.0) {
                best = Some((price, value, nodes));
            }
        }
        let (_, value, nodes) = best?;
        self.nodes.iter().for_each(|&old| is_computed[old] = false);
        nodes.iter().for_each(|&new| is_computed[new] = true);
        Some(self.this.build.widen(value, self.this.build.ty(self.root).rows()))
    }

    /// The operations that `value` would add to the shader, once the old ones have gone.
    fn nodes_of(&self, value: ValueId, is_computed: &SideTable<ValueId, bool>) -> Vec<ValueId> {
        let (mut nodes, mut pending) = (Vec::new(), vec![value]);
        while let Some(id) = pending.pop() {
            let is_free = is_computed[id] && !self.nodes.contains(&id);
            if !is_free && self.this.is_polynomial(id) && !nodes.contains(&id) {
                nodes.push(id);
                pending.extend_from_slice(&self.this.build.graph[id].operands);
            }
        }
        nodes
    }

    /// What `nodes` cost, of which the first is the last to be computed.
    fn price(&mut self, nodes: &[ValueId]) -> Price {
        let mut price = Price::default();
        for (at, &node) in nodes.iter().enumerate() {
            let ((frequency, diverges, _), build) = (self.rank(node), &self.this.build);
            let constant = build.graph[node].operands.iter().find_map(|&operand| build.as_constant(operand));
            let is_shift = constant.is_some_and(|it| it.bits.iter().all(|bits| bits.is_power_of_two()));
            let each = match build.kind(node) {
                Kind::Operation(Op::Add) if at == 0 && constant.is_some() => 0,
                Kind::Operation(Op::Mul) if diverges && !is_shift => DIVERGENT_COST * MULTIPLICATION_COST,
                _ if diverges => DIVERGENT_COST,
                _ => 1,
            };
            let instructions = build.cost_of(node);
            price.time += instructions * each * frequency;
            price.instructions += instructions;
        }
        price
    }

    fn rank(&mut self, id: ValueId) -> Rank {
        let build = &*self.this.build;
        (build.frequency(id), self.divergence.of(build, id), build.ty(id).is_vector())
    }

    /// The polynomial of a value. Nodes that the tree uses twice are read twice, so each read takes some of the `fuel`.
    fn expand(&mut self, id: ValueId, form: Form, fuel: &mut usize) -> Option<Polynomial> {
        let build = &self.this.build;
        if let Some(constant) = build.as_constant(id).filter(|it| it.ty.is_scalar()) {
            return Some(smallvec![Term { coefficient: constant.bits[0] as u32, factors: Values::new() }]);
        }
        if !self.nodes.contains(&id) {
            return Some(whole(id));
        }
        *fuel = fuel.checked_sub(1)?;
        let (kind, operands) = (build.kind(id), build.graph[id].operands.clone());
        let first = self.expand(operands[0], form, fuel)?;
        if kind == Kind::Operation(Op::Neg) {
            return Some(negated(first).collect());
        }
        let second = self.expand(operands[1], form, fuel)?;
        Some(match kind {
            Kind::Operation(Op::Add) => collect_like_terms(first.into_iter().chain(second)),
            Kind::Operation(Op::Sub) => collect_like_terms(first.into_iter().chain(negated(second))),
            _ => self.multiply([first, second], form),
        })
    }

    fn multiply(&mut self, sides: [Polynomial; 2], form: Form) -> Polynomial {
        let multiplies_out = form.multiplies_out && sides[0].len() * sides[1].len() <= MAX_TERMS;
        let [left, right] =
            sides.map(|side| if multiplies_out || side.len() < 2 { side } else { whole(self.write(side, form)) });
        let products = left.iter().flat_map(|one| right.iter().map(move |other| (one, other))).map(|(one, other)| {
            let mut factors: Values = one.factors.iter().chain(&other.factors).copied().collect();
            factors.sort_unstable();
            Term { coefficient: one.coefficient.wrapping_mul(other.coefficient), factors }
        });
        collect_like_terms(products)
    }

    /// The value of a polynomial.
    fn write(&mut self, mut terms: Polynomial, form: Form) -> ValueId {
        let offset = terms.iter().position(|term| term.factors.is_empty()).map(|at| terms.remove(at).coefficient);
        while let Some(common) = form.takes_factors_out.then(|| self.best_common_factor(&terms)).flatten() {
            let mut rests = Polynomial::new();
            terms.retain(|term| {
                let Some(at) = term.factors.iter().position(|&factor| factor == common) else { return true };
                term.factors.remove(at);
                rests.push(term.clone());
                false
            });
            // It is closed as one factor, so that the search ends.
            let factors = smallvec![common, self.write(rests, form)];
            terms.extend(whole(self.product(Term { coefficient: 1, factors }).0));
        }
        let products: Vec<Signed> = terms.into_iter().map(|term| self.product(term)).collect();
        let levels = self.by_rank(products, Self::add);
        let sum = levels.into_iter().reduce(|sum, level| self.add(sum, level));
        let offset = offset.map(|offset| (self.constant(offset), false));
        match sum.into_iter().chain(offset).reduce(|sum, offset| self.add(sum, offset)) {
            Some((value, is_negated)) => self.this.negated_if(is_negated, value),
            None => self.constant(0),
        }
    }

    /// The factor that most terms have, if several do, and of those the one of the highest rank.
    fn best_common_factor(&mut self, terms: &[Term]) -> Option<ValueId> {
        let count = |factor: ValueId| terms.iter().filter(|term| term.factors.contains(&factor)).count();
        let factors = terms.iter().flat_map(|term| &term.factors).copied();
        factors.filter(|&factor| count(factor) > 1).max_by_key(|&factor| (count(factor), self.rank(factor)))
    }

    /// The coefficient goes with the factors of the lowest rank.
    fn product(&mut self, Term { coefficient, factors }: Term) -> Signed {
        let times = |tree: &mut Self, one: Signed, other: Signed| (tree.this.apply(Op::Mul, &[one.0, other.0]), false);
        let levels = self.by_rank(factors.into_iter().map(|factor| (factor, false)).collect(), times);
        let start = (self.constant(coefficient.cast_signed().unsigned_abs()), false);
        let (product, _) = levels.into_iter().fold(start, |product, level| times(self, product, level));
        (product, coefficient.cast_signed() < 0)
    }

    /// Joins the operands of each rank, and gives the results, the lowest rank first.
    fn by_rank(&mut self, operands: Vec<Signed>, join: fn(&mut Self, Signed, Signed) -> Signed) -> Vec<Signed> {
        let mut ranked: Vec<_> = operands.into_iter().map(|operand| (self.rank(operand.0), operand)).collect();
        ranked.sort_unstable();
        let levels = ranked.chunk_by(|one, other| one.0 == other.0);
        levels.filter_map(|level| level.iter().map(|it| it.1).reduce(|one, other| join(self, one, other))).collect()
    }

    fn add(&mut self, one: Signed, other: Signed) -> Signed {
        match (one, other) {
            ((minus, true), (plus, false)) | ((plus, false), (minus, true)) => {
                (self.this.apply(Op::Sub, &[plus, minus]), false)
            }
            _ => (self.this.apply(Op::Add, &[one.0, other.0]), one.1),
        }
    }

    fn constant(&mut self, bits: u32) -> ValueId {
        self.this.build.constant(Component::from_bits(self.scalar, bits.into()))
    }
}

/// A value that is not taken apart.
fn whole(value: ValueId) -> Polynomial {
    smallvec![Term { coefficient: 1, factors: smallvec![value] }]
}

fn negated(terms: Polynomial) -> impl Iterator<Item = Term> {
    terms.into_iter().map(|term| Term { coefficient: term.coefficient.wrapping_neg(), ..term })
}

fn collect_like_terms(terms: impl Iterator<Item = Term>) -> Polynomial {
    let mut sum = Polynomial::new();
    for term in terms {
        match sum.iter_mut().find(|like| like.factors == term.factors) {
            Some(like) => like.coefficient = like.coefficient.wrapping_add(term.coefficient),
            None => sum.push(term),
        }
    }
    sum.retain(|term| term.coefficient != 0);
    sum
}
