//! Giving out locations and bindings: what each input or output [claims], and a first-fit allocator of runs of numbers.
//!
//! The linker and the translation from OpenGL decide who gets a number first. Both count and allocate here.

use std::ops::Range;

use smallvec::SmallVec;

use crate::layout::{Layouts, is_per_vertex, leaf_locations};
use crate::{Decorations, Layout, Module, Qualifiers, Type, VarId};

/// The numbers that are taken in one space of locations or bindings.
#[derive(Debug, Default)]
pub struct Numbering {
    /// Sorted, with a gap between any two.
    taken: Vec<Range<u32>>,
}

impl Numbering {
    /// Whether none of the `count` numbers from `start` on is taken.
    pub fn is_free(&self, start: u32, count: u32) -> bool {
        let next = self.taken.partition_point(|run| run.end <= start);
        self.taken.get(next).is_none_or(|run| run.start >= start.saturating_add(count))
    }

    /// Takes `count` numbers from `start` on, and tells whether all were free.
    pub fn reserve(&mut self, start: u32, count: u32) -> bool {
        let was_free = self.is_free(start, count);
        let mut joined = start..start.saturating_add(count);
        let first = self.taken.partition_point(|run| run.end < joined.start);
        let last = self.taken.partition_point(|run| run.start <= joined.end);
        for touched in &self.taken[first..last] {
            joined = joined.start.min(touched.start)..joined.end.max(touched.end);
        }
        self.taken.splice(first..last, [joined]);
        was_free
    }

    /// Takes the lowest `count` numbers in a row that are free, and gives the first.
    pub fn allocate(&mut self, count: u32) -> u32 {
        self.allocate_from(0, count)
    }

    /// The same, from `start` on.
    pub fn allocate_from(&mut self, mut start: u32, count: u32) -> u32 {
        for run in &self.taken {
            if run.start.saturating_sub(start) >= count && run.start >= start {
                break;
            }
            start = start.max(run.end);
        }
        self.reserve(start, count);
        start
    }

    /// Takes `count` numbers from `usual` on if they are free, and else the lowest that are. Gives the first.
    pub fn allocate_preferring(&mut self, usual: u32, count: u32) -> u32 {
        if !self.is_free(usual, count) {
            return self.allocate(count);
        }
        self.reserve(usual, count);
        usual
    }
}

impl Decorations {
    /// Gives it a location that the compiler has chosen.
    pub fn assign_location(&mut self, location: u32) {
        self.set(Layout::Location, location);
        self.qualifiers |= Qualifiers::ASSIGNED_LOCATION;
    }

    /// Gives it a binding that the compiler has chosen.
    pub fn assign_binding(&mut self, binding: u32) {
        self.set(Layout::Binding, binding);
        self.qualifiers |= Qualifiers::ASSIGNED_BINDING;
    }
}

/// The type that an input or output has for one vertex.
pub fn vertex_type(module: &Module, variable: VarId) -> Type {
    let ty = module[variable].ty;
    match module.types.array(ty) {
        Some((element, _)) if is_per_vertex(module, variable) => element,
        _ => ty,
    }
}

/// The locations that an input or output needs in SPIR-V.
pub fn location_count(module: &Module, variable: VarId) -> u32 {
    Layouts::new(module).locations(vertex_type(module, variable))
}

/// How many locations a `dvec3` or `dvec4` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// Two.
    Usual,
    /// One, as a vertex attribute does under OpenGL's rules.
    OpenGlAttribute,
}

/// The components that an input, an output or a member of their blocks takes in a run of locations.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    /// The input or output.
    pub owner: VarId,
    /// The first location.
    pub start: u32,
    /// How many locations.
    pub count: u32,
    /// A dual-source output has locations of its own.
    pub index: u32,
    /// A bit for each component, in the run's even and in its odd locations. They differ for a `dvec3`.
    components: [u32; 2],
    kind: Kind,
}

/// All that share a location must be alike in this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Kind {
    is_float: bool,
    width: u32,
    interpolation: Qualifiers,
}

/// The qualifiers in which all that share a location must agree. `smooth` only spells the default.
pub const INTERPOLATION: Qualifiers = Qualifiers::FLAT
    .union(Qualifiers::NOPERSPECTIVE)
    .union(Qualifiers::CENTROID)
    .union(Qualifiers::SAMPLE)
    .union(Qualifiers::PATCH)
    .union(Qualifiers::PER_PRIMITIVE)
    .union(Qualifiers::PER_VERTEX);

/// Why two claims cannot both stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conflict {
    /// They want the same component.
    Overlap,
    /// They share a location, and differ in their kind of number or in their interpolation.
    MixedKinds,
}

impl Claim {
    /// Whether both want a part of one location.
    pub fn shares_location(&self, other: &Self) -> bool {
        let (first, second) = if self.start <= other.start { (self, other) } else { (other, self) };
        first.index == second.index && second.start - first.start < first.count
    }

    /// What keeps both from standing, if anything.
    pub fn conflict(&self, other: &Self) -> Option<Conflict> {
        if !self.shares_location(other) {
            return None;
        }
        let start = self.start.max(other.start);
        let shared = (self.count - (start - self.start)).min(other.count - (start - other.start));
        // The components repeat after two locations.
        for location in (start..=u32::MAX).take(shared.min(2) as usize) {
            if self.components_at(location) & other.components_at(location) != 0 {
                return Some(Conflict::Overlap);
            }
        }
        (self.kind != other.kind).then_some(Conflict::MixedKinds)
    }

    fn components_at(&self, location: u32) -> u32 {
        self.components[(location - self.start) as usize % 2]
    }
}

/// The first two of `claims`, which are sorted by index and start, that cannot both stand, and why.
pub fn first_conflict(claims: &[Claim]) -> Option<(&Claim, &Claim, Conflict)> {
    claims.iter().enumerate().find_map(|(at, first)| {
        let mut neighbours = claims[at + 1..].iter().take_while(|other| first.shares_location(other));
        neighbours.find_map(|second| Some((first, second, first.conflict(second)?)))
    })
}

/// What an input or output has been given so far: a claim for each member that has a location, or else its own.
pub fn claims(module: &Module, owner: VarId, counting: Counting) -> SmallVec<[Claim; 1]> {
    let claim = |ty: Type, decorations: &Decorations| {
        let start = decorations.get(Layout::Location)?;
        let element = module.types.without_arrays(ty);
        Some(Claim {
            owner,
            start,
            count: match counting {
                Counting::Usual if !ty.is_aggregate() => leaf_locations(ty),
                Counting::Usual => Layouts::new(module).locations(ty),
                Counting::OpenGlAttribute => Layouts::new(module).opengl_attribute_locations(ty),
            },
            index: decorations.get(Layout::Index).unwrap_or(0),
            components: components(element, decorations.get(Layout::Component).unwrap_or(0)),
            kind: Kind {
                is_float: element.is_float(),
                width: element.scalar().width(),
                interpolation: decorations.qualifiers & INTERPOLATION,
            },
        })
    };
    let mut claims = SmallVec::new();
    if let Some(block) = module.types.block(module[owner].ty) {
        claims.extend(block.members.iter().filter_map(|member| claim(member.ty, &member.decorations)));
    }
    if claims.is_empty()
        && let Some(own) = claim(vertex_type(module, owner), &module[owner].decorations)
    {
        return SmallVec::from_buf([own]);
    }
    claims
}

/// See [`Claim::components`]. A struct takes whole locations.
fn components(element: Type, first: u32) -> [u32; 2] {
    let words =
        if element.is_numeric() { u32::from(element.rows()) * element.scalar().width().div_ceil(32) } else { 4 };
    let mask = ((1 << words) - 1) << (first % 4);
    if words > 4 { [0xF, mask >> 4] } else { [mask; 2] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_fill_the_first_gap_that_holds_them() {
        let mut numbering = Numbering::default();
        assert!(numbering.reserve(2, 1) && numbering.reserve(6, 2));
        assert_eq!([3, 3, 1, 1, 1].map(|count| numbering.allocate(count)), [3, 8, 0, 1, 11]);
        assert!(!numbering.reserve(11, 2));
    }

    #[test]
    fn a_run_stays_at_its_usual_place_only_if_all_of_it_is_free() {
        let mut numbering = Numbering::default();
        assert_eq!([8, 7, 6].map(|usual| numbering.allocate_preferring(usual, 2)), [8, 0, 6]);
    }
}
