//! Chooses the vector operations that will compute only the lanes that are needed.
//!
//! Picking lanes costs an instruction, so an operation is narrowed only if its operands can follow for free and its
//! users pick lanes anyway.

use glsl_ir::SideTable;
use glsl_ir::ops::Properties;

use super::gather::is_mere_alias;
use crate::graph::{Graph, Kind, ValueId, count_lanes};
use crate::mark::Live;

/// Finds for each live value whether it can drop its unneeded lanes at no cost.
pub(super) fn find_narrowable(
    graph: &Graph,
    Live { demand, order, .. }: &Live,
    narrowable: &mut SideTable<ValueId, bool>,
) {
    graph.refill(narrowable, false);
    for &id in order {
        let (value, lanes) = (&graph[id], demand[id]);
        if lanes == graph[id].all_lanes {
            continue;
        }
        let follows = |&operand: &ValueId| {
            let known = &graph[operand];
            // A single lane of a uniform is loaded as cheaply as all of them.
            let loads_one_lane = matches!(known.kind, Kind::Part(_)) && count_lanes(lanes) == 1;
            known.ty.is_scalar()
                || matches!(known.kind, Kind::Constant(_))
                || demand[operand] == lanes && (narrowable[operand] || loads_one_lane)
        };
        narrowable[id] = match value.kind {
            Kind::Gather(_) => !is_mere_alias(graph, id, lanes),
            Kind::Operation(op) => op.has(Properties::LANEWISE) && value.operands.iter().all(follows),
            _ => false,
        };
    }
}
