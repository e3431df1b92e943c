//! Loads and stores of what stays in memory: store-to-load forwarding, redundant load elimination and dead store
//! elimination (DSE), from a short record of what some places hold. `may_overlap` is the alias analysis.

use glsl_ir::edit::UNSTABLE;
use glsl_ir::{Decorations, FunctionId, Qualifiers, Storage, StorageTraits, WriteMask};
use smallvec::SmallVec;

use super::{Simplifier, Stores};
use crate::Transformations;
use crate::build::Motion;
use crate::graph::{Action, Kind, Site, ValueId, Values};

/// How many places, and how many calls, are remembered. Each store looks at all of them.
const MAX_FACTS: usize = 32;
/// A struct with no more components is loaded member by member, so that unused members are not.
const MAX_SPLIT_LOAD: u32 = 32;

#[derive(Clone, Copy)]
pub(super) struct Fact {
    pub place: ValueId,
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

/// A place and those that it is part of, from the whole to the part.
type Path = SmallVec<[ValueId; 8]>;

impl Simplifier<'_> {
    pub(super) fn load(&mut self, place: ValueId) -> ValueId {
        let (ty, flags) = (self.build.ty(place), self.build.graph[place].flags);
        // An object is never copied, so its place stands for it.
        if self.module.types.has_object(ty) {
            return place;
        }
        let path = self.path(place);
        let is_stable = self.is_stable(&path);
        if is_stable && let Some(known) = self.recall(&path) {
            return known;
        }
        let types = &self.module.types;
        if ty.as_struct().is_some() && types.components(ty) <= MAX_SPLIT_LOAD && !types.has_open_length(ty) {
            let members: Values = self.build.parts(place).into_iter().map(|member| self.load(member)).collect();
            return self.build.compose(ty, &members, flags);
        }
        let mut facts = std::mem::take(&mut self.memory.facts);
        for fact in facts.iter_mut().filter(|fact| fact.is_unread_store) {
            fact.is_unread_store = !self.may_overlap(fact.place, &path);
        }
        self.memory.facts = facts;
        self.count_shared_load(place);
        let value = self.build.unique(Kind::Load, &[place], ty, flags, Motion::Anchored);
        if is_stable {
            self.remember(Fact { place, value, since: self.build.here(), is_unread_store: false });
        } else {
            self.observe_if_needed(place, value);
        }
        value
    }

    pub(super) fn count_shared_load(&mut self, source: ValueId) {
        self.memory.shared_loads += u32::from(self.is_always_coherent(source));
    }

    /// Keeps `value`, read from `source`, if that is volatile, or coherent and read in a loop.
    pub(super) fn observe_if_needed(&mut self, source: ValueId, value: ValueId) {
        let is_in_loop = self.build.graph[self.build.region].loop_depth > 0;
        if self.has_qualifier(&self.path(source), if is_in_loop { UNSTABLE } else { Qualifiers::VOLATILE }) {
            self.build.step(Action::Observe(value));
        }
    }

    pub(super) fn store(&mut self, place: ValueId, mask: Option<WriteMask>, value: ValueId) {
        if self.build.kind(value) == Kind::Undefined {
            return;
        }
        let path = self.path(place);
        self.note_indices(&path);
        let is_recorded = mask.is_none() && self.is_stable(&path);
        if let Some(earlier) = self.fact(place).filter(|_| is_recorded) {
            if earlier.value == value {
                return;
            }
            if earlier.is_unread_store && self.only_stores_since(earlier.since) {
                self.build.graph[earlier.since].action = Action::Nothing;
            }
        }
        self.forget(place);
        let since = self.build.step(Action::Store { place, mask, value });
        if is_recorded {
            self.remember(Fact { place, value, since, is_unread_store: true });
        }
    }

    /// Forgets what `place`, and all that may overlap it, holds.
    pub(super) fn forget(&mut self, place: ValueId) {
        let (path, mut facts) = (self.path(place), std::mem::take(&mut self.memory.facts));
        facts.retain(|fact| self.build.graph[fact.since.region].is_open && !self.may_overlap(fact.place, &path));
        self.memory.facts = facts;
        if matches!(self.build.kind(path[0]), Kind::Place(id) if self.module[id].storage == Storage::Private) {
            self.memory.calls.clear();
        }
    }

    /// Forgets what shared variables hold, for a loop that may be waiting for them to change.
    pub(super) fn forget_shared_variables(&mut self) {
        let mut facts = std::mem::take(&mut self.memory.facts);
        facts.retain(|fact| !self.is_always_coherent(fact.place));
        self.memory.facts = facts;
    }

    fn is_always_coherent(&self, place: ValueId) -> bool {
        let root = self.build.kind(self.build.graph.path_root(place));
        matches!(root, Kind::Place(variable) if self.module[variable].storage.has(StorageTraits::COHERENT))
    }

    /// The last step, if it is a store that no load has seen.
    pub(super) fn last_store(&self) -> Option<Fact> {
        let is_last = |fact: &&Fact| Site { step: fact.since.step + 1, ..fact.since } == self.build.here();
        self.memory.facts.iter().filter(|fact| fact.is_unread_store).find(is_last).copied()
    }

    /// Keeps the stores so far from being dropped, since what follows may be taken back.
    pub(super) fn commit_stores(&mut self) {
        self.memory.facts.iter_mut().for_each(|fact| fact.is_unread_store = false);
    }

    fn remember(&mut self, fact: Fact) {
        if self.memory.facts.len() == MAX_FACTS {
            self.memory.facts.remove(0);
        }
        self.memory.facts.push(fact);
    }

    fn fact(&self, place: ValueId) -> Option<Fact> {
        self.memory
            .facts
            .iter()
            .rfind(|fact| fact.place == place && self.build.graph[fact.since.region].is_open)
            .copied()
    }

    /// What the place holds, if that is known of it or of something that it is a fixed part of.
    fn recall(&mut self, path: &[ValueId]) -> Option<ValueId> {
        let (&place, outer) = path.split_last()?;
        if let Some(fact) = self.fact(place) {
            return Some(fact.value);
        }
        let Kind::Part(index) = self.build.kind(place) else { return None };
        let whole = self.recall(outer)?;
        Some(self.build.part(whole, index))
    }

    fn only_stores_since(&self, site: Site) -> bool {
        let steps = &self.build.graph[site.region].steps[site.step as usize..];
        site.region == self.build.region
            && steps.len() <= MAX_FACTS
            && steps.iter().all(|step| matches!(step.action, Action::Store { .. } | Action::Nothing))
    }

    fn path(&self, mut place: ValueId) -> Path {
        let mut path = Path::from_slice(&[place]);
        while let Kind::Part(_) | Kind::Element = self.build.kind(place) {
            place = self.build.graph[place].operands[0];
            path.push(place);
        }
        path.reverse();
        path
    }

    /// The qualifiers of the variable or reference, and of the members, on a path.
    fn has_qualifier(&self, path: &[ValueId], wanted: Qualifiers) -> bool {
        let decorations = |place: ValueId| -> Option<&Decorations> {
            match self.build.kind(place) {
                Kind::Place(variable) | Kind::Variable(variable) => Some(&self.module[variable].decorations),
                Kind::Part(index) => {
                    let whole = self.build.ty(self.build.graph[place].operands[0]);
                    Some(&self.module.types.members(whole).get(index as usize)?.decorations)
                }
                _ => None,
            }
        };
        matches!(self.build.kind(path[0]), Kind::Deref(qualifiers) if qualifiers.intersects(wanted))
            || path.iter().filter_map(|&place| decorations(place)).any(|decorations| decorations.has(wanted))
    }

    fn is_stable(&self, path: &[ValueId]) -> bool {
        self.build.options.allows(Transformations::FORWARD) && !self.has_qualifier(path, UNSTABLE)
    }

    fn may_overlap(&self, place: ValueId, second: &[ValueId]) -> bool {
        let first = self.path(place);
        let is_buffer = |root: ValueId| match self.build.kind(root) {
            Kind::Place(variable) => self.module[variable].storage.has(StorageTraits::ALIASED),
            _ => true,
        };
        if first[0] != second[0] {
            let is_restrict = |path| self.has_qualifier(path, Qualifiers::RESTRICT);
            let has_variables =
                [first[0], second[0]].iter().all(|&root| !matches!(self.build.kind(root), Kind::Deref(_)));
            let are_distinct = has_variables && (is_restrict(&first) || is_restrict(second));
            return is_buffer(first[0]) && is_buffer(second[0]) && !are_distinct;
        }
        for (at, (&one, &other)) in first.iter().zip(second).enumerate().skip(1) {
            // Two elements of an array of blocks may be bound to the same memory.
            let picks_buffer = is_buffer(first[0]) && first[..at].iter().all(|&outer| self.build.ty(outer).is_array());
            match (self.build.kind(one), self.build.kind(other)) {
                _ if picks_buffer && one != other => return true,
                (Kind::Part(this), Kind::Part(that)) if this != that => return false,
                _ => {}
            }
        }
        true
    }

    fn note_indices(&mut self, path: &[ValueId]) {
        let Kind::Place(variable) = self.build.kind(path[0]) else { return };
        let summary = &self.plan.variables[variable];
        if summary.is_splittable && summary.has_indexed_store {
            let is_in_matrix = path[..path.len() - 1].iter().any(|&whole| self.build.ty(whole).is_cooperative());
            let is_indexed = is_in_matrix || path.iter().any(|&place| self.build.kind(place) == Kind::Element);
            let stores = &mut self.walk.stores[variable];
            *stores = (*stores).max(if is_indexed { Stores::Indexed } else { Stores::AtConstants });
        }
    }
}
