//! Derivatives: the differences between the four invocations of a quad.
//!
//! GLSL leaves them undefined where not all four run. Shaders rely on a little more, which GPUs give: a neighbour that
//! skips a branch still has what it computed ahead of it. So an operand that only names variables is defined there.

use smallvec::SmallVec;

use super::evaluate::Cells;
use super::group::QUAD;
use super::{Cause, Cell, Machine, Ran};
use crate::{Component, ExprId, ExprKind, Op, Scalar};

/// The bit of a fragment's place in its quad that differs along each axis.
const X: usize = 1;
const Y: usize = 2;

/// A value in each fragment of a quad.
type Quad = [Cells; QUAD];

impl Machine<'_> {
    pub(super) fn has_quads(&self) -> bool {
        self.group.is_some() && self.module.has_quads()
    }

    /// Pushes a derivative. One that is neither fine nor coarse is coarse.
    pub(super) fn derivative(&mut self, op: Op, operand: ExprId) -> Ran {
        let (quad, scalar) = (self.in_quad(operand)?, self.module.ty(operand).scalar());
        let from = if matches!(op, Op::DfdxFine | Op::DfdyFine | Op::FwidthFine) { self.current % QUAD } else { 0 };
        let [across, down] = [X, Y].map(|axis| difference(&quad, scalar, from, axis));
        let width = |(x, y): (&Cell, &Cell)| Cell {
            bits: (Component { scalar, bits: x.bits }.abs() + Component { scalar, bits: y.bits }.abs()).bits,
            undefined: x.undefined.or(y.undefined),
        };
        self.stack.extend(match op {
            Op::Dfdx | Op::DfdxFine | Op::DfdxCoarse => across,
            Op::Dfdy | Op::DfdyFine | Op::DfdyCoarse => down,
            Op::Fwidth | Op::FwidthFine | Op::FwidthCoarse => across.iter().zip(&down).map(width).collect(),
            _ => unreachable!("`{}` is no derivative", op.name()),
        });
        Ok(())
    }

    /// The coarse derivatives of a texture coordinate, from which a GPU chooses the level.
    pub(super) fn gradients(&mut self, coordinate: ExprId) -> Ran<SmallVec<[Cell; 8]>> {
        let (quad, scalar) = (self.in_quad(coordinate)?, self.module.ty(coordinate).scalar());
        Ok([X, Y].into_iter().flat_map(|axis| difference(&quad, scalar, 0, axis)).collect())
    }

    fn in_quad(&mut self, operand: ExprId) -> Ran<Quad> {
        let (own, records_accesses, mut quad) = (self.current, self.records_accesses, Quad::default());
        for (place, value) in quad.iter_mut().enumerate() {
            self.current = own - own % QUAD + place;
            self.records_accesses = records_accesses && self.current == own;
            let has_value =
                self.active >> self.lane() & 1 != 0 || !self.own().is_killed && self.computes_nothing(operand);
            if has_value {
                let start = self.evaluate(operand)?;
                value.extend(self.stack.drain(start..));
            } else {
                value.resize(self.module.ty(operand).components(), Cell::undefined(Cause::Divergent));
            }
        }
        (self.current, self.records_accesses) = (own, records_accesses);
        Ok(quad)
    }

    fn computes_nothing(&self, root: ExprId) -> bool {
        let mut computes = false;
        self.module.visit_tree(root, &mut |id| {
            computes |= matches!(self.module[id].kind, ExprKind::Operation(..) | ExprKind::Texture(_));
        });
        !computes
    }
}

/// Along an axis, in the row or column of the fragment `from`. That of equal values is zero, as when it is folded.
fn difference(quad: &Quad, scalar: Scalar, from: usize, axis: usize) -> Cells {
    let subtract = |(low, high): (&Cell, &Cell)| {
        let [a, b] = [high, low].map(|cell| Component { scalar, bits: cell.bits });
        let is_flat = a == b || a.float().is_nan() && b.float().is_nan();
        Cell { bits: if is_flat { 0 } else { (a - b).bits }, undefined: low.undefined.or(high.undefined) }
    };
    quad[from & !axis].iter().zip(&quad[from | axis]).map(subtract).collect()
}
