//! Reassociation: regroups arithmetic into a form that takes fewer machine operations. Drivers do little of it.
//!
//! It runs on the marked graph, since a part is only worth taking apart if nothing else needs it. Each pass goes through
//! the live values of its [family] once, operands first, and builds a successor for each that it can improve.
//!
//! | pass | example | gives up |
//! | --- | --- | --- |
//! | [`integers`] | `i * w * h + x + base` is `base + x + i * (w * h)` | nothing |
//! | [`matrices`] | `(A * B) * v` is `A * (B * v)` | rounding, infinities |
//! | [`scales`] | `dot(normalize(a), b)` is `dot(a, b) * inversesqrt(dot(a, a))` | rounding |
//! | [`products`] | `v * s * 2.0 * t * 3.0` is `v * (s * t * 6.0)` | rounding |
//! | [`dots`] | `dot(vec2(a, b) * vec2(c, c), vec2(d, e))` is a sum of scalar products | rounding |
//! | [`sums`] | `v * a + v * b` is `v * (a + b)`; `a * b + c * d + e` is two multiply-adds | rounding, the sign of a zero |
//! | [`distribute`] | `(a * 2.0 + 1.0) * 3.0` is `a * 6.0 + 3.0`; `a * (1.0 - b)` is `a - a * b` | rounding, infinities |
//!
//! With the rounding goes the point at which a result overflows. So no pass on floats touches what is `precise` or
//! `invariant`, runs under `--strict-float`, or works in fewer than 32 bits or in a relaxed precision. Of what feeds a
//! [position](position), only chains of matrices and the order of sums change, and by its own expression alone.

mod distribute;
mod divergence;
mod dots;
mod family;
mod integers;
mod matrices;
mod polynomials;
mod position;
mod products;
mod scales;
mod sums;

use glsl_ir::{Constant, Flags, FunctionId, Id, Op, Scalar, SideTable};

use self::family::Family;
use self::position::{Role, Slice};
use crate::Transformations;
use crate::build::Builder;
use crate::few::Few;
use crate::graph::{Graph, Kind, Uniformity, ValueId, count_lanes};
use crate::mark::Live;

type Pass = fn(&mut Regrouper<'_, '_>);

/// Each runs only if a value of that family is live.
const PASSES: [(Transformations, Family, Pass); 7] = [
    (Transformations::INTEGERS, Family::POLYNOMIAL, integers::run),
    (Transformations::MATRICES, Family::MATRIX_PRODUCT, matrices::run),
    (Transformations::SCALES, Family::SCALED, scales::run),
    (Transformations::PRODUCTS, Family::PRODUCT, products::run),
    (Transformations::SUMS, Family::DOT, dots::run),
    (Transformations::SUMS, Family::SUM, sums::run),
    (Transformations::PRODUCTS, Family::MULTIPLICATION, distribute::run),
];

/// They know the values that there were when a pass began. Their memory serves one function after another.
#[derive(Default)]
pub(crate) struct Tables {
    /// That of each live value, in their order.
    families: Vec<Family>,
    /// All of those together.
    live_families: Family,
    slice: Slice,
    /// Whether a value only serves one operation of a tree that the pass is interested in.
    is_inner: SideTable<ValueId, bool>,
    /// Empty until the pass has replaced a value.
    successors: SideTable<ValueId, Option<ValueId>>,
    prices: SideTable<ValueId, scales::Price>,
    integers: integers::Tables,
}

impl Tables {
    /// Regroups the graph of `function`, and keeps `live` true.
    pub fn regroup(&mut self, build: &mut Builder<'_>, live: &mut Live, function: FunctionId) {
        if build.pins_code {
            return;
        }
        build.is_revisiting = true;
        for (id, region) in build.graph.regions.ids().zip(build.graph.regions.items_mut()) {
            region.is_open = id != Graph::NOWHERE;
        }
        let mut regrouper = Regrouper { build, function, live, tables: self, flags: Flags::empty() };
        regrouper.survey();
        for (transformation, family, pass) in PASSES {
            if regrouper.tables.live_families.intersects(family) && regrouper.build.options.allows(transformation) {
                pass(&mut regrouper);
            }
        }
    }
}

struct Regrouper<'r, 'a> {
    build: &'r mut Builder<'a>,
    function: FunctionId,
    live: &'r mut Live,
    tables: &'r mut Tables,
    /// Those of the value that is being replaced, which new operations get.
    flags: Flags,
}

/// Gives a successor for a value, if it has one.
type Improve<'i, 'r, 'a> = &'i mut dyn FnMut(&mut Regrouper<'r, 'a>, ValueId) -> Option<ValueId>;

impl<'r, 'a> Regrouper<'r, 'a> {
    /// Finds the families and the roles of the live values.
    fn survey(&mut self) {
        let Tables { families, live_families, slice, .. } = self.tables;
        families.clear();
        families.extend(self.live.order.iter().map(|&id| Family::of(&self.build.graph[id])));
        *live_families = families.iter().copied().collect();
        if !live_families.is_empty() {
            slice.find(self.build, self.live, self.function);
        }
    }

    /// The live values of a family, in their order.
    fn members(&self, family: Family) -> impl Iterator<Item = ValueId> {
        self.live
            .order
            .iter()
            .zip(&self.tables.families)
            .filter(move |(_, own)| own.intersects(family))
            .map(|(&id, _)| id)
    }

    /// Offers each live value of a family to `improve`, with its operands replaced already, and then brings the tables
    /// up to date.
    fn replace_each(&mut self, family: Family, improve: Improve<'_, 'r, 'a>) {
        let mut at = 0;
        // Until a value is replaced, those of other families need no look.
        while self.tables.successors.is_empty() {
            let Some(skipped) = self.tables.families[at..].iter().position(|it| it.intersects(family)) else {
                self.build.serves_position = false;
                return self.live.cover_new_values(&self.build.graph);
            };
            at += skipped + 1;
            self.offer(self.live.order[at - 1], improve);
        }
        for at in at..self.live.order.len() {
            let id = self.live.order[at];
            if self.redirect(id) && matches!(self.build.kind(id), Kind::Gather(_)) {
                self.offer(id, &mut |this, id| improve(this, id).or_else(|| Some(this.gathered_again(id))));
            } else if self.tables.families[at].intersects(family) {
                self.offer(id, improve);
            }
        }
        self.build.serves_position = false;
        self.mark_successors();
    }

    fn offer(&mut self, id: ValueId, improve: Improve<'_, 'r, 'a>) {
        let (first_new, value) = (self.build.graph.values.next_id(), &self.build.graph[id]);
        (self.flags, self.build.region) = (value.flags, value.scope);
        self.build.serves_position = self.feeds_position(id);
        if let Some(provenance) = self.build.graph.provenances.get(id) {
            self.build.span = provenance.span;
        }
        if let Some(successor) = improve(self, id).filter(|&successor| successor != id) {
            self.inherit(id, successor, first_new);
            self.tables.successors.grow_like(&self.build.graph.values, None);
            self.tables.successors[id] = Some(successor);
        }
        // Even what was built in vain may be found again, and then needs a home.
        if first_new != self.build.graph.values.next_id() {
            let home = self.build.graph[id].home;
            self.build.graph.values.items_mut()[first_new.index()..].iter_mut().for_each(|new| new.home = home);
        }
    }

    /// Finds what is live now that values have successors.
    fn mark_successors(&mut self) {
        let (graph, successors) = (&mut self.build.graph, &self.tables.successors);
        let successor = |id: ValueId| successors.get(id).copied().flatten().unwrap_or(id);
        self.live.mark_again(graph, successor);
        self.tables.successors.truncate(0);
        self.survey();
    }

    /// Gives a value the successors of its operands, and says whether there were any. A phi's come later.
    #[inline]
    fn redirect(&mut self, id: ValueId) -> bool {
        let (value, mut is_changed) = (&mut self.build.graph[id], false);
        if matches!(value.kind, Kind::Phi(_)) {
            return false;
        }
        for operand in &mut value.operands {
            if let Some(&Some(successor)) = self.tables.successors.get(*operand).filter(|&&it| it != Some(id)) {
                (*operand, is_changed) = (successor, true);
            }
        }
        is_changed
    }

    /// A gather takes no lanes from another, which a successor may be.
    fn gathered_again(&mut self, gather: ValueId) -> ValueId {
        let stale = self.build.lanes(gather);
        let lanes = Few::map(&stale, |lane| self.build.lane(lane.source, lane.index));
        self.build.gather(&lanes, self.flags)
    }

    /// Gives `successor` the name and the duties of `old`. The values from `first_new` on were built for it.
    fn inherit(&mut self, old: ValueId, successor: ValueId, first_new: ValueId) {
        let graph = &mut self.build.graph;
        graph[successor].namesake = graph[successor].namesake.or(graph[old].namesake);
        if let Some(&provenance) = graph.provenances.get(old).filter(|_| successor >= first_new) {
            graph.provenances[successor] = provenance;
        }
        if graph[old].feeds_derivative {
            if successor < first_new && !graph[successor].is_anchored {
                graph[successor].home = graph.common_site(graph[successor].home, graph[old].home);
            }
            self.build.feed_derivative(successor);
        }
    }

    /// The operation of a value whose rounding may change, and its operands.
    #[inline]
    fn loose_operation(&self, id: ValueId) -> Option<(Op, &[ValueId])> {
        let value = &self.build.graph[id];
        let Kind::Operation(op) = value.kind else { return None };
        let is_wide = matches!(value.ty.scalar(), Scalar::F32 | Scalar::F64) && !value.flags.is_relaxed();
        (is_wide && self.build.may_relax(value.flags)).then_some((op, &value.operands))
    }

    /// The same, unless it feeds a position or is a matrix.
    #[inline]
    fn free_operation(&self, id: ValueId) -> Option<(Op, &[ValueId])> {
        self.loose_operation(id).filter(|_| !self.feeds_position(id) && self.build.ty(id).has_lanes())
    }

    fn role(&self, id: ValueId) -> Role {
        self.tables.slice.role(id)
    }

    fn feeds_position(&self, id: ValueId) -> bool {
        self.role(id) != Role::Unrelated
    }

    /// Whether `operand` is computed for `user` alone. To a part of a position, all other users do not count.
    #[inline]
    fn is_only_for(&self, operand: ValueId, user: ValueId) -> bool {
        if self.tables.slice.is_empty() {
            return self.live.uses.get(operand) == Some(&1);
        }
        match (self.role(operand), self.role(user)) {
            (Role::Unrelated, Role::Unrelated) => self.live.uses.get(operand) == Some(&1),
            (Role::Part(1), Role::Part(_)) => true,
            _ => false,
        }
    }

    /// What a simple operation costs on the lanes of `id` that are needed.
    fn width(&self, id: ValueId) -> u32 {
        let needed = self.live.demand.get(id).filter(|&&lanes| lanes != 0 && !self.feeds_position(id));
        self.build.cost_of_lanes(needed.map_or(self.build.ty(id).rows().into(), |&lanes| count_lanes(lanes).into()))
    }

    /// Finds the inner nodes of the trees of a family: those that only one other uses. Says whether there are any.
    fn find_inner_nodes(&mut self, family: Family, is_node: impl Fn(&Self, ValueId) -> bool) -> bool {
        let (mut is_inner, mut has_any) = (std::mem::take(&mut self.tables.is_inner), false);
        self.build.graph.refill(&mut is_inner, false);
        for user in self.members(family) {
            for &operand in &self.build.graph[user].operands {
                if self.is_only_for(operand, user) && is_node(self, operand) && is_node(self, user) {
                    (is_inner[operand], has_any) = (true, true);
                }
            }
        }
        self.tables.is_inner = is_inner;
        has_any
    }

    fn apply(&mut self, op: Op, operands: &[ValueId]) -> ValueId {
        if let (Op::Add | Op::Sub | Op::Mul | Op::Div, &[left, right]) = (op, operands) {
            return self.arithmetic(op, left, right);
        }
        let types = Few::map(operands, |operand| self.build.ty(operand));
        let ty = op.result_type(&types, None).expect("a regrouped operation has operands that fit");
        self.build.operation(op, operands, ty, self.flags)
    }

    /// One of `+ - * /`, which only have a scalar to broadcast.
    #[inline]
    fn arithmetic(&mut self, op: Op, left: ValueId, right: ValueId) -> ValueId {
        let ty = self.build.ty(if self.build.ty(left).is_scalar() { right } else { left });
        debug_assert_eq!(op.result_type(&[self.build.ty(left), self.build.ty(right)], None).ok(), Some(ty));
        self.build.operation(op, &[left, right], ty, self.flags)
    }

    /// A scalar constant of the kind of `like`.
    fn number(&mut self, like: ValueId, number: f64) -> ValueId {
        self.build.constant(Constant::number(self.build.ty(like).with_size(1), number))
    }

    fn reciprocal(&mut self, value: ValueId) -> ValueId {
        let one = self.number(value, 1.0);
        self.apply(Op::Div, &[one, value])
    }

    fn negated_if(&mut self, is_negated: bool, value: ValueId) -> ValueId {
        if is_negated { self.apply(Op::Neg, &[value]) } else { value }
    }

    /// `op` of those of the two that there are.
    fn join(&mut self, op: Op, first: Option<ValueId>, second: Option<ValueId>) -> Option<ValueId> {
        match (first, second) {
            (Some(first), Some(second)) => Some(self.apply(op, &[first, second])),
            _ => first.or(second),
        }
    }

    /// The order in which operands are best joined: constants, what a preshader computes, and then by their loops.
    fn rank(&self, id: ValueId) -> (bool, u32) {
        (!self.build.is_constant(id), self.build.frequency(id))
    }

    /// Whether `id`, if it is a constant that was joined from others, has neither overflowed nor underflowed.
    fn is_tame(&self, id: ValueId) -> bool {
        let is_tame = |number: f64| number == 0.0 || (number as f32).is_normal();
        match self.build.as_constant(id) {
            Some(constant) => constant.components().all(|each| is_tame(each.float())),
            // What would overflow is not folded.
            None => self.build.graph[id].uniformity != Uniformity::Constant,
        }
    }
}
