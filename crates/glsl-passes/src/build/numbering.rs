//! Value numbering: finds the value that an equal description gave before.
//!
//! Constants and variables are found by their ids, and all else by hash-consing.

use std::hash::{BuildHasher, Hash, Hasher};

use glsl_ir::{ConstId, Flags, Id, Op, Stage, Type, VarId};
use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{Builder, Glance, Motion, cost, has_position};
use crate::Transformations;
use crate::graph::{Graph, Kind, RegionId, Site, Value, ValueId};

/// The most scalar operations that sharing may add to a path which had no need of them: one on a `vec4`.
const MAX_SPECULATED_COST: u32 = 4;
/// The room that the hash table keeps even for a small function, since clearing that much takes no time to speak of.
const KEPT_CAPACITY: usize = 4096;

/// The last value of each description.
#[derive(Default)]
pub(crate) struct Numbering {
    /// Each with its hash.
    hashed: HashTable<(ValueId, u32)>,
    /// Random, so that no shader can be written to collide. Each new table gets its own.
    seed: u64,
    constants: Leaves,
    variables: Leaves,
    places: Leaves,
}

impl Numbering {
    /// Forgets the last function, in a time that goes by the size of the next.
    pub(super) fn start(&mut self, expected_values: usize) {
        if (expected_values..=KEPT_CAPACITY).contains(&self.hashed.capacity()) {
            self.hashed.clear();
        } else {
            self.hashed = HashTable::with_capacity(expected_values);
            self.seed = DefaultHashBuilder::default().hash_one(0);
        }
    }
}

/// The value of each constant or variable. It is never cleared, which would take a module's time for each function. So
/// an entry counts only if the graph agrees with it, as in a sparse set.
#[derive(Default)]
struct Leaves(Vec<ValueId>);

impl Leaves {
    #[inline]
    fn get(&self, key: impl Id, kind: Kind, graph: &Graph) -> Option<ValueId> {
        self.0.get(key.index()).copied().filter(|&id| graph.values.get(id).is_some_and(|value| value.kind == kind))
    }

    fn set(&mut self, key: impl Id, value: ValueId) -> ValueId {
        if self.0.len() <= key.index() {
            self.0.resize((key.index() + 1).next_power_of_two(), value);
        }
        self.0[key.index()] = value;
        value
    }
}

/// Hashes a few small numbers, with one multiplication for each (FxHash).
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        /// 2^64 over the golden ratio.
        const FACTOR: u64 = 0x9E37_79B9_7F4A_7C15;
        // The top of a product depends on all of its factor.
        self.0 = (self.0 ^ number).wrapping_mul(FACTOR).rotate_left(32);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

impl Builder<'_> {
    /// The value of a constant of the module.
    #[inline]
    pub fn interned(&mut self, id: ConstId) -> ValueId {
        self.numbering.constants.get(id, Kind::Constant(id), &self.graph).unwrap_or_else(|| self.add_constant(id))
    }

    #[inline(never)]
    fn add_constant(&mut self, id: ConstId) -> ValueId {
        let value = self.unique(Kind::Constant(id), &[], self.constants[id].ty, Flags::empty(), Motion::Free);
        self.graph[value].glance = Glance::of_constant(&self.constants[id]);
        self.numbering.constants.set(id, value)
    }

    /// A variable in memory.
    pub fn place(&mut self, id: VarId) -> ValueId {
        self.numbering.places.get(id, Kind::Place(id), &self.graph).unwrap_or_else(|| {
            let variable = &self.module[id];
            let value =
                self.unique(Kind::Place(id), &[], variable.ty, variable.decorations.flags.precision(), Motion::Free);
            self.numbering.places.set(id, value)
        })
    }

    /// What [`variable`](Self::variable) has given before, if the walk may use that here.
    #[inline]
    pub fn known_variable(&self, id: VarId) -> Option<ValueId> {
        self.numbering.variables.get(id, Kind::Variable(id), &self.graph).filter(|&it| self.graph.is_visible(it))
    }

    /// What a variable holds that never changes.
    pub fn variable(&mut self, id: VarId, motion: Motion) -> ValueId {
        match self.numbering.variables.get(id, Kind::Variable(id), &self.graph) {
            Some(known) if self.graph.is_visible(known) => known,
            Some(known) if is_also_in_twin(&self.graph, known, self.region, motion) => {
                self.move_before_twins(known, motion)
            }
            _ => {
                let variable = &self.module[id];
                let value =
                    self.unique(Kind::Variable(id), &[], variable.ty, variable.decorations.flags.precision(), motion);
                self.numbering.variables.set(id, value)
            }
        }
    }

    /// The one value of this description, unless the walk has left the region that it needs.
    #[inline(never)]
    pub fn numbered(&mut self, kind: Kind, operands: &[ValueId], ty: Type, flags: Flags, motion: Motion) -> ValueId {
        match *operands {
            // Parts, lanes and conversions are most of the calls, and get a copy without loops.
            [operand] => self.find_or_add(kind, &[operand], ty, flags, motion),
            _ => self.find_or_add(kind, operands, ty, flags, motion),
        }
    }

    /// The body of [`numbered`](Self::numbered). Binary operations get a copy, which has no loops and asks no kind.
    #[inline(always)]
    pub(super) fn find_or_add(
        &mut self,
        kind: Kind,
        operands: &[ValueId],
        ty: Type,
        flags: Flags,
        motion: Motion,
    ) -> ValueId {
        let is_computed = matches!(kind, Kind::Operation(_) | Kind::Texture(..) | Kind::Intrinsic(_));
        let motion = if is_computed && self.pins_code { Motion::Anchored } else { motion };
        if is_computed && !self.options.allows(Transformations::NUMBER) {
            return self.unique(kind, operands, ty, flags, motion);
        }
        let short = hash(self.numbering.seed, kind, operands, ty);
        // The table takes its tags from the top bits and its buckets from the bottom ones.
        let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let (graph, here, stage) = (&self.graph, self.region, self.module.stage);
        let is_in_scope = |id: ValueId| !self.is_revisiting || graph.encloses(graph[id].scope, here);
        let id = graph.values.next_id();
        let entry = self.numbering.hashed.entry(
            spread(short),
            #[inline(always)]
            |&(id, hash)| {
                let value = &graph[id];
                hash == short
                    && (value.kind, value.ty, value.flags) == (kind, ty, flags)
                    && (value.operands[..] == *operands || is_commuted_sum(value, operands, stage))
            },
            |&(_, hash)| spread(hash),
        );
        match entry {
            Entry::Occupied(entry) if can_reuse(graph, entry.get().0, here) && is_in_scope(entry.get().0) => {
                return entry.get().0;
            }
            Entry::Occupied(entry) if is_also_in_twin(graph, entry.get().0, here, motion) => {
                let shared = entry.get().0;
                return self.move_before_twins(shared, motion);
            }
            Entry::Occupied(mut entry) => entry.get_mut().0 = id,
            Entry::Vacant(entry) => drop(entry.insert((id, short))),
        }
        self.add(kind, operands, ty, flags, motion)
    }

    #[cold]
    fn move_before_twins(&mut self, id: ValueId, motion: Motion) -> ValueId {
        let home = self.graph[self.region].parent;
        let scope = if motion == Motion::Free { self.inherited(&self.graph[id].operands).0 } else { home.region };
        (self.graph[id].home, self.graph[id].scope) = (home, scope);
        id
    }
}

/// The operands of a float sum keep their order, which decides what a driver fuses. Either order is the same value,
/// unless a position could then get its order from other code.
#[cold]
fn is_commuted_sum(value: &Value, operands: &[ValueId], stage: Stage) -> bool {
    value.kind == Kind::Operation(Op::Add)
        && value.ty.is_float()
        && value.operands[..] == [operands[1], operands[0]]
        && !value.flags.contains(Flags::INVARIANT)
        && !has_position(stage)
}

/// Two operands give the same hash in either order.
#[inline(always)]
fn hash(seed: u64, kind: Kind, operands: &[ValueId], ty: Type) -> u32 {
    let mut mixer = Mixer(seed);
    match kind {
        Kind::Operation(op) => mixer.write_u32(op as u32),
        Kind::Gather(lanes) => mixer.write_u32(u32::from_le_bytes(lanes)),
        Kind::Part(index) => mixer.write_u32(index),
        _ => kind.hash(&mut mixer),
    }
    // The operands of a binary operation decide its type.
    if !matches!((kind, operands), (Kind::Operation(_), [_, _])) {
        ty.hash(&mut mixer);
    }
    match *operands {
        [left, right] => (left.min(right), left.max(right)).hash(&mut mixer),
        _ => operands.iter().for_each(|operand| operand.hash(&mut mixer)),
    }
    mixer.finish() as u32
}

/// Sharing a value between two branches moves it before both. Only a cheap one may move to where neither would run.
#[inline]
fn can_reuse(graph: &Graph, id: ValueId, here: RegionId) -> bool {
    let home = &graph[graph[id].home.region];
    graph.is_visible(id)
        && (home.is_open || home.parent == graph[here].parent || cost::in_scalars(graph, id) <= MAX_SPECULATED_COST)
}

/// Whether the other side of the `if` has the value too, and both sides are sure to compute it if that matters.
fn is_also_in_twin(graph: &Graph, id: ValueId, here: RegionId, motion: Motion) -> bool {
    let value = &graph[id];
    let is_certain = value.home == Site { region: value.scope, step: 0 } && graph[here].steps.is_empty();
    graph[here].twin == Some(value.scope)
        && value.operands.iter().all(|&operand| graph.is_visible(operand))
        && (motion == Motion::Free || is_certain)
}
