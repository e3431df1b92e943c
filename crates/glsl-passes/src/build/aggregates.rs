//! Parts of matrices, arrays and structs, and of places.
//!
//! A part of a composed value is the value that went in, which is scalar replacement of aggregates (SROA). An aggregate
//! is taken apart only when something stores into it.

use glsl_ir::{Constant, Flags, Type, WriteMask};

use super::{Builder, Motion};
use crate::graph::{Kind, ValueId, Values, values_of};

impl Builder<'_> {
    /// Member, element, column or lane `index`, which is in range.
    pub fn part(&mut self, base: ValueId, index: u32) -> ValueId {
        let (types, value) = (&self.module.types, &self.graph[base]);
        if value.ty.has_lanes() && !value.is_place {
            return self.swizzle(base, &[index as u8]);
        }
        let ty = types.part(value.ty, index).expect("the base has this part");
        match value.kind {
            Kind::Compose if value.ty.is_cooperative() => value.operands[0],
            Kind::Compose => value.operands[index as usize],
            Kind::Undefined => self.undefined(ty),
            Kind::Constant(id) => match self.constants[id].part(index, types) {
                Some(part) => self.constant(part),
                None => self.undefined(ty),
            },
            _ => {
                let member = types.members(value.ty).get(index as usize);
                let flags = member.map_or(value.flags, |member| member.decorations.flags).precision();
                let is_safe = value.is_place || types.part_count(value.ty).is_some() && !self.holds_descriptors(base);
                self.numbered(
                    Kind::Part(index),
                    &[base],
                    ty,
                    flags,
                    if is_safe { Motion::Free } else { Motion::Guarded },
                )
            }
        }
    }

    /// Whether `value` is an array of uniform blocks, of which some may be unbound.
    fn holds_descriptors(&self, value: ValueId) -> bool {
        let ty = self.ty(value);
        ty.is_array()
            && self.module.types.block(ty).is_some()
            && matches!(self.kind(self.graph.path_root(value)), Kind::Variable(id) if self.module.is_bound_block(id))
    }

    /// The position that `index` names in a `ty`, if it is known. One out of range is undefined behaviour, and is
    /// clamped because the next compiler would refuse it.
    pub fn known_index(&self, ty: Type, index: ValueId) -> Option<u32> {
        let known = match self.kind(index) {
            Kind::Undefined => 0,
            _ => self.as_constant(index)?.component(0).int(),
        };
        let last = self.module.types.part_count(ty).map_or(i32::MAX as u32, |count| count - 1);
        Some(known.clamp(0, last.into()) as u32)
    }

    pub fn element(&mut self, base: ValueId, index: ValueId) -> ValueId {
        let value = &self.graph[base];
        if let Some(index) = self.known_index(value.ty, index) {
            return self.part(base, index);
        }
        let ty = self.module.types.element(value.ty).expect("the base has elements");
        if value.kind == Kind::Undefined {
            return self.undefined(ty);
        }
        let motion = if value.is_place { Motion::Free } else { Motion::Guarded };
        self.numbered(Kind::Element, &[base, index], ty, value.flags.precision(), motion)
    }

    pub fn parts(&mut self, aggregate: ValueId) -> Values {
        let count = self.module.types.part_count(self.ty(aggregate)).expect("what has an open length stays in memory");
        let mut parts = Values::with_capacity(count as usize);
        (0..count).for_each(|index| parts.push(self.part(aggregate, index)));
        parts
    }

    /// A value of any type from its parts. The source holds it in the precision `declared`.
    pub fn compose(&mut self, ty: Type, parts: &[ValueId], declared: Flags) -> ValueId {
        if ty.has_lanes() {
            return self.concatenate(parts, declared);
        }
        if !ty.is_opaque() && parts.iter().all(|&part| self.is_constant(part)) {
            return self.constant(Constant::join(ty, parts.iter().filter_map(|&part| self.as_constant(part))));
        }
        if let Some(&whole) = self.graph[parts[0]].operands.first()
            && self.ty(whole) == ty
            && !ty.is_cooperative()
            && (0..)
                .zip(parts)
                .all(|(at, &part)| self.kind(part) == Kind::Part(at) && self.graph[part].operands[0] == whole)
        {
            return whole;
        }
        let flags = if ty.as_struct().is_some() || ty.is_cooperative() {
            Flags::empty()
        } else {
            self.precision_holding(parts, declared)
        };
        self.numbered(Kind::Compose, parts, ty, flags, Motion::Free)
    }

    /// `aggregate` with part `index` replaced.
    pub fn replace_part(&mut self, aggregate: ValueId, index: u32, part: ValueId, declared: Flags) -> ValueId {
        let ty = self.ty(aggregate);
        if ty.has_lanes() {
            return self.overwrite(aggregate, WriteMask(1 << index), part, declared);
        }
        let mut parts = match self.kind(aggregate) {
            Kind::Compose => values_of(&self.graph[aggregate].operands),
            _ => self.parts(aggregate),
        };
        parts[index as usize] = part;
        // Most of these are only taken apart again.
        let cost = self.cost;
        let replaced = self.compose(ty, &parts, declared);
        self.cost = cost;
        replaced
    }
}
