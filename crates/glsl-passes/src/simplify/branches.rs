//! `if` and `switch`: pruned when the way is known, and flattened to `csel`s (if-conversion) when that is cheaper.
//!
//! A pruned side is never walked, so its stores reach no merge. That is conditional constant propagation, but unlike
//! SCCP it is pessimistic about loops: what a loop writes is unknown in it. A store that ends both sides is made once,
//! after the `if` (tail merging).

use glsl_ir::edit::ends_in_jump;
use glsl_ir::{Case, ExprId, Flags, Hint, Op, Stmt, Type};
use smallvec::SmallVec;

use super::memory::Fact;
use super::merge::{Destination, Edge, Join, Row};
use super::state::Changes;
use super::targets::{JumpKind, TargetKind};
use super::{Flow, Simplifier, Walked};
use crate::Transformations;
use crate::graph::{Action, Kind, RegionId, Step, SwitchCase, ValueId, Values};

/// One side of an `if`.
struct Side {
    region: RegionId,
    /// The edge from its end, unless it jumps away.
    end: Option<Edge>,
    /// The store that is the last thing it does.
    last_store: Option<Fact>,
}

impl Simplifier<'_> {
    /// Whether a condition is known to be true or false here.
    pub(super) fn truth(&self, condition: ValueId) -> Option<bool> {
        if !self.build.options.allows(Transformations::PRUNE) {
            return None;
        }
        match self.build.kind(condition) {
            Kind::Constant(_) => Some(self.build.as_constant(condition)?.bits[0] != 0),
            Kind::Undefined => Some(false),
            _ => {
                let (plain, is_negated) = self.without_not(condition);
                self.walk.conditions.iter().rfind(|(known, _)| *known == plain).map(|&(_, truth)| truth != is_negated)
            }
        }
    }

    /// The constant that an enclosing `if` has found an integer to equal.
    #[inline(never)]
    pub(super) fn known_equal(&self, id: ValueId) -> Option<ValueId> {
        let mut equations = self.walk.conditions.iter().filter_map(|&(test, truth)| self.equation(test, truth));
        equations.find(|&(subject, _)| subject == id).map(|(_, constant)| constant)
    }

    /// The integer and the constant that are equal where `condition` has this `truth`.
    fn equation(&self, condition: ValueId, truth: bool) -> Option<(ValueId, ValueId)> {
        let test = &self.build.graph[condition];
        let &[id, constant] = &test.operands[..] else { return None };
        let subject = &self.build.graph[id];
        let holds = test.kind == Kind::Operation(if truth { Op::Equal } else { Op::NotEqual })
            && self.build.is_constant(constant)
            && subject.ty.is_scalar()
            && subject.ty.is_integer()
            // A relaxed comparison may see only the low bits.
            && !subject.flags.is_relaxed();
        (holds && self.build.options.allows(Transformations::PRUNE)).then_some((id, constant))
    }

    fn without_not(&self, condition: ValueId) -> (ValueId, bool) {
        let value = &self.build.graph[condition];
        if value.kind == Kind::Operation(Op::Not) { (value.operands[0], true) } else { (condition, false) }
    }

    pub(super) fn branch(
        &mut self,
        condition: ExprId,
        then: &[Stmt],
        otherwise: &[Stmt],
        hint: Option<Hint>,
    ) -> Walked {
        let condition = self.expr(condition);
        if let Some(truth) = self.truth(condition) {
            return self.nested(if truth { then } else { otherwise });
        }
        // A side that jumps away comes first.
        let (condition, then, otherwise) = if ends_in_jump(otherwise) && !ends_in_jump(then) {
            (self.build.not(condition), otherwise, then)
        } else {
            (condition, then, otherwise)
        };
        let first_value = self.build.graph.values.next_id();
        let first = self.side(condition, None, then)?;
        if first.end.is_none() {
            // The other side is all that goes on, so it needs no region and its values no phis.
            self.push_if(condition, first.region, None, hint);
            return self.nested(otherwise);
        }
        let second = self.side(condition, Some(first.region), otherwise)?;
        self.join_sides(condition, [first, second], first_value, hint)
    }

    /// Walks the side where `condition` is true, or given that side's region the other.
    fn side(&mut self, condition: ValueId, first: Option<RegionId>, block: &[Stmt]) -> Walked<Side> {
        let (span, checkpoint) = (self.build.span, self.walk.state.checkpoint());
        let region = self.build.open_region();
        let shares = self.build.options.allows(Transformations::SHARE);
        self.build.graph[region].twin = first.filter(|_| shares);
        let (plain, is_negated) = self.without_not(condition);
        let condition_holds = first.is_none();
        self.assume(plain, condition_holds != is_negated);
        let flow = self.nested(block)?;
        self.build.span = span;
        let last_store = self.last_store().filter(|_| shares);
        let end = if flow == Flow::Continues { Some(self.edge(checkpoint, self.depth)?) } else { None };
        self.walk.conditions.pop();
        self.build.close_region();
        self.walk.state.undo(checkpoint);
        Ok(Side { region, end, last_store })
    }

    #[inline(never)]
    fn assume(&mut self, condition: ValueId, truth: bool) {
        self.walk.conditions.push((condition, truth));
        if let Some((subject, _)) = self.equation(condition, truth) {
            self.build.graph[subject].is_equated = true;
        }
    }

    #[inline(never)]
    fn push_if(&mut self, condition: ValueId, then: RegionId, otherwise: Option<RegionId>, hint: Option<Hint>) {
        self.build.step(Action::If { condition, then, otherwise, hint });
    }

    #[inline(never)]
    fn join_sides(&mut self, condition: ValueId, sides: [Side; 2], first_value: ValueId, hint: Option<Hint>) -> Walked {
        let [then, otherwise] = [sides[0].region, sides[1].region];
        let store = self.take_common_store(&sides);
        let edges: SmallVec<[Edge; 2]> = sides.into_iter().filter_map(|side| side.end).collect();
        let mut rows = self.rows(&edges)?;
        rows.extend(store);
        let is_idle = |edge: &Edge| {
            let steps = &self.build.graph[edge.site.region].steps[..edge.site.step as usize];
            steps.iter().all(|step| matches!(step.action, Action::Nothing))
        };
        let has_no_effect = edges.iter().all(is_idle);
        match &edges[..] {
            [_, _] if self.leaves_unset_in_a_variant(condition, &rows) => {
                self.push_if(condition, then, Some(otherwise), hint);
                self.merge_keeping_unset(&edges, &rows);
            }
            [_, _] if has_no_effect && self.should_flatten(condition, &rows, first_value, hint) => {
                let is_shared = rows.iter().filter(|(_, values)| values[0] != values[1]).count() > 1;
                self.join_rows(&rows, if is_shared { Join::SelectAmongOthers } else { Join::Select }(condition));
            }
            // The second side does nothing at all.
            [_, second] if rows.is_empty() && second.site.step == 0 => self.guard(condition, then, hint),
            _ => {
                self.push_if(condition, then, Some(otherwise), hint);
                self.merge_rows(&edges, &rows);
            }
        }
        Ok(Flow::Continues)
    }

    /// If both sides end by storing to the same place, takes those stores out to be made as one after the `if`.
    fn take_common_store(&mut self, sides: &[Side; 2]) -> Option<Row> {
        let (first, second) = sides[0].last_store.zip(sides[1].last_store)?;
        let graph = &mut self.build.graph;
        // A device may be able to store narrow numbers, and have to widen them to choose between them.
        let ty = graph[first.location.place].ty;
        let is_choosable = ty.has_lanes() && !matches!(ty.scalar().width(), 8 | 16);
        (first.location.place == second.location.place && graph.is_visible(first.location.place) && is_choosable).then(
            || {
                (graph[first.since].action, graph[second.since].action) = (Action::Nothing, Action::Nothing);
                (Destination::Place(first.location.place), Values::from_slice(&[first.value, second.value]))
            },
        )
    }

    /// An `if` with no `else` that changes no value. `if (a) if (b) discard;` becomes `if (a && b) discard;`.
    fn guard(&mut self, mut condition: ValueId, mut then: RegionId, hint: Option<Hint>) {
        let graph = &self.build.graph;
        if let [only, _copies] = &graph[then].steps[..]
            && let Action::If { condition: inner, then: body, otherwise: None, hint: None } = only.action
            && let [Step { action: Action::Discard, .. }] = graph[body].steps[..]
            && graph.is_visible(inner)
            && hint.is_none()
            && self.build.options.allows(Transformations::SELECT)
        {
            self.build.graph[then].steps.clear();
            self.build.graph[body].steps.clear();
            condition = self.build.operation(Op::And, &[condition, inner], Type::BOOL, Flags::empty());
            then = self.build.open_region();
            self.build.step(Action::Discard);
            self.build.close_region();
        }
        self.push_if(condition, then, None, hint);
    }

    #[inline(never)]
    pub(super) fn switch(&mut self, selector: ExprId, cases: &[Case], hint: Option<Hint>) -> Walked {
        let selector = self.expr(selector);
        let known = self.build.as_constant(selector).filter(|_| self.build.options.allows(Transformations::PRUNE));
        if let Some(label) = known.map(|constant| constant.bits[0]) {
            let entry = cases.iter().position(|case| case.labels.contains(&label));
            let entry = entry.or_else(|| cases.iter().position(|case| case.is_default)).unwrap_or(cases.len());
            if let Some(flow) = self.on_trial(TargetKind::Switch, |this| this.fall_through(&cases[entry..]))? {
                return Ok(flow);
            }
        }
        self.keep_switch(selector, cases, hint)
    }

    fn fall_through(&mut self, cases: &[Case]) -> Walked {
        for case in cases {
            if self.nested(&case.body)? == Flow::Jumped {
                return Ok(if self.take_certain_jump().is_some() { Flow::Continues } else { Flow::Jumped });
            }
        }
        Ok(Flow::Continues)
    }

    fn keep_switch(&mut self, selector: ValueId, cases: &[Case], hint: Option<Hint>) -> Walked {
        let (span, dispatch) = (self.build.span, self.build.step(Action::edge()));
        let from_dispatch = || Edge { site: dispatch, changes: Changes::new() };
        let start = self.walk.state.checkpoint();
        let first_jump = self.enter_target(TargetKind::Switch, start);
        let (mut kept, mut falling) = (Vec::with_capacity(cases.len()), None);
        for case in cases {
            let checkpoint = self.walk.state.checkpoint();
            let region = self.build.open_region();
            if let Some(edge) = falling.take() {
                self.merge(&[from_dispatch(), edge])?;
            }
            if self.nested(&case.body)? == Flow::Continues {
                falling = Some(self.edge(checkpoint, self.depth)?);
            }
            self.build.close_region();
            self.walk.state.undo(checkpoint);
            kept.push(SwitchCase { labels: case.labels.clone(), is_default: case.is_default, region });
        }
        self.walk.state.undo(start);
        let mut exits = self.take_jumps(first_jump, JumpKind::Break);
        self.walk.targets.pop();
        exits.edges.extend(falling);
        exits.edges.extend((!cases.iter().any(|case| case.is_default)).then(from_dispatch));
        self.build.span = span;
        self.build.step(Action::Switch { selector, cases: kept, jumps: exits.sites, hint });
        self.merge(&exits.edges)?;
        Ok(if exits.edges.is_empty() { Flow::Jumped } else { Flow::Continues })
    }
}
