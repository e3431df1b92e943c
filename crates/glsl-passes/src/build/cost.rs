//! The cost model: what a value takes on a GPU, by the `cost` column of the operation table.

use glsl_ir::ops::Properties;
use glsl_ir::{Op, Type};

use super::Builder;
use crate::Level;
use crate::few::Few;
use crate::graph::{Graph, Kind, Uniformity, ValueId};

/// A texture lookup or an intrinsic, which no rewrite trades for arithmetic.
const OPAQUE_COST: u32 = 16;
/// A loop is taken to go round 4 times, up to this depth.
const MAX_WEIGHED_LOOPS: u16 = 4;

/// The scalar machine operations of a value itself. Moving lanes and parts about takes none.
#[inline]
pub(super) fn in_scalars(graph: &Graph, id: ValueId) -> u32 {
    let value = &graph[id];
    match value.kind {
        Kind::Operation(op) => {
            // A driver multiplies by the reciprocal of a constant.
            let by_constant =
                matches!(op, Op::Div | Op::Rem) && matches!(graph[value.operands[1]].kind, Kind::Constant(_));
            let op = if by_constant { Op::Mul } else { op };
            // No operand is then larger than the result.
            if op.has(Properties::LANEWISE) && value.ty.is_numeric() {
                return u32::from(op.row().cost) * value.ty.components() as u32;
            }
            op.cost(&Few::map(&value.operands, |operand| graph[operand].ty), value.ty)
        }
        Kind::Texture(..) | Kind::Intrinsic(_) => OPAQUE_COST,
        _ => 0,
    }
}

impl Builder<'_> {
    /// Whether an instruction counts as one however many lanes it has: on a target of vectors, and for size.
    pub fn counts_vectors(&self) -> bool {
        self.options.counts_vectors || self.options.level == Level::Size && !self.serves_position
    }

    /// What one simple operation on this many lanes costs.
    pub fn cost_of_lanes(&self, lanes: u32) -> u32 {
        if self.counts_vectors() { 1 } else { lanes }
    }

    /// What `op` of such operands costs.
    pub fn cost_of_operation(&self, op: Op, operands: &[Type], result: Type) -> u32 {
        if self.counts_vectors() { 1 } else { op.cost(operands, result) }
    }

    /// What computing a value costs, once its operands are there.
    pub fn cost_of(&self, id: ValueId) -> u32 {
        match self.kind(id) {
            _ if self.is_precomputed(id) => 0,
            _ if !self.counts_vectors() => in_scalars(&self.graph, id),
            Kind::Undefined | Kind::Constant(_) | Kind::Variable(_) | Kind::Place(_) | Kind::Copy => 0,
            _ => 1,
        }
    }

    /// Whether no invocation computes it: it is folded, or left to a preshader.
    pub fn is_precomputed(&self, id: ValueId) -> bool {
        let most = if self.options.hoists_uniforms { Uniformity::Uniform } else { Uniformity::Specialized };
        self.graph[id].uniformity <= most
    }

    /// About how often an invocation computes a value, once it is hoisted out of the loops that do not change it.
    pub fn frequency(&self, id: ValueId) -> u32 {
        let loops = self.graph[self.graph[id].scope].loop_depth.min(MAX_WEIGHED_LOOPS);
        u32::from(!self.is_precomputed(id)) << (2 * loops)
    }
}
