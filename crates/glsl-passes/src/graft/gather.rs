//! Turns a gather into the fewest pieces: nothing, a swizzle, or a construction of swizzles and constants.

use glsl_ir::{Constant, ExprId, Swizzle};
use smallvec::SmallVec;

use super::Grafter;
use crate::build::{Lane, Lanes};
use crate::graph::{Graph, Kind, ValueId};
use crate::mark::all_lanes;

/// The lanes of `kept` of a gather. One that is undefined or not in `needed` is filled in so as to cost nothing.
pub(super) fn filled_lanes(graph: &Graph, id: ValueId, needed: u8, kept: u8) -> Lanes {
    let value = &graph[id];
    let Kind::Gather(indices) = value.kind else { unreachable!("only a gather has lanes to fill") };
    let lane = |at: usize| Lane { source: value.operands[at], index: indices[at] };
    let matters = |at: usize| needed >> at & 1 != 0 && graph[value.operands[at]].kind != Kind::Undefined;
    let positions = || (0..value.operands.len()).filter(|at| kept >> at & 1 != 0);
    let first_needed = needed.trailing_zeros() as usize;
    let mut previous = lane(positions().find(|&at| matters(at)).unwrap_or(first_needed));
    let mut lanes = Lanes::new();
    for at in positions() {
        if matters(at) {
            previous = lane(at);
        } else if kept.count_ones() <= graph[previous.source].ty.rows().into() {
            previous.index = lanes.len() as u8;
        }
        lanes.push(previous);
    }
    lanes
}

/// Whether the needed lanes of a gather are just those of another vector of its size.
pub(super) fn is_mere_alias(graph: &Graph, id: ValueId, needed: u8) -> bool {
    let lanes = filled_lanes(graph, id, needed, all_lanes(graph, id));
    let source = lanes[0].source;
    graph[source].ty == graph[id].ty && (0..).zip(lanes).all(|(index, lane)| lane == Lane { source, index })
}

/// The stretches of lanes that come from one source.
pub(super) fn runs(lanes: &[Lane]) -> impl Iterator<Item = &[Lane]> {
    lanes.chunk_by(|one, other| one.source == other.source)
}

impl Grafter<'_> {
    pub(super) fn gather(&mut self, id: ValueId) -> ExprId {
        let lanes = filled_lanes(self.graph, id, self.demand[id], self.schedule[id].kept);
        let mut pieces = SmallVec::<[ExprId; 4]>::new();
        for run in runs(&lanes) {
            let mut piece = self.pick_lanes(run[0].source, run.iter().map(|lane| lane.index));
            let before = pieces.last().and_then(|&last| self.module.as_constant(last));
            if let Some((before, this)) = before.zip(self.module.as_constant(piece)) {
                let joined = Constant::join(this.ty.with_size(before.ty.rows() + this.ty.rows()), [before, this]);
                piece = self.module.constant(joined);
                pieces.pop();
            }
            pieces.push(piece);
        }
        let value = &self.graph[id];
        self.module.construct_within(value.ty.with_size(lanes.len() as u8), &pieces, value.flags)
    }

    /// Lanes of a value that may have been narrowed. Any lane will do for one that it has dropped.
    pub(super) fn pick_lanes(&mut self, value: ValueId, lanes: impl Iterator<Item = u8>) -> ExprId {
        let kept = self.schedule[value].kept;
        let position = |lane: u8| ((kept & ((1 << lane) - 1)).count_ones() as u8).min(kept.count_ones() as u8 - 1);
        let expr = self.expr(value);
        self.module.swizzle(expr, Swizzle::new(lanes.map(position)))
    }
}
