//! Swizzles, constructions and masked writes of vectors: all are one gather of lanes, so that chains of them collapse.

use glsl_ir::{Constant, Flags, Type, WriteMask};

use super::{Builder, Motion};
use crate::few::Few;
use crate::graph::{Kind, Value, ValueId};

/// A lane of a value that is no gather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Lane {
    pub source: ValueId,
    pub index: u8,
}

pub(crate) type Lanes = Few<Lane>;

impl Builder<'_> {
    /// Where lane `index` of a scalar or vector comes from.
    #[inline]
    pub fn lane(&mut self, value: ValueId, index: u8) -> Lane {
        let (vector, at) = (&self.graph[value], usize::from(index));
        match vector.kind {
            Kind::Gather(lanes) => Lane { source: vector.operands[at], index: lanes[at] },
            Kind::Constant(_) | Kind::Undefined if vector.ty.is_vector() => {
                Lane { source: self.known_lane(value, at), index: 0 }
            }
            _ => Lane { source: value, index },
        }
    }

    #[inline(never)]
    fn known_lane(&mut self, vector: ValueId, index: usize) -> ValueId {
        match self.as_constant(vector) {
            Some(constant) => self.scalar(constant.component(index)),
            None => self.undefined(self.ty(vector).with_size(1)),
        }
    }

    pub fn lanes(&mut self, value: ValueId) -> Lanes {
        Few::from_fn(self.ty(value).rows(), |index| self.lane(value, index))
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
        let sources = Few::map(lanes, |lane| lane.source);
        let indices = std::array::from_fn(|at| lanes.get(at).map_or(0, |lane| lane.index));
        self.numbered(Kind::Gather(indices), &sources, ty, self.precision_holding(&sources, declared), Motion::Free)
    }

    #[inline(never)]
    fn gather_known(&mut self, ty: Type, lanes: &[Lane]) -> ValueId {
        if lanes.iter().all(|lane| self.kind(lane.source) == Kind::Undefined) {
            return self.undefined(ty);
        }
        self.constant(Constant::from_fn(ty, |at| self.as_constant(lanes[at].source).map_or(0, |known| known.bits[0])))
    }

    pub fn swizzle(&mut self, value: ValueId, indices: &[u8]) -> ValueId {
        let Value { kind, ty, flags, .. } = self.graph[value];
        if let Kind::Gather(_) | Kind::Constant(_) | Kind::Undefined = kind {
            let lanes = Few::map(indices, |index| self.lane(value, index));
            return self.gather(&lanes, flags);
        }
        // Any other value is the source of all its lanes.
        if indices.iter().copied().eq(0..ty.rows()) {
            return value;
        }
        let kind = Kind::Gather(std::array::from_fn(|at| indices.get(at).copied().unwrap_or(0)));
        let (sources, ty) = (&[value; 4][..indices.len()], ty.with_size(indices.len() as u8));
        self.numbered(kind, sources, ty, flags.precision(), Motion::Free)
    }

    /// A scalar copied to `size` lanes. Anything else stays as it is.
    pub fn widen(&mut self, value: ValueId, size: u8) -> ValueId {
        if size > 1 && self.ty(value).is_scalar() { self.swizzle(value, &[0; 4][..size.into()]) } else { value }
    }

    /// Whether it is a vector whose lanes all hold one scalar.
    #[inline]
    pub fn is_splat(&self, value: ValueId) -> bool {
        let vector = &self.graph[value];
        match vector.kind {
            _ if !vector.ty.is_vector() => false,
            Kind::Constant(id) => self.constants[id].as_splat().is_some(),
            Kind::Gather(lanes) => vector
                .operands
                .iter()
                .zip(lanes)
                .all(|(&source, lane)| source == vector.operands[0] && lane == lanes[0]),
            _ => false,
        }
    }

    /// The vector of the lanes of `parts`.
    pub fn concatenate(&mut self, parts: &[ValueId], declared: Flags) -> ValueId {
        let mut lanes = self.lanes(parts[0]);
        for &part in &parts[1..] {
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
