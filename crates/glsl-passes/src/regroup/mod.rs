//! Reassociation: regroups arithmetic into a form that takes fewer machine operations. Drivers do little of it.
//!
//! It runs on the marked graph, since a part is only worth taking apart if nothing else needs it. Each pass goes through
//! the live values once, operands first, and builds a successor for each that it can improve.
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
mod integers;
mod matrices;
mod position;
mod products;
mod scales;
mod sums;

use glsl_ir::{Constant, Flags, FunctionId, Id, Op, SideTable, Type};
use smallvec::SmallVec;

use self::position::Role;
use crate::Transformations;
use crate::build::{Builder, Lanes};
use crate::graph::{Graph, Kind, Uniformity, ValueId};
use crate::mark::Live;
use crate::prepare::Plan;

type Pass = fn(&mut Regrouper<'_, '_>);

const PASSES: [(Transformations, Pass); 7] = [
    (Transformations::INTEGERS, integers::run),
    (Transformations::MATRICES, matrices::run),
    (Transformations::SCALES, scales::run),
    (Transformations::PRODUCTS, products::run),
    (Transformations::SUMS, dots::run),
    (Transformations::SUMS, sums::run),
    (Transformations::PRODUCTS, distribute::run),
];

/// Regroups the graph of `function`, and gives what is live afterwards.
pub(crate) fn regroup(build: &mut Builder<'_>, live: Live, function: FunctionId, plan: &Plan) -> Live {
    if build.pins_code {
        return live;
    }
    build.is_revisiting = true;
    for (id, region) in build.graph.regions.ids().zip(build.graph.regions.items_mut()) {
        region.is_open = id != Graph::NOWHERE;
    }
    let (uses, roles) = (build.graph.count_uses(&live.order), position::slice(build, &live, function));
    let mut regrouper = Regrouper { build, plan, function, live, uses, roles, flags: Flags::empty() };
    for (transformation, pass) in PASSES {
        if regrouper.build.options.allows(transformation) {
            pass(&mut regrouper);
        }
    }
    regrouper.live
}

/// The tables know the values that there were when a pass began.
struct Regrouper<'r, 'a> {
    build: &'r mut Builder<'a>,
    plan: &'r Plan,
    function: FunctionId,
    live: Live,
    uses: SideTable<ValueId, u8>,
    /// Empty if there is no position.
    roles: SideTable<ValueId, Role>,
    /// Those of the value that is being replaced, which new operations get.
    flags: Flags,
}

impl Regrouper<'_, '_> {
    /// Offers each live value to `improve`, with its operands replaced already, and then brings the tables up to date.
    fn replace_each(&mut self, mut improve: impl FnMut(&mut Self, ValueId) -> Option<ValueId>) {
        let mut successors: SideTable<ValueId, Option<ValueId>> = SideTable::default();
        let order = std::mem::take(&mut self.live.order);
        for &id in &order {
            let (first_new, has_new_operand) = (self.build.graph.values.next_id(), self.redirect(id, &successors));
            (self.flags, self.build.region) = (self.build.graph[id].flags, self.build.graph[id].scope);
            self.build.serves_position = self.feeds_position(id);
            if let Some(provenance) = self.build.graph.provenances.get(id) {
                self.build.span = provenance.span;
            }
            let successor = improve(self, id).or_else(|| has_new_operand.then(|| self.gathered_again(id))?);
            if let Some(successor) = successor.filter(|&successor| successor != id) {
                self.inherit(id, successor, first_new);
                successors.grow_like(&self.build.graph.values, None);
                successors[id] = Some(successor);
            }
            // Even what was built in vain may be found again, and then needs a home.
            let home = self.build.graph[id].home;
            self.build.graph.values.items_mut()[first_new.index()..].iter_mut().for_each(|new| new.home = home);
        }
        self.build.serves_position = false;
        if successors.is_empty() {
            self.live.order = order;
            self.live.demand.grow_like(&self.build.graph.values, 0);
            return;
        }
        let successor = |id: ValueId| successors.get(id).copied().flatten().unwrap_or(id);
        let graph = &mut self.build.graph;
        for &phi in &order {
            if let Kind::Phi(_) = graph[phi].kind {
                graph[phi].operands.iter_mut().for_each(|operand| *operand = successor(*operand));
            }
        }
        for step in
            graph.regions.items_mut().iter_mut().flat_map(|region| &mut region.steps).filter(|step| step.is_live)
        {
            step.action.operands_mut().into_iter().for_each(|operand| *operand = successor(*operand));
        }
        self.live = Live::again(graph, self.build.module, self.plan, order.into_iter().map(successor));
        self.uses = graph.count_uses(&self.live.order);
        self.roles = position::slice(self.build, &self.live, self.function);
    }

    /// Gives a value the successors of its operands, and says whether there were any. A phi's come later.
    fn redirect(&mut self, id: ValueId, successors: &SideTable<ValueId, Option<ValueId>>) -> bool {
        let (value, mut is_changed) = (&mut self.build.graph[id], false);
        if successors.is_empty() || matches!(value.kind, Kind::Phi(_)) {
            return false;
        }
        for operand in &mut value.operands {
            if let Some(&Some(successor)) = successors.get(*operand).filter(|&&it| it != Some(id)) {
                (*operand, is_changed) = (successor, true);
            }
        }
        is_changed
    }

    /// A gather takes no lanes from another, which a successor may be.
    fn gathered_again(&mut self, id: ValueId) -> Option<ValueId> {
        let Kind::Gather(indices) = self.build.kind(id) else { return None };
        let sources = self.build.graph[id].operands.clone();
        let lanes: Lanes =
            sources.into_iter().zip(indices).map(|(source, index)| self.build.lane(source, index)).collect();
        Some(self.build.gather(&lanes, self.flags))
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
    fn loose_operation(&self, id: ValueId) -> Option<(Op, &[ValueId])> {
        let value = &self.build.graph[id];
        let Kind::Operation(op) = value.kind else { return None };
        let is_wide = value.ty.is_float() && value.ty.scalar().width() >= 32 && !value.flags.is_relaxed();
        (is_wide && self.build.may_relax(value.flags)).then_some((op, &value.operands))
    }

    /// The same, unless it feeds a position or is a matrix.
    fn free_operation(&self, id: ValueId) -> Option<(Op, &[ValueId])> {
        self.loose_operation(id).filter(|_| !self.feeds_position(id) && self.build.ty(id).has_lanes())
    }

    fn role(&self, id: ValueId) -> Role {
        self.roles.get(id).copied().unwrap_or(Role::Unrelated)
    }

    fn feeds_position(&self, id: ValueId) -> bool {
        self.role(id) != Role::Unrelated
    }

    /// Whether `operand` is computed for `user` alone. To a part of a position, all other users do not count.
    fn is_only_for(&self, operand: ValueId, user: ValueId) -> bool {
        match (self.role(operand), self.role(user)) {
            (Role::Unrelated, Role::Unrelated) => self.uses.get(operand) == Some(&1),
            (Role::Part(1), Role::Part(_)) => true,
            _ => false,
        }
    }

    /// What a simple operation costs on the lanes of `id` that are needed.
    fn width(&self, id: ValueId) -> u32 {
        let needed = self.live.demand.get(id).filter(|&&lanes| lanes != 0 && !self.feeds_position(id));
        self.build.cost_of_lanes(needed.map_or(self.build.ty(id).rows().into(), |lanes| lanes.count_ones()))
    }

    /// For each value, whether it is an inner node of a tree of members: a member that only another uses.
    fn inner_nodes(&self, is_member: fn(&Self, ValueId) -> bool) -> SideTable<ValueId, bool> {
        let mut is_inner = self.build.graph.values.side_table(false);
        for &user in self.live.order.iter().filter(|&&id| is_member(self, id)) {
            for &operand in &self.build.graph[user].operands {
                is_inner[operand] |= self.is_only_for(operand, user) && is_member(self, operand);
            }
        }
        is_inner
    }

    fn apply(&mut self, op: Op, operands: &[ValueId]) -> ValueId {
        let types: SmallVec<[Type; 4]> = operands.iter().map(|&operand| self.build.ty(operand)).collect();
        let ty = op.result_type(&types, None).expect("a regrouped operation has operands that fit");
        self.build.operation(op, operands, ty, self.flags)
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
        (self.build.as_constant(id).is_none(), self.build.frequency(id))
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
