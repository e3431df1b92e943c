//! Swizzles, constructions and masked writes of vectors: all are one gather of lanes, so that chains of them collapse.

use glsl_ir::{Constant, Flags, Type, WriteMask};
use smallvec::SmallVec;

use super::{Builder, Motion};
use crate::graph::{Kind, ValueId, Values};

/// A lane of a value that is no gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    pub source: ValueId,
    pub index: u8,
}

pub(crate) type Lanes = SmallVec<[Lane; 4]>;

impl Builder<'_> {
    /// Where lane `index` of a scalar or vector comes from.
    #[inline]
    pub fn lane(&mut self, value: ValueId, index: u8) -> Lane {
        let ty = self.ty(value);
        let source = match self.kind(value) {
            Kind::Gather(lanes) => {
                let at = usize::from(index);
                return Lane { source: self.graph[value].operands[at], index: lanes[at] };
            }
            Kind::Constant(id) if ty.is_vector() => self.constant(self.constants[id].component(index.into())),
            Kind::Undefined if ty.is_vector() => self.undefined(ty.with_size(1)),
            _ => return Lane { source: value, index },
        };
        Lane { source, index: 0 }
    }

    pub fn lanes(&mut self, value: ValueId) -> Lanes {
        (0..self.ty(value).rows()).map(|index| self.lane(value, index)).collect()
    }

    /// The scalar or vector of `lanes`, which the source holds in the precision `declared`.
    pub fn gather(&mut self, lanes: &[Lane], declared: Flags) -> ValueId {
        let first = lanes[0].source;
        let ty = self.ty(first).with_size(lanes.len() as u8);
        if self.ty(first) == ty && (0..).zip(lanes).all(|(index, &lane)| lane == Lane { source: first, index }) {
            return first;
        }
        if lanes.iter().all(|lane| matches!(self.kind(lane.source), Kind::Constant(_) | Kind::Undefined)) {
            return self.gather_known(ty, lanes);
        }
        let sources: Values = lanes.iter().map(|lane| lane.source).collect();
        let indices = std::array::from_fn(|at| lanes.get(at).map_or(0, |lane| lane.index));
        self.numbered(Kind::Gather(indices), &sources, ty, self.precision_holding(&sources, declared), Motion::Free)
    }

    fn gather_known(&mut self, ty: Type, lanes: &[Lane]) -> ValueId {
        if lanes.iter().all(|lane| self.kind(lane.source) == Kind::Undefined) {
            return self.undefined(ty);
        }
        let bits = lanes.iter().map(|lane| self.as_constant(lane.source).map_or(0, |known| known.bits[0])).collect();
        self.constant(Constant { ty, bits })
    }

    pub fn swizzle(&mut self, value: ValueId, indices: &[u8]) -> ValueId {
        let lanes: Lanes = indices.iter().map(|&index| self.lane(value, index)).collect();
        self.gather(&lanes, self.graph[value].flags)
    }

    /// A scalar copied to `size` lanes. Anything else stays as it is.
    pub fn widen(&mut self, value: ValueId, size: u8) -> ValueId {
        if size > 1 && self.ty(value).is_scalar() { self.swizzle(value, &[0; 4][..size.into()]) } else { value }
    }

    /// The scalar that all lanes of a vector hold, if they hold one.
    pub fn as_splat(&mut self, value: ValueId) -> Option<ValueId> {
        let vector = &self.graph[value];
        let is_splat = match vector.kind {
            Kind::Constant(id) => self.constants[id].as_splat().is_some(),
            Kind::Gather(lanes) => vector
                .operands
                .iter()
                .zip(lanes)
                .all(|(&source, lane)| source == vector.operands[0] && lane == lanes[0]),
            _ => false,
        };
        (is_splat && vector.ty.is_vector()).then(|| self.swizzle(value, &[0]))
    }

    /// The vector of the lanes of `parts`.
    pub fn concatenate(&mut self, parts: &[ValueId], declared: Flags) -> ValueId {
        let mut lanes = Lanes::new();
        for &part in parts {
            for index in 0..self.ty(part).rows() {
                lanes.push(self.lane(part, index));
            }
        }
        self.gather(&lanes, declared)
    }

    /// `vector` with the lanes of `mask` taken from `update`, in order.
    pub fn overwrite(&mut self, vector: ValueId, mask: WriteMask, update: ValueId, declared: Flags) -> ValueId {
        let mut lanes = self.lanes(vector);
        for (index, target) in (0..).zip(mask.lanes()) {
            lanes[usize::from(target)] = self.lane(update, index);
        }
        self.gather(&lanes, declared)
    }
}
