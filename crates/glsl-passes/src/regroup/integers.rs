//! Reassociates integer arithmetic, which is mostly addresses. Integers wrap, so all of it is exact.
//!
//! A tree of additions and multiplications is read as a polynomial and written again by rank: what a loop does not
//! change first, what a whole subgroup shares before what diverges, and a constant last, where it becomes an offset.
//! Like terms cancel. That is tried with and without multiplying out, and with and without taking common factors out.

use glsl_ir::{Component, Flags, Op, Scalar, SideTable};
use smallvec::SmallVec;

use super::divergence::Divergence;
use super::{Family, Regrouper};
use crate::Transformations;
use crate::graph::{Kind, ValueId, Values, values_of};

/// A larger tree is left as it is: in another order its terms may all have to wait in registers.
const MAX_NODES: usize = 24;
/// Multiplying out stops at this many terms.
const MAX_TERMS: usize = 12;
/// An operation on what diverges against one on the scalar unit, which runs beside it and takes no vector register.
const DIVERGENT_COST: u32 = 2;
/// A vector unit multiplies integers at a quarter of its rate.
const MULTIPLICATION_COST: u32 = 4;

/// A product of values and a number.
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

/// Operands that are to be joined.
type Ranked = SmallVec<[(Rank, Signed); 8]>;

/// The operations of a tree. The first is the last to be computed.
type Nodes = SmallVec<[ValueId; MAX_NODES]>;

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

pub(super) fn run(this: &mut Regrouper<'_, '_>) {
    if !this.find_inner_nodes(Family::POLYNOMIAL, Regrouper::is_polynomial) {
        return;
    }
    let mut divergence = Divergence::new(this.build, &this.live.order);
    let mut is_computed: SideTable<_, _> = this.live.demand.iter().map(|(_, &lanes)| lanes != 0).collect();
    this.replace_each(Family::POLYNOMIAL, &mut |this, root| {
        if this.tables.is_inner[root] || !this.is_polynomial(root) {
            return None;
        }
        let mut nodes = Nodes::new();
        this.find_own_nodes(root, &mut nodes);
        if !(2..=MAX_NODES).contains(&nodes.len()) {
            return None;
        }
        let (divergence, scalar) = (&mut divergence, this.build.ty(root).scalar());
        let (form, mattered) = (Form::empty(), Form::empty());
        Tree { this, divergence, nodes: &nodes, scalar, one: None, form, mattered }.improve(&mut is_computed)
    });
}

impl Regrouper<'_, '_> {
    fn is_polynomial(&self, id: ValueId) -> bool {
        let value = &self.build.graph[id];
        matches!(value.kind, Kind::Operation(Op::Add | Op::Sub | Op::Mul | Op::Neg))
            && matches!(value.ty.scalar(), Scalar::I32 | Scalar::U32)
            && !(value.flags.is_relaxed() || value.flags.contains(Flags::NONUNIFORM) || self.feeds_position(id))
    }

    /// Lists `root` and the operations that nothing else needs, until those are too many.
    fn find_own_nodes(&self, root: ValueId, nodes: &mut Nodes) {
        let (mut mentions, mut next) = (Nodes::new(), 0);
        nodes.push(root);
        while let Some(&node) = nodes.get(next).filter(|_| nodes.len() <= MAX_NODES) {
            for &operand in self.build.graph[node].operands.iter().filter(|&&it| self.is_polynomial(it)) {
                mentions.push(operand);
                let count = mentions.iter().filter(|&&it| it == operand).count();
                if self.live.uses.get(operand).is_some_and(|&uses| count == uses.into()) {
                    nodes.push(operand);
                }
            }
            next += 1;
        }
    }
}

struct Tree<'t, 'r, 'a> {
    this: &'t mut Regrouper<'r, 'a>,
    divergence: &'t mut Divergence,
    /// The root, and the operations that go if it does.
    nodes: &'t [ValueId],
    scalar: Scalar,
    /// The constant that most terms have for a coefficient, once it is built.
    one: Option<ValueId>,
    /// The form that is being tried, and those of its choices that have made a difference so far.
    form: Form,
    mattered: Form,
}

impl Tree<'_, '_, '_> {
    /// A cheaper value for the root. What `is_computed` anyway is free.
    fn improve(&mut self, is_computed: &mut SideTable<ValueId, bool>) -> Option<ValueId> {
        let (root, mut old_price) = (self.nodes[0], None);
        let (mut best, mut tried) = (None, SmallVec::<[(Form, Form); 4]>::new());
        let (mut terms, mut nodes) = (Polynomial::new(), Nodes::new());
        for form in FORMS {
            // It would come out as an earlier one did.
            if tried.iter().any(|&(earlier, mattered)| !mattered.intersects(form ^ earlier)) {
                continue;
            }
            (self.form, self.mattered) = (form, Form::empty());
            terms.clear();
            let written = self.expand(root, &mut terms, &mut (2 * MAX_NODES)).map(|()| self.write(&mut terms));
            tried.push((form, self.mattered));
            let Some(value) = written.filter(|&value| value != root) else { continue };
            let before = *old_price.get_or_insert_with(|| self.price(self.nodes));
            is_computed.grow_like(&self.this.build.graph.values, false);
            self.find_added_nodes(value, is_computed, &mut nodes);
            let price = self.price(&nodes);
            if price.instructions <= before.instructions && price < best.map_or(before, |(least, _)| least) {
                best = Some((price, value));
            }
        }
        let (_, value) = best?;
        self.find_added_nodes(value, is_computed, &mut nodes);
        self.nodes.iter().for_each(|&old| is_computed[old] = false);
        nodes.iter().for_each(|&new| is_computed[new] = true);
        Some(self.this.build.widen(value, self.this.build.ty(root).rows()))
    }

    /// Lists the operations that `value` would add to the shader, once the old ones have gone.
    fn find_added_nodes(&self, value: ValueId, is_computed: &SideTable<ValueId, bool>, nodes: &mut Nodes) {
        let is_added = |id| self.this.is_polynomial(id) && (!is_computed[id] || self.nodes.contains(&id));
        nodes.clear();
        if is_added(value) {
            nodes.push(value);
        }
        let mut next = 0;
        while let Some(&node) = nodes.get(next) {
            for &operand in &self.this.build.graph[node].operands {
                if is_added(operand) && !nodes.contains(&operand) {
                    nodes.push(operand);
                }
            }
            next += 1;
        }
    }

    /// What `nodes` cost.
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

    /// Puts the polynomial of a value into the empty `terms`. Nodes that the tree uses twice are read twice, so each
    /// read takes some of the `fuel`.
    fn expand(&mut self, id: ValueId, terms: &mut Polynomial, fuel: &mut usize) -> Option<()> {
        let value = &self.this.build.graph[id];
        let op = match value.kind {
            Kind::Operation(op) if self.nodes.contains(&id) => op,
            _ => {
                terms.push(match self.this.build.as_constant(id).filter(|it| it.ty.is_scalar()) {
                    Some(constant) => Term { coefficient: constant.bits[0] as u32, factors: Values::new() },
                    None => whole(id),
                });
                return Some(());
            }
        };
        *fuel = fuel.checked_sub(1)?;
        let (first, last) = (value.operands[0], value.operands[value.operands.len() - 1]);
        self.expand(first, terms, fuel)?;
        if op == Op::Neg {
            negate(terms);
            return Some(());
        }
        let mut others = Polynomial::new();
        self.expand(last, &mut others, fuel)?;
        if op == Op::Sub {
            negate(&mut others);
        }
        if op == Op::Mul {
            self.multiply(terms, &mut others);
        } else {
            others.iter().for_each(|other| add_term(terms, other.coefficient, &other.factors));
        }
        if terms.iter().any(|term| term.coefficient == 0) {
            terms.retain(|term| term.coefficient != 0);
        }
        Some(())
    }

    /// Leaves the product in `left`.
    fn multiply(&mut self, left: &mut Polynomial, right: &mut Polynomial) {
        let has_sum = left.len() > 1 || right.len() > 1;
        if has_sum && !(left.len() * right.len() <= MAX_TERMS && self.chooses(Form::MULTIPLIES_OUT)) {
            for side in [&mut *left, &mut *right].into_iter().filter(|side| side.len() > 1) {
                let sum = self.write(side);
                side.clear();
                side.push(whole(sum));
            }
        }
        if let ([one], [other]) = (&mut left[..], &right[..]) {
            return one.multiply(other);
        }
        for one in std::mem::take(left) {
            for other in right.iter() {
                let mut product = Term { coefficient: one.coefficient, factors: values_of(&one.factors) };
                product.multiply(other);
                add_term(left, product.coefficient, &product.factors);
            }
        }
    }

    /// Whether the form makes a choice, at a point where that makes a difference.
    fn chooses(&mut self, choice: Form) -> bool {
        self.mattered |= choice;
        self.form.contains(choice)
    }

    /// The value of a polynomial, which is of no further use.
    fn write(&mut self, terms: &mut Polynomial) -> ValueId {
        let offset = terms.iter().position(|term| term.factors.is_empty()).map(|at| terms.remove(at).coefficient);
        while has_common_factor(terms) && self.chooses(Form::TAKES_FACTORS_OUT) {
            self.take_out_best_factor(terms);
        }
        let mut products = Ranked::new();
        for term in terms.iter() {
            let product = self.product(term.coefficient, &term.factors);
            products.push((self.rank(product.0), product));
        }
        self.join_each_rank(&mut products, Self::add);
        let sum = products.iter().map(|&(_, level)| level).reduce(|sum, level| self.add(sum, level));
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
    fn take_out_best_factor(&mut self, terms: &mut Polynomial) {
        let count = |factor: ValueId| terms.iter().filter(|term| term.factors.contains(&factor)).count();
        let counted = terms.iter().flat_map(|term| &term.factors).map(|&factor| (count(factor), factor));
        let best = counted.filter(|&(count, _)| count > 1).max_by_key(|&(count, factor)| (count, self.rank(factor)));
        let (_, common) = best.expect("some terms have a common factor");
        let mut rests = Polynomial::new();
        terms.retain(|term| {
            let Some(at) = term.factors.iter().position(|&factor| factor == common) else { return true };
            term.factors.remove(at);
            rests.push(Term { coefficient: term.coefficient, factors: std::mem::take(&mut term.factors) });
            false
        });
        // It is closed as one factor, so that the search ends.
        let factors = [common, self.write(&mut rests)];
        terms.push(whole(self.product(1, &factors).0));
    }

    /// The coefficient goes with the factors of the lowest rank.
    fn product(&mut self, coefficient: u32, factors: &[ValueId]) -> Signed {
        let (magnitude, is_negated) = (coefficient.cast_signed().unsigned_abs(), coefficient.cast_signed() < 0);
        if let [only] = *factors {
            return (self.scaled(only, magnitude), is_negated);
        }
        let mut levels = Ranked::new();
        factors.iter().for_each(|&factor| levels.push((self.rank(factor), (factor, false))));
        self.join_each_rank(&mut levels, |tree, one, other| (tree.this.apply(Op::Mul, &[one.0, other.0]), false));
        let mut levels = levels.iter().map(|&(_, (level, _))| level);
        let start = match levels.next() {
            Some(lowest) => self.scaled(lowest, magnitude),
            None => self.constant(magnitude),
        };
        (levels.fold(start, |product, level| self.this.apply(Op::Mul, &[product, level])), is_negated)
    }

    fn scaled(&mut self, value: ValueId, by: u32) -> ValueId {
        let (constant, build) = (self.constant(by), &self.this.build);
        // The rules would find this too, at ten times the cost.
        if by == 1 && build.ty(value).is_scalar() && build.options.allows(Transformations::RULES) {
            return value;
        }
        self.this.apply(Op::Mul, &[constant, value])
    }

    /// Replaces the operands of each rank by what joining them gives, and puts the lowest rank first.
    fn join_each_rank(&mut self, operands: &mut Ranked, join: fn(&mut Self, Signed, Signed) -> Signed) {
        operands.sort_unstable();
        operands.dedup_by(|next, level| {
            let is_same_rank = next.0 == level.0;
            if is_same_rank {
                level.1 = join(self, level.1, next.1);
            }
            is_same_rank
        });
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
        let mut build = || self.this.build.scalar(Component::from_bits(self.scalar, bits.into()));
        if bits == 1 { *self.one.get_or_insert_with(build) } else { build() }
    }
}

impl Term {
    fn multiply(&mut self, other: &Self) {
        self.coefficient = self.coefficient.wrapping_mul(other.coefficient);
        other.factors.iter().for_each(|&factor| self.factors.push(factor));
        self.factors.sort_unstable();
    }
}

/// A value that is not taken apart.
fn whole(value: ValueId) -> Term {
    Term { coefficient: 1, factors: values_of(&[value]) }
}

fn negate(terms: &mut [Term]) {
    terms.iter_mut().for_each(|term| term.coefficient = term.coefficient.wrapping_neg());
}

/// Adds a term to its like, if there is one.
fn add_term(sum: &mut Polynomial, coefficient: u32, factors: &[ValueId]) {
    match sum.iter_mut().find(|like| like.factors[..] == *factors) {
        Some(like) => like.coefficient = like.coefficient.wrapping_add(coefficient),
        None => sum.push(Term { coefficient, factors: values_of(factors) }),
    }
}

fn has_common_factor(terms: &[Term]) -> bool {
    let share_one = |one: &Term, other: &Term| one.factors.iter().any(|factor| other.factors.contains(factor));
    (1..terms.len()).any(|at| terms[..at].iter().any(|earlier| share_one(earlier, &terms[at])))
}
