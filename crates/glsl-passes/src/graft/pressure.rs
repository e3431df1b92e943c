//! Register pressure: which values are better computed where the source has them than where they are used.
//!
//! Drivers mostly keep the order that they are given. A sum that waits for its use keeps all its terms in registers.

use glsl_ir::SideTable;

use crate::graph::{Graph, Kind, Uniformity, ValueId, count_lanes};
use crate::mark::Live;

#[derive(Default)]
pub(super) struct Pressure {
    /// For each live value, whether computing it frees more registers than its result takes.
    pub is_eager: SideTable<ValueId, bool>,
    /// The share of each user in the registers that a value keeps busy until then, or `None` if it has no one home.
    shares: SideTable<ValueId, Option<u8>>,
}

impl Pressure {
    /// Says whether any value is eager. The values from `first_vectorized` on stand for several with different homes,
    /// so neither they nor their users count.
    pub fn find_eager(&mut self, graph: &Graph, live: &Live, first_vectorized: ValueId) -> bool {
        let (Self { is_eager, shares }, mut has_eager) = (self, false);
        graph.refill(is_eager, false);
        graph.refill(shares, Some(0));
        for &id in &live.order {
            let value = &graph[id];
            if id >= first_vectorized {
                shares[id] = None;
                continue;
            }
            if value.is_place || value.uniformity != Uniformity::Varying {
                continue;
            }
            let uses = live.uses[id];
            let lanes =
                if value.ty.has_lanes() { count_lanes(live.demand[id]) } else { value.ty.components().min(16) as u8 };
            let held = if value.is_anchored || matches!(value.kind, Kind::Phi(_)) {
                Some(lanes)
            } else {
                let freed = value.operands.iter().try_fold(0u8, |all, &it| Some(all.saturating_add(shares[it]?)));
                match (value.kind, freed) {
                    (Kind::Operation(_), Some(freed)) => {
                        is_eager[id] = freed > lanes;
                        has_eager |= freed > lanes;
                        Some(if uses > 1 { lanes } else { freed.min(lanes) })
                    }
                    _ => freed,
                }
            };
            shares[id] = held.map(|held| held.div_ceil(uses.max(1)));
        }
        has_eager
    }
}
