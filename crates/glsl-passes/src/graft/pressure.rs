//! Register pressure: which values are better computed where the source has them than where they are used.
//!
//! Drivers mostly keep the order that they are given. A sum that waits for its use keeps all its terms in registers.

use glsl_ir::SideTable;

use crate::graph::{Graph, Kind, Uniformity, ValueId};
use crate::mark::Demand;

/// For each live value, whether computing it frees more registers than its result takes. The values from
/// `first_vectorized` on stand for several with different homes, so neither they nor their users count.
pub(super) fn find_eager(
    graph: &Graph,
    demand: &Demand,
    order: &[ValueId],
    first_vectorized: ValueId,
) -> SideTable<ValueId, bool> {
    let uses = graph.count_uses(order);
    let mut is_eager = graph.values.side_table(false);
    // The registers that each value keeps busy until a user runs, or `None` if it has no one home.
    let mut held = graph.values.side_table(Some(0u8));
    for &id in order {
        let value = &graph[id];
        let lanes =
            if value.ty.has_lanes() { demand[id].count_ones() as u8 } else { value.ty.components().min(16) as u8 };
        let share = |operand: ValueId| Some(held[operand]?.div_ceil(uses[operand].max(1)));
        let freed = value.operands.iter().try_fold(0u8, |all, &operand| Some(all.saturating_add(share(operand)?)));
        held[id] = match value.kind {
            _ if id >= first_vectorized => None,
            _ if value.is_place || value.uniformity != Uniformity::Varying => Some(0),
            Kind::Phi(_) => Some(lanes),
            _ if value.is_anchored => Some(lanes),
            Kind::Operation(_) => {
                is_eager[id] = freed.is_some_and(|freed| freed > lanes);
                freed.map(|freed| if uses[id] > 1 { lanes } else { freed.min(lanes) })
            }
            _ => freed,
        };
    }
    is_eager
}
