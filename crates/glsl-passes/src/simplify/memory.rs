//! Loads and stores of what stays in memory: store-to-load forwarding, redundant load elimination and dead store
//! elimination (DSE), from a short record of what some places hold. `may_overlap` is the alias analysis.

use glsl_ir::edit::UNSTABLE;
use glsl_ir::{FunctionId, Qualifiers, Storage, StorageTraits, WriteMask};

use super::{Accesses, Simplifier};
use crate::Transformations;
use crate::build::Motion;
use crate::graph::{Action, Graph, Kind, Site, ValueId, Values};

/// How many places, and how many calls, are remembered. Each store looks at all of them.
const MAX_FACTS: usize = 32;
/// A struct with no more components is loaded member by member, so that unused members are not.
const MAX_SPLIT_LOAD: u32 = 32;

/// A place, and what the alias analysis asks of the path that leads to it.
#[derive(Clone, Copy)]
pub(super) struct Location {
    pub place: ValueId,
    /// What it is a part of, or itself.
    root: ValueId,
    /// How many parts and elements lead there.
    depth: u32,
    /// How many of the first of those only pick one of an array of buffers.
    picking_depth: u32,
    /// Those of the variable or reference, and of the members, on the path.
    qualifiers: Qualifiers,
    is_buffer: bool,
    is_referenced: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub location: Location,
    pub value: ValueId,
    /// It holds for the rest of this site's region, unless something overwrites the place.
    pub since: Site,
    /// Whether the step at `since` is a store that no load has seen.
    is_unread_store: bool,
}

#[derive(Default)]
pub(super) struct Memory {
    facts: Vec<Fact>,
    /// Calls that would give the same result again, as long as no private variable is stored.
    calls: Vec<(FunctionId, Values, ValueId)>,
    /// How many loads of shared variables there have been.
    pub shared_loads: u32,
}

impl Memory {
    pub fn clear(&mut self) {
        self.forget_all();
        self.shared_loads = 0;
    }

    pub fn forget_all(&mut self) {
        self.facts.clear();
        self.calls.clear();
    }

    pub fn remember_call(&mut self, function: FunctionId, arguments: Values, result: ValueId) {
        if self.calls.len() == MAX_FACTS {
            self.calls.remove(0);
        }
        self.calls.push((function, arguments, result));
    }

    /// The result of the last such call.
    pub fn recall_call(&self, function: FunctionId, arguments: &[ValueId]) -> Option<ValueId> {
        self.calls.iter().rfind(|call| call.0 == function && call.1[..] == *arguments).map(|call| call.2)
    }
}

impl Simplifier<'_> {
    pub(super) fn load(&mut self, place: ValueId) -> ValueId {
        let (ty, flags) = (self.build.ty(place), self.build.graph[place].flags);
        // An object is never copied, so its place stands for it.
        if self.module.types.has_object(ty) {
            return place;
        }
        let location = self.locate(place);
        self.note_access(&location, None);
        let is_stable = self.is_stable(&location);
        if is_stable && let Some(known) = self.recall(place) {
            return known;
        }
        let types = &self.module.types;
        if ty.as_struct().is_some() && types.components(ty) <= MAX_SPLIT_LOAD && !types.has_open_length(ty) {
            let members: Values = self.build.parts(place).into_iter().map(|member| self.load(member)).collect();
            return self.build.compose(ty, &members, flags);
        }
        for fact in self.walk.memory.facts.iter_mut().filter(|fact| fact.is_unread_store) {
            fact.is_unread_store = !may_overlap(&self.build.graph, &fact.location, &location);
        }
        self.count_shared_load(place);
        let value = self.build.unique(Kind::Load, &[place], ty, flags, Motion::Anchored);
        if is_stable {
            self.remember(Fact { location, value, since: self.build.here(), is_unread_store: false });
        } else {
            self.observe_if_needed(place, value);
        }
        value
    }

    pub(super) fn count_shared_load(&mut self, source: ValueId) {
        self.walk.memory.shared_loads += u32::from(self.is_always_coherent(source));
    }

    /// Keeps `value`, read from `source`, if that is volatile, or coherent and read in a loop.
    pub(super) fn observe_if_needed(&mut self, source: ValueId, value: ValueId) {
        let is_in_loop = self.build.graph[self.build.region].loop_depth > 0;
        if self.locate(source).qualifiers.intersects(if is_in_loop { UNSTABLE } else { Qualifiers::VOLATILE }) {
            self.build.step(Action::Observe(value));
        }
    }

    pub(super) fn store(&mut self, place: ValueId, mask: Option<WriteMask>, value: ValueId) {
        if self.build.kind(value) == Kind::Undefined {
            return;
        }
        let location = self.locate(place);
        self.note_access(&location, Some(value));
        let is_recorded = mask.is_none() && self.is_stable(&location);
        if let Some(earlier) = self.fact(place).filter(|_| is_recorded) {
            if earlier.value == value {
                return;
            }
            if earlier.is_unread_store && self.only_stores_since(earlier.since) {
                self.build.graph[earlier.since].action = Action::Nothing;
            }
        }
        self.forget_at(&location);
        let since = self.build.step(Action::Store { place, mask, value });
        if is_recorded {
            self.remember(Fact { location, value, since, is_unread_store: true });
        }
    }

    /// Forgets what `place`, and all that may overlap it, holds.
    pub(super) fn forget(&mut self, place: ValueId) {
        self.forget_at(&self.locate(place));
    }

    fn forget_at(&mut self, location: &Location) {
        let (graph, facts) = (&self.build.graph, &mut self.walk.memory.facts);
        facts.retain(|fact| graph[fact.since.region].is_open && !may_overlap(graph, &fact.location, location));
        if matches!(self.build.kind(location.root), Kind::Place(id) if self.module[id].storage == Storage::Private) {
            self.walk.memory.calls.clear();
        }
    }

    /// Forgets what shared variables hold, for a loop that may be waiting for them to change.
    pub(super) fn forget_shared_variables(&mut self) {
        let mut facts = std::mem::take(&mut self.walk.memory.facts);
        facts.retain(|fact| !self.is_always_coherent(fact.location.root));
        self.walk.memory.facts = facts;
    }

    fn is_always_coherent(&self, place: ValueId) -> bool {
        let root = self.build.kind(self.build.graph.path_root(place));
        matches!(root, Kind::Place(variable) if self.module[variable].storage.has(StorageTraits::COHERENT))
    }

    /// The last step, if it is a store that no load has seen.
    pub(super) fn last_store(&self) -> Option<Fact> {
        let is_last = |fact: &&Fact| Site { step: fact.since.step + 1, ..fact.since } == self.build.here();
        self.walk.memory.facts.iter().filter(|fact| fact.is_unread_store).find(is_last).copied()
    }

    /// Keeps the stores so far from being dropped, since what follows may be taken back.
    pub(super) fn commit_stores(&mut self) {
        self.walk.memory.facts.iter_mut().for_each(|fact| fact.is_unread_store = false);
    }

    fn remember(&mut self, fact: Fact) {
        if self.walk.memory.facts.len() == MAX_FACTS {
            self.walk.memory.facts.remove(0);
        }
        self.walk.memory.facts.push(fact);
    }

    fn fact(&self, place: ValueId) -> Option<Fact> {
        self.walk
            .memory
            .facts
            .iter()
            .rfind(|fact| fact.location.place == place && self.build.graph[fact.since.region].is_open)
            .copied()
    }

    /// What the place holds, if that is known of it or of something that it is a fixed part of.
    fn recall(&mut self, place: ValueId) -> Option<ValueId> {
        if let Some(fact) = self.fact(place) {
            return Some(fact.value);
        }
        let Kind::Part(index) = self.build.kind(place) else { return None };
        let whole = self.recall(self.build.graph[place].operands[0])?;
        Some(self.build.part(whole, index))
    }

    fn only_stores_since(&self, site: Site) -> bool {
        let steps = &self.build.graph[site.region].steps[site.step as usize..];
        site.region == self.build.region
            && steps.len() <= MAX_FACTS
            && steps.iter().all(|step| matches!(step.action, Action::Store { .. } | Action::Nothing))
    }

    fn locate(&self, place: ValueId) -> Location {
        let (graph, module) = (&self.build.graph, self.module);
        let (mut root, mut depth, mut arrays, mut qualifiers) = (place, 0, 0, Qualifiers::empty());
        while let kind @ (Kind::Part(_) | Kind::Element) = graph[root].kind {
            root = graph[root].operands[0];
            let whole = graph[root].ty;
            if let Kind::Part(index) = kind
                && let Some(member) = module.types.members(whole).get(index as usize)
            {
                qualifiers |= member.decorations.qualifiers;
            }
            depth += 1;
            arrays = if whole.is_array() { arrays + 1 } else { 0 };
        }
        let kind = graph[root].kind;
        qualifiers |= match kind {
            Kind::Place(variable) | Kind::Variable(variable) => module[variable].decorations.qualifiers,
            Kind::Deref(own) => own.qualifiers(),
            _ => Qualifiers::empty(),
        };
        let is_buffer = !matches!(kind, Kind::Place(variable) if !module[variable].storage.has(StorageTraits::ALIASED));
        let (picking_depth, is_referenced) = (if is_buffer { arrays } else { 0 }, matches!(kind, Kind::Deref(_)));
        Location { place, root, depth, picking_depth, qualifiers, is_buffer, is_referenced }
    }

    fn is_stable(&self, location: &Location) -> bool {
        self.build.options.allows(Transformations::FORWARD) && !location.qualifiers.intersects(UNSTABLE)
    }

    /// Notes a load, or the store of a value.
    fn note_access(&mut self, location: &Location, stored: Option<ValueId>) {
        let graph = &self.build.graph;
        let Kind::Place(variable) = graph[location.root].kind else { return };
        let summary = &self.plan.variables[variable];
        if summary.is_splittable && summary.has_indexed_store {
            let is_indexed = parts_up_from(graph, location.place)
                .take(location.depth as usize)
                .any(|part| graph[part].kind == Kind::Element || graph[graph[part].operands[0]].ty.is_cooperative());
            self.walk.accesses[variable] |= match (stored, is_indexed) {
                (None, false) => Accesses::CONSTANT_INDEX_LOAD,
                (None, true) => Accesses::UNKNOWN_INDEX_LOAD,
                (Some(_), true) => Accesses::UNKNOWN_INDEX_STORE,
                (Some(value), false) if self.build.as_constant(value).is_some() => Accesses::CONSTANT_INDEX_STORE,
                (Some(_), false) => Accesses::CONSTANT_INDEX_STORE | Accesses::UNKNOWN_VALUE,
            };
        }
    }
}

/// `place`, what it is a part of, and so on. That holds only for as many as its depth.
fn parts_up_from(graph: &Graph, place: ValueId) -> impl Iterator<Item = ValueId> {
    std::iter::successors(Some(place), |&part| graph[part].operands.first().copied())
}

#[inline]
fn may_overlap(graph: &Graph, first: &Location, second: &Location) -> bool {
    if first.root == second.root {
        return paths_may_overlap(graph, first, second);
    }
    let has_variables = !first.is_referenced && !second.is_referenced;
    let are_distinct = has_variables && (first.qualifiers | second.qualifiers).contains(Qualifiers::RESTRICT);
    first.is_buffer && second.is_buffer && !are_distinct
}

/// For places with one root. The difference that is nearest to the root decides.
fn paths_may_overlap(graph: &Graph, first: &Location, second: &Location) -> bool {
    let outer = |part: ValueId| graph[part].operands[0];
    let common_depth = first.depth.min(second.depth);
    let [mut one, mut other] = [first, second].map(|it| (common_depth..it.depth).fold(it.place, |part, _| outer(part)));
    let (mut depth, mut overlaps) = (common_depth, true);
    while one != other {
        // Two elements of an array of blocks may be bound to the same memory.
        if depth <= first.picking_depth {
            return true;
        }
        overlaps &=
            !matches!((graph[one].kind, graph[other].kind), (Kind::Part(this), Kind::Part(that)) if this != that);
        (one, other, depth) = (outer(one), outer(other), depth - 1);
    }
    overlaps
}
