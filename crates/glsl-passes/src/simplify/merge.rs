//! Where paths meet: each variable that differs between them gets a phi, or a `csel`.

use glsl_ir::{Flags, Op, VarId};
use smallvec::{SmallVec, smallvec};

use super::state::{Changes, Checkpoint};
use super::{Simplifier, Walked};
use crate::build::{Lane, Motion};
use crate::graph::{Action, Kind, Merge, MergeId, Site, Uniformity, ValueId, Values, values_of};

/// A way into a merge.
pub(super) struct Edge {
    /// Its [`Action::Copies`].
    pub site: Site,
    pub changes: Changes,
}

/// How values that differ are joined.
#[derive(Clone, Copy)]
pub(super) enum Join {
    Phi(MergeId),
    /// The first of two if this is true.
    Select(ValueId),
    /// The same, where the condition chooses for several variables.
    SelectAmongOthers(ValueId),
}

/// What takes a joined value.
pub(super) enum Destination {
    Variable(VarId),
    Place(ValueId),
}

/// A destination, and its value on each edge.
pub(super) type Row = (Destination, Values);

impl Simplifier<'_> {
    /// An edge from here to a merge at `depth`, before which the state was at `checkpoint`.
    pub(super) fn edge(&mut self, checkpoint: Checkpoint, depth: u16) -> Walked<Edge> {
        self.spend(self.walk.state.logged_since(checkpoint))?;
        let changes = self.walk.state.changes(checkpoint, depth);
        Ok(Edge { site: self.build.step(Action::edge()), changes })
    }

    /// Goes on from all of `edges`. The state is that from before their changes.
    pub(super) fn merge(&mut self, edges: &[Edge]) -> Walked<()> {
        let rows = self.rows(edges)?;
        self.merge_rows(edges, &rows);
        Ok(())
    }

    pub(super) fn merge_rows(&mut self, edges: &[Edge], rows: &[Row]) {
        if !rows.is_empty() {
            let join = self.phis_of(edges);
            self.join_rows(rows, join);
        }
    }

    /// Whether a specialization constant decides if a variable is set. The pipelines that leave it unset should not
    /// compute it, as they would if the one value that it can have stood for both.
    pub(super) fn leaves_unset_in_a_variant(&self, condition: ValueId, rows: &[Row]) -> bool {
        self.build.graph[condition].uniformity == Uniformity::Specialized
            && !self.build.counts_vectors()
            && rows.iter().any(|row| self.half_set_variable(row).is_some())
    }

    /// Like [`merge_rows`](Self::merge_rows), but a variable that only some edges set gets a phi too.
    pub(super) fn merge_keeping_unset(&mut self, edges: &[Edge], rows: &[Row]) {
        let join = self.phis_of(edges);
        for row in rows {
            if let Some(variable) = self.half_set_variable(row) {
                let phi = self.join_whole(&row.1, self.module[variable].decorations.flags.precision(), join);
                self.write_variable(variable, phi);
            } else {
                self.join_rows(std::slice::from_ref(row), join);
            }
        }
    }

    /// The variable of a row, if it is a scalar or a vector that is computed for one edge and unset on another.
    fn half_set_variable(&self, (destination, values): &Row) -> Option<VarId> {
        let Destination::Variable(variable) = *destination else { return None };
        let is_unset = |&value: &ValueId| self.build.kind(value) == Kind::Undefined;
        let is_computed = |&value: &ValueId| !self.build.is_precomputed(value);
        (self.module[variable].ty.has_lanes() && values.iter().any(is_unset) && values.iter().any(is_computed))
            .then_some(variable)
    }

    fn phis_of(&mut self, edges: &[Edge]) -> Join {
        Join::Phi(self.build.graph.merges.add(Merge { edges: edges.iter().map(|edge| edge.site).collect() }))
    }

    pub(super) fn rows(&mut self, edges: &[Edge]) -> Walked<Vec<Row>> {
        if edges.iter().all(|edge| edge.changes.is_empty()) {
            return Ok(Vec::new());
        }
        let mut changes = SmallVec::<[(VarId, usize, ValueId); 16]>::new();
        for (at, edge) in edges.iter().enumerate() {
            edge.changes.iter().for_each(|&(variable, value)| changes.push((variable, at, value)));
        }
        changes.sort_unstable();
        let mut rows = Vec::new();
        for group in changes.chunk_by(|one, other| one.0 == other.0) {
            self.spend(edges.len())?;
            let mut values: Values = smallvec![self.variable(group[0].0); edges.len()];
            group.iter().for_each(|&(_, at, value)| values[at] = value);
            rows.push((Destination::Variable(group[0].0), values));
        }
        Ok(rows)
    }

    pub(super) fn join_rows(&mut self, rows: &[Row], join: Join) {
        for (destination, values) in rows {
            match *destination {
                Destination::Variable(variable) => {
                    let joined = self.join(values, self.module[variable].decorations.flags.precision(), join);
                    self.write_variable(variable, joined);
                }
                Destination::Place(place) => {
                    let joined = self.join(values, self.build.graph[place].flags.precision(), join);
                    self.store(place, None, joined);
                }
            }
        }
    }

    /// The value that is each of `values` on its edge.
    fn join(&mut self, values: &[ValueId], precision: Flags, join: Join) -> ValueId {
        let mut values = values_of(values);
        values.iter_mut().for_each(|value| *value = self.without_idle_phi(*value));
        if let Some(only) = self.only_value(values.iter().copied()) {
            return only;
        }
        let ty = self.build.ty(values[0]);
        let is_taken_apart = |&value: &ValueId| self.build.kind(value) == Kind::Compose;
        let splits = match join {
            Join::Select(_) | Join::SelectAmongOthers(_) => !ty.has_lanes(),
            Join::Phi(_) => ty.is_aggregate() && (values.iter().any(is_taken_apart) || self.is_block(ty)),
        };
        if splits {
            let members = self.module.types.members(ty);
            let parts: Values = (0..self.module.types.part_count(ty).expect("what has an open length stays in memory"))
                .map(|index| {
                    let parts: Values = values.iter().map(|&value| self.build.part(value, index)).collect();
                    let member = members.get(index as usize);
                    self.join(&parts, member.map_or(precision, |member| member.decorations.flags.precision()), join)
                })
                .collect();
            return self.build.compose(ty, &parts, precision);
        }
        self.join_some_lanes(&values, precision, join).unwrap_or_else(|| self.join_whole(&values, precision, join))
    }

    fn without_idle_phi(&self, value: ValueId) -> ValueId {
        let known = &self.build.graph[value];
        if known.kind == Kind::Copy && !known.flags.contains(Flags::NONUNIFORM) { known.operands[0] } else { value }
    }

    /// The value that will do for all of `values`, of which an undefined one can be anything.
    pub(super) fn only_value(&self, values: impl Iterator<Item = ValueId> + Clone) -> Option<ValueId> {
        let mut defined = values.clone().filter(|&value| self.build.kind(value) != Kind::Undefined);
        let Some(first) = defined.next() else { return values.into_iter().next() };
        (defined.all(|value| value == first) && self.build.graph.is_visible(first)).then_some(first)
    }

    /// Like [`only_value`](Self::only_value), for lanes.
    fn only_lane(&self, lanes: &[Lane]) -> Option<Lane> {
        let source = self.only_value(lanes.iter().map(|lane| lane.source))?;
        let mut of_source = lanes.iter().filter(|lane| lane.source == source);
        let first = *of_source.next()?;
        of_source.all(|&lane| lane == first).then_some(first)
    }

    /// Joins only the lanes that differ, if the vectors would have to be put together anyway.
    fn join_some_lanes(&mut self, values: &[ValueId], precision: Flags, join: Join) -> Option<ValueId> {
        let is_loose =
            |&value: &ValueId| matches!(self.build.kind(value), Kind::Gather(_) | Kind::Constant(_) | Kind::Undefined);
        let ty = self.build.ty(values[0]);
        if !ty.is_vector() || !values.iter().all(is_loose) {
            return None;
        }
        let mut common = SmallVec::<[Lane; 4]>::new();
        let mut differing = SmallVec::<[u8; 4]>::new();
        for index in 0..ty.rows() {
            let lanes: SmallVec<[Lane; 4]> = values.iter().map(|&value| self.build.lane(value, index)).collect();
            match self.only_lane(&lanes) {
                Some(same) => common.push(same),
                None => {
                    differing.push(index);
                    common.push(lanes[0]); // Holds the place of the joined lane.
                }
            }
        }
        if differing.len() == common.len() {
            return None;
        }
        if !differing.is_empty() {
            let narrow: Values = values.iter().map(|&value| self.build.swizzle(value, &differing)).collect();
            let joined = self.join_whole(&narrow, precision, join);
            for (at, &index) in (0..).zip(&differing) {
                common[usize::from(index)] = self.build.lane(joined, at);
            }
        }
        Some(self.build.gather(&common, precision))
    }

    fn join_whole(&mut self, values: &[ValueId], precision: Flags, join: Join) -> ValueId {
        let ty = self.build.ty(values[0]);
        match join {
            // A `min` or `max` saves nothing while others need its comparison, and hides the choice from a driver.
            Join::SelectAmongOthers(condition) if self.is_comparison_of(condition, values) => {
                let operands = [condition, values[0], values[1]];
                self.build.numbered(Kind::Operation(Op::Csel), &operands, ty, precision, Motion::Free)
            }
            Join::Select(condition) | Join::SelectAmongOthers(condition) => {
                self.select(condition, [values[0], values[1]], precision)
            }
            Join::Phi(merge) => {
                let phi = self.build.unique(Kind::Phi(merge), values, ty, precision, Motion::Guarded);
                for (at, &value) in values.iter().enumerate() {
                    self.copy_on_edge(self.build.graph[merge].edges[at], phi, value);
                }
                phi
            }
        }
    }

    fn is_comparison_of(&self, condition: ValueId, values: &[ValueId]) -> bool {
        let test = &self.build.graph[condition];
        test.kind == Kind::Operation(Op::Less) && values.iter().all(|value| test.operands.contains(value))
    }

    pub(super) fn copy_on_edge(&mut self, edge: Site, phi: ValueId, value: ValueId) {
        if self.build.kind(value) != Kind::Undefined {
            let Action::Copies(copies) = &mut self.build.graph[edge].action else { unreachable!("an edge copies") };
            copies.push((phi, value));
        }
    }
}
