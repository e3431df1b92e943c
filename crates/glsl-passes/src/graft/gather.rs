//! Turns a gather into the fewest pieces: nothing, a swizzle, or a construction of swizzles and constants.

use glsl_ir::{Constant, ExprId, Swizzle, WriteMask};
use smallvec::SmallVec;

use super::Grafter;
use crate::build::{Lane, Lanes};
use crate::few::Few;
use crate::graph::{Graph, Kind, ValueId, count_lanes};

/// The lanes of `kept` of a gather. One that is undefined or not in `needed` is filled in so as to cost nothing.
pub(super) fn filled_lanes(graph: &Graph, id: ValueId, needed: u8, kept: u8) -> Lanes {
    let value = &graph[id];
    let Kind::Gather(indices) = value.kind else { unreachable!("only a gather has lanes to fill") };
    let lane = |at: usize| Lane { source: value.operands[at], index: indices[at] };
    let matters = |at: usize| needed >> at & 1 != 0 && graph[value.operands[at]].kind != Kind::Undefined;
    if kept == value.all_lanes && (0..value.operands.len()).all(matters) {
        return Few::from_fn(value.operands.len() as u8, |at| lane(at.into()));
    }
    let positions = Swizzle::new(WriteMask(kept).lanes());
    let first_needed = needed.trailing_zeros() as usize;
    let mut previous = lane(positions.iter().map(|&at| at.into()).find(|&at| matters(at)).unwrap_or(first_needed));
    Few::from_fn(count_lanes(kept), |index| {
        let at = positions[usize::from(index)].into();
        if matters(at) {
            previous = lane(at);
        } else if count_lanes(kept) <= graph[previous.source].ty.rows() {
            previous.index = index;
        }
        previous
    })
}

/// Whether the needed lanes of a gather are just those of another vector of its size.
pub(super) fn is_mere_alias(graph: &Graph, id: ValueId, needed: u8) -> bool {
    let lanes = filled_lanes(graph, id, needed, graph[id].all_lanes);
    let source = lanes[0].source;
    graph[source].ty == graph[id].ty && (0..).zip(lanes.iter()).all(|(index, &lane)| lane == Lane { source, index })
}

/// The stretches of lanes that come from one source.
pub(super) fn runs(lanes: &[Lane]) -> impl Iterator<Item = &[Lane]> {
    lanes.chunk_by(|one, other| one.source == other.source)
}

impl Grafter<'_> {
    pub(super) fn gather(&mut self, id: ValueId) -> ExprId {
        let lanes = filled_lanes(self.graph, id, self.demand[id], self.schedule[id].kept);
        // Most are swizzles.
        if lanes.iter().all(|lane| lane.source == lanes[0].source) {
            return self.pick_lanes(lanes[0].source, lanes.iter().map(|lane| lane.index));
        }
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
        let position = |lane: u8| count_lanes(kept & ((1 << lane) - 1)).min(count_lanes(kept) - 1);
        let expr = self.expr(value);
        self.module.swizzle(expr, Swizzle::new(lanes.map(position)))
    }
}
