//! Reassociates integer arithmetic, which is mostly addresses. Integers wrap, so all of it is exact.
//!
//! A tree of additions and multiplications is read as a polynomial and written again by rank: what a loop does not
//! change first, what a whole subgroup shares before what diverges, and a constant last, where it becomes an offset.
//! Like terms cancel. That is tried with and without multiplying out, and with and without taking common factors out.

use glsl_ir::{Component, Flags, Op, Scalar, SideTable};

use super::divergence::Divergence;
use super::polynomials::{Polynomials, Term};
use super::{Family, Regrouper};
use crate::Transformations;
use crate::graph::{Kind, ValueId};

/// A larger tree is left as it is: in another order its terms may all have to wait in registers.
const MAX_NODES: usize = 24;
/// Multiplying out stops at this many terms.
const MAX_TERMS: usize = 12;
/// An operation on what diverges against one on the scalar unit, which runs beside it and takes no vector register.
const DIVERGENT_COST: u32 = 2;
/// A vector unit multiplies integers at a quarter of its rate.
const MULTIPLICATION_COST: u32 = 4;

/// A value, and whether it is subtracted.
type Signed = (ValueId, bool);

/// The order in which operands are joined: by their loops, by whether they diverge, and scalars before vectors.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u32);

bitflags::bitflags! {
    /// The choices that make one way to write a tree again.
    #[derive(Clone, Copy)]
    struct Form: u8 {
        const TAKES_FACTORS_OUT = 1 << 0;
        const MULTIPLIES_OUT = 1 << 1;
    }
}

/// In the order in which they are tried.
const FORMS: [Form; 4] = [Form::empty(), Form::TAKES_FACTORS_OUT, Form::MULTIPLIES_OUT, Form::all()];

/// What some operations cost. Neither figure may grow.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Price {
    time: u32,
    instructions: u32,
}

/// What the pass fills. Its memory serves one function after another.
#[derive(Default)]
pub(super) struct Tables {
    divergence: Divergence,
    /// What is computed anyway is free.
    is_computed: SideTable<ValueId, bool>,
    /// The root of the tree, and the operations that go if it does.
    nodes: Vec<ValueId>,
    /// Each mention in those of an operation that has several uses.
    mentions: Vec<ValueId>,
    /// The operations that the last form would add, and the best so far. The first is the last to be computed.
    added: Vec<ValueId>,
    best_added: Vec<ValueId>,
    polynomials: Polynomials,
    /// The operands that are to be joined: those of a sum, and on top of them those of a product.
    operands: Vec<(Rank, Signed)>,
    /// The unsigned and the signed 1, which most terms have for a coefficient, once they are built.
    ones: [Option<ValueId>; 2],
}

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    if !this.find_inner_nodes(Family::POLYNOMIAL, Regrouper::is_polynomial) {
        return;
    }
    let mut tables = std::mem::take(&mut this.tables.integers);
    tables.divergence.analyze(this.build, &this.live.order);
    tables.is_computed = this.live.demand.iter().map(|(_, &lanes)| lanes != 0).collect();
    tables.ones = [None; 2];
    this.replace_each(Family::POLYNOMIAL, &mut |this, root| {
        if this.tables.is_inner[root] || !this.is_polynomial(root) {
            return None;
        }
        this.find_own_nodes(root, &mut tables);
        if !(2..=MAX_NODES).contains(&tables.nodes.len()) {
            return None;
        }
        let scalar = this.build.ty(root).scalar();
        Tree { this, tables: &mut tables, scalar, form: Form::empty(), mattered: Form::empty() }.improve(root)
    });
    this.tables.integers = tables;
}

impl Regrouper<'_, '_> {
    #[inline]
    fn is_polynomial(&self, id: ValueId) -> bool {
        let value = &self.build.graph[id];
        matches!(value.kind, Kind::Operation(Op::Add | Op::Sub | Op::Mul | Op::Neg))
            && matches!(value.ty.scalar(), Scalar::I32 | Scalar::U32)
            && !(value.flags.is_relaxed() || value.flags.contains(Flags::NONUNIFORM) || self.feeds_position(id))
    }

    /// Lists `root` and the operations that nothing else needs, until those are too many.
    fn find_own_nodes(&self, root: ValueId, Tables { nodes, mentions, .. }: &mut Tables) {
        nodes.clear();
        mentions.clear();
        nodes.push(root);
        let mut next = 0;
        while let Some(&node) = nodes.get(next).filter(|_| nodes.len() <= MAX_NODES) {
            for &operand in self.build.graph[node].operands.iter().filter(|&&it| self.is_polynomial(it)) {
                let is_last_use = match self.live.uses.get(operand) {
                    None => false,
                    Some(1) => !nodes.contains(&operand),
                    Some(&uses) => {
                        mentions.push(operand);
                        mentions.iter().filter(|&&it| it == operand).count() == uses.into()
                    }
                };
                if is_last_use {
                    nodes.push(operand);
                }
            }
            next += 1;
        }
    }

    /// What `nodes` cost.
    fn price(&self, nodes: &[ValueId], divergence: &mut Divergence) -> Price {
        let (build, mut price) = (&*self.build, Price::default());
        for (at, &node) in nodes.iter().enumerate() {
            let (diverges, value) = (divergence.of(build, node), &build.graph[node]);
            let constant = || value.operands.iter().find_map(|&operand| build.as_constant(operand));
            let is_shift = || constant().is_some_and(|it| it.bits.iter().all(|bits| bits.is_power_of_two()));
            let each = match value.kind {
                Kind::Operation(Op::Add) if at == 0 && constant().is_some() => 0,
                Kind::Operation(Op::Mul) if diverges && !is_shift() => DIVERGENT_COST * MULTIPLICATION_COST,
                _ if diverges => DIVERGENT_COST,
                _ => 1,
            };
            let instructions = build.cost_of(node);
            price.time += instructions * each * build.frequency(node);
            price.instructions += instructions;
        }
        price
    }

    #[inline]
    fn rank_among_integers(&self, id: ValueId, divergence: &mut Divergence) -> Rank {
        let (diverges, is_vector) = (divergence.of(self.build, id), self.build.ty(id).is_vector());
        Rank((self.build.frequency(id) << 2) | (u32::from(diverges) << 1) | u32::from(is_vector))
    }
}

struct Tree<'t, 'r, 'a> {
    this: &'t mut Regrouper<'r, 'a>,
    tables: &'t mut Tables,
    scalar: Scalar,
    /// The form that is being tried, and those of its choices that have made a difference so far.
    form: Form,
    mattered: Form,
}

impl Tree<'_, '_, '_> {
    /// A cheaper value for the root.
    fn improve(&mut self, root: ValueId) -> Option<ValueId> {
        let (mut old_price, mut best) = (None, None);
        let mut is_settled = [false; FORMS.len()];
        for (at, form) in FORMS.into_iter().enumerate() {
            if is_settled[at] {
                continue;
            }
            (self.form, self.mattered) = (form, Form::empty());
            self.tables.polynomials.clear();
            let written = self.expand(root, &mut (2 * MAX_NODES)).map(|()| self.write(0));
            // A form that differs only in what made no difference would come out the same.
            for (other, is_settled) in FORMS.into_iter().zip(&mut is_settled) {
                *is_settled |= !self.mattered.intersects(form ^ other);
            }
            let Some(value) = written.filter(|&value| value != root) else { continue };
            self.find_added_nodes(value);
            let Tables { divergence, nodes, added, best_added, .. } = self.tables;
            let before = *old_price.get_or_insert_with(|| self.this.price(nodes, divergence));
            let price = self.this.price(added, divergence);
            if price.instructions <= before.instructions && price < best.map_or(before, |(least, _)| least) {
                best = Some((price, value));
                std::mem::swap(added, best_added);
            }
        }
        let ((_, value), Tables { is_computed, nodes, best_added, .. }) = (best?, &mut *self.tables);
        nodes.iter().for_each(|&old| is_computed[old] = false);
        best_added.iter().for_each(|&new| is_computed[new] = true);
        Some(self.this.build.widen(value, self.this.build.ty(root).rows()))
    }

    /// Lists the operations that `value` would add to the shader, once the old ones have gone.
    fn find_added_nodes(&mut self, value: ValueId) {
        let (this, Tables { is_computed, nodes, added, .. }) = (&*self.this, &mut *self.tables);
        is_computed.grow_like(&this.build.graph.values, false);
        let is_added = |id| (!is_computed[id] || nodes.contains(&id)) && this.is_polynomial(id);
        added.clear();
        if is_added(value) {
            added.push(value);
        }
        let mut next = 0;
        while let Some(&node) = added.get(next) {
            for &operand in &this.build.graph[node].operands {
                if is_added(operand) && !added.contains(&operand) {
                    added.push(operand);
                }
            }
            next += 1;
        }
    }

    /// Pushes the polynomial of a value.
    #[inline(always)]
    fn expand(&mut self, id: ValueId, fuel: &mut usize) -> Option<()> {
        let term = match self.this.build.kind(id) {
            Kind::Operation(op) if self.tables.nodes.contains(&id) => return self.expand_node(id, op, fuel),
            _ => match self.this.build.as_constant(id).filter(|it| it.ty.is_scalar()) {
                Some(constant) => Term::constant(constant.bits[0] as u32),
                None => self.tables.polynomials.whole(id),
            },
        };
        self.tables.polynomials.terms.push(term);
        Some(())
    }

    /// Nodes that the tree uses twice are read twice, so each read takes some of the `fuel`.
    fn expand_node(&mut self, id: ValueId, op: Op, fuel: &mut usize) -> Option<()> {
        *fuel = fuel.checked_sub(1)?;
        let operands = &self.this.build.graph[id].operands[..];
        let (first, last) = (operands[0], operands[operands.len() - 1]);
        let left = self.tables.polynomials.terms.len();
        self.expand(first, fuel)?;
        if op == Op::Neg {
            self.tables.polynomials.negate(left);
            return Some(());
        }
        let right = self.tables.polynomials.terms.len();
        self.expand(last, fuel)?;
        if op == Op::Sub {
            self.tables.polynomials.negate(right);
        }
        if op == Op::Mul {
            self.multiply(left, right);
        } else {
            self.tables.polynomials.add(left, right);
        }
        self.tables.polynomials.drop_zeros(left);
        Some(())
    }

    fn multiply(&mut self, left: usize, mut right: usize) {
        let (left_terms, right_terms) = (right - left, self.tables.polynomials.terms.len() - right);
        let has_sum = left_terms > 1 || right_terms > 1;
        if has_sum && !(left_terms * right_terms <= MAX_TERMS && self.chooses(Form::MULTIPLIES_OUT)) {
            if left_terms > 1 {
                // Only the top polynomial can be written.
                self.tables.polynomials.terms[left..].rotate_left(left_terms);
                self.close(left + right_terms);
                self.tables.polynomials.terms[left..].rotate_right(1);
                right = left + 1;
            }
            if right_terms > 1 {
                self.close(right);
            }
        }
        self.tables.polynomials.multiply(left, right);
    }

    /// Makes the top polynomial one value, which is not taken apart again.
    fn close(&mut self, start: usize) {
        let sum = self.write(start);
        let whole = self.tables.polynomials.whole(sum);
        self.tables.polynomials.terms.push(whole);
    }

    /// Whether the form makes a choice, at a point where that makes a difference.
    fn chooses(&mut self, choice: Form) -> bool {
        self.mattered |= choice;
        self.form.contains(choice)
    }

    /// Pops the top polynomial, and gives its value.
    fn write(&mut self, start: usize) -> ValueId {
        let offset = self.tables.polynomials.take_constant(start);
        while self.tables.polynomials.has_common_factor(start) && self.chooses(Form::TAKES_FACTORS_OUT) {
            self.take_out_best_factor(start);
        }
        let sum = match self.tables.polynomials.terms[start..] {
            [] => None,
            [only] => Some(self.product(only)),
            _ => Some(self.sum(start)),
        };
        self.tables.polynomials.terms.truncate(start);
        let (value, is_negated) = match (sum, offset) {
            (Some(sum), None) => sum,
            (_, offset) => {
                let offset = (self.constant(offset.unwrap_or(0)), false);
                sum.map_or(offset, |sum| self.add(sum, offset))
            }
        };
        self.this.negated_if(is_negated, value)
    }

    /// That is the factor that most terms have, and of those the one of the highest rank.
    #[inline(never)]
    fn take_out_best_factor(&mut self, start: usize) {
        let Tables { polynomials, divergence, .. } = self.tables;
        let shared = polynomials.counted_factors(start).filter(|&(count, _)| count > 1);
        let best = shared.max_by_key(|&(count, factor)| (count, self.this.rank_among_integers(factor, divergence)));
        let (_, common) = best.expect("some terms have a common factor");
        let quotient = polynomials.divide(start, common);
        let factors = [common, self.write(quotient)];
        let [one, other] = factors.map(|factor| self.tables.polynomials.whole(factor));
        let product = self.tables.polynomials.product(one, other);
        self.tables.polynomials.terms.push(product);
        // It is closed as one factor, so that the search ends.
        self.close(quotient);
    }

    /// That of the several terms from `start` on.
    fn sum(&mut self, start: usize) -> Signed {
        let first = self.tables.operands.len();
        for at in start..self.tables.polynomials.terms.len() {
            let product = self.product(self.tables.polynomials.terms[at]);
            self.push_operand(product);
        }
        let lowest = self.join_each_rank(first, Self::add);
        self.join_ranks(first, lowest, Self::add)
    }

    #[inline(always)]
    fn product(&mut self, term: Term) -> Signed {
        let coefficient = term.coefficient.cast_signed();
        let value = match *self.tables.polynomials.factors(term) {
            [] => self.constant(coefficient.unsigned_abs()),
            [only] => self.scaled(only, coefficient.unsigned_abs()),
            _ => self.long_product(term, coefficient.unsigned_abs()),
        };
        (value, coefficient < 0)
    }

    /// The `magnitude` of the coefficient goes with the factors of the lowest rank.
    fn long_product(&mut self, term: Term, magnitude: u32) -> ValueId {
        let first = self.tables.operands.len();
        for at in 0..self.tables.polynomials.factors(term).len() {
            self.push_operand((self.tables.polynomials.factors(term)[at], false));
        }
        let times =
            |tree: &mut Self, one: Signed, other: Signed| (tree.this.arithmetic(Op::Mul, one.0, other.0), false);
        let (lowest, _) = self.join_each_rank(first, times);
        let start = self.scaled(lowest, magnitude);
        self.join_ranks(first, (start, false), times).0
    }

    #[inline]
    fn scaled(&mut self, value: ValueId, by: u32) -> ValueId {
        let (constant, build) = (self.constant(by), &self.this.build);
        // The rules would find this too, at ten times the cost.
        if by == 1 && build.ty(value).is_scalar() && build.options.allows(Transformations::RULES) {
            return value;
        }
        self.this.arithmetic(Op::Mul, constant, value)
    }

    #[inline]
    fn push_operand(&mut self, operand: Signed) {
        let rank = self.this.rank_among_integers(operand.0, &mut self.tables.divergence);
        self.tables.operands.push((rank, operand));
    }

    /// Leaves one operand of each rank from `first` on, in their order, and gives that of the lowest.
    #[inline]
    fn join_each_rank(&mut self, first: usize, join: impl Fn(&mut Self, Signed, Signed) -> Signed) -> Signed {
        self.tables.operands[first..].sort_unstable();
        let mut last = first;
        for at in first + 1..self.tables.operands.len() {
            let (level, next) = (self.tables.operands[last], self.tables.operands[at]);
            if level.0 == next.0 {
                self.tables.operands[last].1 = join(self, level.1, next.1);
            } else {
                last += 1;
                self.tables.operands[last] = next;
            }
        }
        self.tables.operands.truncate(last + 1);
        self.tables.operands[first].1
    }

    /// Pops the operands from `first` on, and joins them. `lowest` stands for the first.
    #[inline]
    fn join_ranks(
        &mut self,
        first: usize,
        lowest: Signed,
        join: impl Fn(&mut Self, Signed, Signed) -> Signed,
    ) -> Signed {
        let mut joined = lowest;
        for at in first + 1..self.tables.operands.len() {
            let (_, level) = self.tables.operands[at];
            joined = join(self, joined, level);
        }
        self.tables.operands.truncate(first);
        joined
    }

    fn add(&mut self, one: Signed, other: Signed) -> Signed {
        match (one, other) {
            ((minus, true), (plus, false)) | ((plus, false), (minus, true)) => {
                (self.this.arithmetic(Op::Sub, plus, minus), false)
            }
            _ => (self.this.arithmetic(Op::Add, one.0, other.0), one.1),
        }
    }

    #[inline]
    fn constant(&mut self, bits: u32) -> ValueId {
        let one = &mut self.tables.ones[usize::from(self.scalar == Scalar::I32)];
        let mut build = || self.this.build.scalar(Component::from_bits(self.scalar, bits.into()));
        if bits == 1 { *one.get_or_insert_with(build) } else { build() }
    }
}
