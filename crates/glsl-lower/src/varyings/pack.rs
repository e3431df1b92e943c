//! Packs varyings that do not fit their locations.
//!
//! The linker gives each varying whole locations, and counts components. So first the varyings are laid side by side,
//! first-fit from the widest, which changes no code. If that is not enough, they are [split](super::split) into scalars.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use glsl_ir::locations::{Claim, Counting, INTERPOLATION, claims, location_count, vertex_type};
use glsl_ir::{Layout, Module, Qualifiers, Scalar, StageTraits, Storage, VarId};

use super::split::{can_split, split};
use crate::around::{Mentions, globals, make_private};

const COMPONENTS: u32 = 4;

/// An output and the input that reads it. One of the two may be missing.
#[derive(Clone, Copy, Default)]
pub(super) struct Varying {
    pub output: Option<VarId>,
    pub input: Option<VarId>,
}

/// The stages on the two sides of an interface.
pub(super) struct Sides<'m> {
    pub producer: &'m mut Module,
    pub consumer: Option<&'m mut Module>,
}

/// How many locations there are.
#[derive(Clone, Copy)]
pub struct Room {
    /// For what the next stage reads.
    pub inputs: u32,
    /// For all outputs, with those that only transform feedback takes.
    pub outputs: u32,
}

impl Room {
    fn limit_for(self, varying: Varying) -> u32 {
        if varying.input.is_some() { self.inputs } else { self.outputs }
    }
}

/// Moves the varyings between two stages, or the outputs of the last stage, into the `room` that there is. Nothing moves if all
/// that are in use lie there already, and what the source has placed never does. The result is false, and nothing has changed, if they do
/// not fit.
pub fn pack(producer: &mut Module, consumer: Option<&mut Module>, room: Room) -> bool {
    let mut sides = Sides { producer, consumer };
    let (movable, fixed) = sides.varyings();

    if !movable.iter().any(|&varying| sides.is_past(varying, room)) {
        return true;
    }
    let before = (sides.producer.clone(), sides.consumer.as_deref().cloned());
    let fits = rearrange(&mut sides, movable, &fixed, room);
    if !fits {
        *sides.producer = before.0;
        sides.consumer.into_iter().zip(before.1).for_each(|(module, unchanged)| *module = unchanged);
    }
    fits
}

fn rearrange(sides: &mut Sides<'_>, movable: Vec<Varying>, fixed: &[Claim], room: Room) -> bool {
    let (written, read) = (Mentions::of(sides.producer), sides.consumer.as_deref().map(Mentions::of));
    let (mut live, dead): (Vec<_>, Vec<_>) =
        movable.into_iter().partition(|&it| sides.is_live(it, &written, read.as_ref()));
    let must_move = live.iter().any(|&varying| sides.is_past(varying, room));
    for varying in dead {
        if must_move || sides.is_past(varying, room) {
            sides.for_each_side(varying, make_private);
        }
    }
    if !must_move || sides.place(&mut live, fixed, room) {
        return true;
    }
    let mut pieces = Vec::new();
    for varying in live {
        if can_split(sides, varying, read.as_ref()) {
            pieces.extend(split(sides, varying));
        } else {
            pieces.push(varying);
        }
    }
    sides.place(&mut pieces, fixed, room)
}

/// The room that a varying takes.
#[derive(Clone, Copy)]
struct Shape {
    locations: u32,
    components: u32,
    kind: Kind,
}

/// All that share a location must agree in this.
#[derive(Clone, Copy, PartialEq)]
struct Kind {
    scalar: Scalar,
    interpolation: Qualifiers,
    stream: u32,
}

/// What a location holds so far.
#[derive(Clone, Copy)]
struct Row {
    components: u32,
    kind: Kind,
}

impl Sides<'_> {
    /// The declarations of a varying, the input first: that is the one whose interpolation counts.
    pub fn declarations(&self, varying: Varying) -> impl Iterator<Item = (&Module, VarId)> {
        let input = self.consumer.as_deref().zip(varying.input);
        input.into_iter().chain(varying.output.map(|output| (&*self.producer, output)))
    }

    fn for_each_side(&mut self, varying: Varying, mut change: impl FnMut(&mut Module, VarId)) {
        varying.output.into_iter().for_each(|output| change(self.producer, output));
        self.consumer.as_deref_mut().zip(varying.input).into_iter().for_each(|(module, input)| change(module, input));
    }

    fn claims(&self, varying: Varying) -> impl Iterator<Item = Claim> {
        self.declarations(varying).flat_map(|(module, id)| claims(module, id, Counting::Usual))
    }

    fn is_past(&self, varying: Varying, room: Room) -> bool {
        self.claims(varying).any(|claim| claim.start.saturating_add(claim.count) > room.limit_for(varying))
    }

    /// Those whose locations the compiler chose, and the claims of the others.
    fn varyings(&self) -> (Vec<Varying>, Vec<Claim>) {
        let start = |module: &Module, id| {
            let first = claims(module, id, Counting::Usual).first()?.start;
            Some((first, module[id].decorations.get(Layout::Component)))
        };
        let mut by_start = BTreeMap::<_, Varying>::new();
        for id in globals(self.producer, Storage::Output) {
            start(self.producer, id).into_iter().for_each(|at| by_start.entry(at).or_default().output = Some(id));
        }
        for (module, id) in self.consumer.iter().flat_map(|it| globals(it, Storage::Input).map(move |id| (it, id))) {
            start(module, id).into_iter().for_each(|at| by_start.entry(at).or_default().input = Some(id));
        }
        let is_assigned = |(module, id): (&Module, VarId)| module[id].decorations.has(Qualifiers::ASSIGNED_LOCATION);
        let (movable, fixed): (Vec<_>, Vec<_>) =
            by_start.into_values().partition(|&it| self.declarations(it).all(is_assigned));
        (movable, fixed.into_iter().flat_map(|varying| self.claims(varying)).collect())
    }

    fn is_live(&self, varying: Varying, written: &Mentions, read: Option<&Mentions>) -> bool {
        let is_kept = |(module, id): (&Module, VarId)| {
            module[id].decorations.has(Qualifiers::KEEP) || module.is_per_sample_input(id)
        };
        // A control shader's invocations may talk to each other through an output that nothing else reads.
        let is_shared = self.producer.stage.has(StageTraits::SHARED_OUTPUTS)
            && varying.output.is_some_and(|output| written.is_used[output]);
        is_shared
            || read.zip(varying.input).is_some_and(|(read, input)| read.is_used[input])
            || self.declarations(varying).any(is_kept)
    }

    fn shape(&self, varying: Varying) -> Shape {
        let (module, id) = self.declarations(varying).next().expect("a varying has a side");
        let element = module.types.without_arrays(vertex_type(module, id));
        let words = if element.has_lanes() {
            u32::from(element.rows()) * element.scalar().width().div_ceil(32)
        } else {
            COMPONENTS
        };
        let stream = varying.output.and_then(|output| self.producer[output].decorations.get(Layout::Stream));
        Shape {
            locations: self.declarations(varying).map(|(module, id)| location_count(module, id)).fold(1, u32::max),
            components: words.min(COMPONENTS),
            kind: Kind {
                scalar: element.scalar(),
                interpolation: module[id].decorations.qualifiers & INTERPOLATION,
                stream: stream.unwrap_or(0),
            },
        }
    }

    /// Gives all of `varyings` their places, unless one does not fit.
    fn place(&mut self, varyings: &mut [Varying], fixed: &[Claim], room: Room) -> bool {
        varyings.sort_by_cached_key(|&it| {
            (room.limit_for(it), Reverse((self.shape(it).components, self.shape(it).locations)))
        });
        let (mut rows, mut places) = (BTreeMap::<u32, Row>::new(), Vec::new());
        for &varying in &*varyings {
            let shape = self.shape(varying);
            let Some((start, component)) = first_fit(&rows, fixed, shape, room.limit_for(varying)) else {
                return false;
            };
            let row = Row { components: component + shape.components, kind: shape.kind };
            rows.extend((start..start + shape.locations).map(|location| (location, row)));
            places.push((varying, shape, start, component));
        }
        for (varying, shape, start, component) in places {
            self.for_each_side(varying, |module, id| {
                let decorations = &mut module.variables[id].decorations;
                decorations.assign_location(start);
                if component != 0 {
                    decorations.set(Layout::Component, component);
                }
                if shape.components < COMPONENTS {
                    decorations.qualifiers -= INTERPOLATION | Qualifiers::SMOOTH;
                    decorations.qualifiers |= shape.kind.interpolation;
                }
            });
        }
        true
    }
}

/// The lowest location, and the first component there, from which `shape` is free.
fn first_fit(rows: &BTreeMap<u32, Row>, fixed: &[Claim], shape: Shape, limit: u32) -> Option<(u32, u32)> {
    (0..=limit.checked_sub(shape.locations)?).find_map(|start| {
        let end = start + shape.locations;
        let is_free = fixed.iter().all(|claim| claim.start >= end || claim.start.saturating_add(claim.count) <= start);
        let mut shared = rows.range(start..end).map(|(_, row)| row);
        let component = shared.try_fold(0, |first, row| (row.kind == shape.kind).then(|| row.components.max(first)))?;
        (is_free && component + shape.components <= COMPONENTS).then_some((start, component))
    })
}
