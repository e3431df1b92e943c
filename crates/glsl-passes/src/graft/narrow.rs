//! Chooses the vector operations that will compute only the lanes that are needed.
//!
//! Picking lanes costs an instruction, so an operation is narrowed only if its operands can follow for free and its
//! users pick lanes anyway.

use glsl_ir::ops::Properties;

use super::gather::is_mere_alias;
use super::schedule::Placements;
use crate::graph::{Graph, Kind, ValueId, count_lanes};
use crate::mark::Demand;

/// Whether a value can drop its unneeded lanes at no cost. `placements` say so of its operands.
#[inline(never)]
pub(super) fn is_narrowable(graph: &Graph, id: ValueId, demand: &Demand, placements: &Placements) -> bool {
    let (value, lanes) = (&graph[id], demand[id]);
    let follows = |&operand: &ValueId| {
        let known = &graph[operand];
        // A single lane of a uniform is loaded as cheaply as all of them.
        let loads_one_lane = matches!(known.kind, Kind::Part(_)) && count_lanes(lanes) == 1;
        known.ty.is_scalar()
            || matches!(known.kind, Kind::Constant(_))
            || demand[operand] == lanes && (placements[operand].is_narrowable || loads_one_lane)
    };
    match value.kind {
        Kind::Gather(_) => !is_mere_alias(graph, id, lanes),
        Kind::Operation(op) => op.has(Properties::LANEWISE) && value.operands.iter().all(follows),
        _ => false,
    }
}
