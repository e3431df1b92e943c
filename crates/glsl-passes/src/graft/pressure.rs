//! Register pressure: which values are better computed where the source has them than where they are used.
//!
//! Drivers mostly keep the order that they are given. A sum that waits for its use keeps all its terms in registers.

use super::schedule::Placements;
use crate::graph::{Kind, Uniformity, Value, count_lanes};

/// What one value does to the registers.
#[derive(Clone, Copy, Default)]
pub(super) struct Pressure {
    /// Whether computing it frees more registers than its result takes.
    pub is_eager: bool,
    /// The share of each user in the registers that it keeps busy until then.
    share: u8,
    /// Whether it has no one home, and so does not count.
    is_homeless: bool,
}

impl Pressure {
    /// That of a value which the vectorizer has made of several with different homes.
    pub const HOMELESS: Self = Self { is_eager: false, share: 0, is_homeless: true };

    /// That of a value with so many `uses` of the lanes in `demand`. `placements` have that of its operands.
    #[inline]
    pub fn of(value: &Value, demand: u8, uses: u8, placements: &Placements) -> Self {
        if value.is_place || value.uniformity != Uniformity::Varying {
            return Self::default();
        }
        let lanes = if value.ty.has_lanes() { count_lanes(demand) } else { value.ty.components().min(16) as u8 };
        let (mut held, mut is_eager) = (lanes, false);
        if !value.is_anchored && !matches!(value.kind, Kind::Phi(_)) {
            let mut freed = 0u8;
            for &operand in &value.operands {
                let Self { share, is_homeless: false, .. } = placements[operand].pressure else {
                    return Self::HOMELESS;
                };
                freed = freed.saturating_add(share);
            }
            match value.kind {
                Kind::Operation(_) if uses > 1 => is_eager = freed > lanes,
                Kind::Operation(_) => (held, is_eager) = (freed.min(lanes), freed > lanes),
                _ => held = freed,
            }
        }
        Self { is_eager, share: if uses > 1 { held.div_ceil(uses) } else { held }, is_homeless: false }
    }
}
