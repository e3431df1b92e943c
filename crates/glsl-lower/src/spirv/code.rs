//! The instructions of a module that is being written.
//!
//! Each instruction is named by an [`Id`] and says in which [`Place`] it belongs, so they can be made in any order.
//! Equal types, constants and shared values are made once. Nothing here knows the IR's expressions.

use std::ops::{Index, IndexMut, Range};

use hashbrown::{HashMap, HashTable};
use spirv::{Op, StorageClass};

use super::operand::{self, Operand, Operands};

/// Stands for the opcode that is the first operand: one that the shader spells out, or that is newer than [`Op`].
pub(super) const RAW: Op = Op::Nop;

/// An instruction, and its result. The numbers in the output are given out last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Id(pub u32);

impl Id {
    pub const NONE: Self = Self(0);

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

bitflags::bitflags! {
    /// The decorations of a result.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct Marks: u8 {
        const RELAXED = 1 << 0;
        const NO_CONTRACTION = 1 << 1;
        const NON_UNIFORM = 1 << 2;
    }
}

/// The parts of a module before its functions, in order.
#[derive(Clone, Copy)]
pub(super) enum Section {
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoint,
    Modes,
    Sources,
    Names,
    Decorations,
    Globals,
}

const SECTIONS: usize = Section::Globals as usize + 1;

/// The parts of a block, in order.
#[derive(Clone, Copy)]
pub(super) enum Slot {
    Label,
    /// Phis, or the variables of a function.
    Head,
    Body,
    Merge,
    Exit,
}

/// A section, or a slot of a block. Instructions are written by place, and within one in the order of their making.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub u32);

impl Place {
    const FIRST_BLOCK: Self = Self(SECTIONS as u32);

    /// That slot of the block whose label is here.
    pub fn slot(self, slot: Slot) -> Self {
        Self(self.0 + slot as u32)
    }

    /// The first place of the block that this is a slot of.
    pub fn label(self) -> Self {
        const SLOTS: u32 = Slot::Exit as u32 + 1;
        Self(self.0 - (self.0 - Self::FIRST_BLOCK.0) % SLOTS)
    }

    /// Whether a place in a function is that slot of its block.
    pub fn is_slot(self, slot: Slot) -> bool {
        self == self.label().slot(slot)
    }

    pub fn is_in_function(self) -> bool {
        self >= Self::FIRST_BLOCK
    }
}

impl From<Section> for Place {
    fn from(section: Section) -> Self {
        Self(section as u32)
    }
}

/// What is known of a result before the shader runs.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Constancy {
    /// Nothing.
    Varies,
    /// It is a constant that no specialization changes.
    Fixed,
    /// It is a specialization constant.
    Specializable,
    /// It is a value in [`Code::specialized`].
    Specialized,
}

impl Constancy {
    #[inline]
    fn of(op: Op) -> Self {
        use Op::*;
        if matches!(op, Constant | ConstantTrue | ConstantFalse | ConstantComposite) {
            Self::Fixed
        } else if matches!(
            op,
            SpecConstant | SpecConstantTrue | SpecConstantFalse | SpecConstantComposite | SpecConstantOp
        ) {
            Self::Specializable
        } else {
            Self::Varies
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Instruction {
    pub op: Op,
    pub ty: Id,
    pub marks: Marks,
    pub has_result: bool,
    constancy: Constancy,
    pub place: Place,
    /// How many live instructions name it, and one more if it is kept. Set by [`Code::mark_live`].
    pub uses: u32,
    /// What stands for it, if anything does.
    pub replacement: Id,
    /// Where its statement starts in the source.
    pub source: u32,
    scope: ScopeId,
    start: u32,
    len: u32,
}

impl Instruction {
    /// One that has a result, and that nothing uses yet.
    #[inline]
    fn new(op: Op, ty: Id, place: Place) -> Self {
        Self {
            op,
            ty,
            marks: Marks::empty(),
            has_result: true,
            constancy: Constancy::Varies,
            place,
            uses: 0,
            replacement: Id::NONE,
            source: 0,
            scope: MODULE,
            start: 0,
            len: 0,
        }
    }

    /// Where its operands are among all.
    #[inline]
    fn range(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// An instruction in a section.
#[derive(Clone, Copy)]
struct Listed {
    id: Id,
    /// It is written if this one is live: itself, or what it is [attached](Code::attach) to.
    owner: Id,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct ScopeId(u32);

/// The scope of types, constants and globals.
const MODULE: ScopeId = ScopeId(0);

/// A function, a branch or a part of a loop. While it is open, its values dominate whatever is made next.
struct Scope {
    is_open: bool,
    parent: ScopeId,
    /// The last block of the parent that dominates it. A function has none.
    dominator: Id,
}

/// A block with one predecessor that is not needed if it turns out to be only a branch.
#[derive(Clone, Copy)]
pub(super) struct Arm {
    pub label: Id,
    pub predecessor: Id,
    /// The one place that the predecessor may go to in its stead, unless it may go anywhere.
    pub only_to: Option<Id>,
}

#[derive(Default)]
pub(super) struct Code {
    instructions: Vec<Instruction>,
    operands: Vec<Operand>,
    sections: [Vec<Listed>; SECTIONS],
    /// The instructions that have a place in a function, in the order that they got it.
    pub in_functions: Vec<Id>,
    pub arms: Vec<Arm>,
    /// How many instructions there were when [`mark_live`](Self::mark_live) last ran.
    swept: usize,
    /// Those of them that have come to life since, and whose operands are still to be marked.
    unmarked: Vec<Id>,
    /// Uses that the sweep has met and could not count.
    late_uses: Vec<Id>,
    shared: HashTable<(u32, Id)>,
    scopes: Vec<Scope>,
    scope: ScopeId,
    next_block: Place,
    /// The label of the block that is being filled.
    pub block: Id,
    /// Its first place.
    block_place: Place,
    /// See [`Instruction::source`].
    pub source: u32,
    /// Whether the module has specialization constants.
    pub specializes: bool,
    /// Whether values stay in the branches that they were made in, so that a debugger steps on no line that is skipped.
    pub pins_values: bool,
    /// For each value that is computed from specialization constants alone, the constant that equals it.
    specialized: HashMap<Id, Id>,
    minor_version: u8,
}

impl Code {
    /// Begins a module, in a `Code` that is empty.
    pub fn start(&mut self, minor_version: u8) {
        self.scopes.push(Scope { is_open: true, parent: MODULE, dominator: Id::NONE });
        (self.next_block, self.minor_version) = (Place::FIRST_BLOCK, minor_version);
        self.block_place = Section::Globals.into();
        self.reserve(Op::Nop);
    }

    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.instructions.clear();
        self.operands.clear();
        self.sections.iter_mut().for_each(Vec::clear);
        self.in_functions.clear();
        self.arms.clear();
        self.unmarked.clear();
        self.shared.clear();
        self.scopes.clear();
        self.specialized.clear();
        (self.swept, self.scope, self.block, self.source) = (0, MODULE, Id::NONE, 0);
        (self.specializes, self.pins_values) = (false, false);
    }

    /// How many operands all instructions have together, at most.
    pub fn operand_count(&self) -> usize {
        self.operands.len()
    }

    /// How many ids there are.
    pub fn bound(&self) -> usize {
        self.instructions.len()
    }

    /// How many places there are.
    pub fn places(&self) -> usize {
        self.next_block.0 as usize
    }

    #[inline]
    pub fn operands(&self, id: Id) -> &[Operand] {
        &self.operands[self[id].range()]
    }

    /// The opcode and the operands that are written.
    #[inline]
    pub fn spelled(&self, id: Id) -> (u32, &[Operand]) {
        match (self[id].op, self.operands(id)) {
            (RAW, operands) => (operands[0].word, &operands[1..]),
            (op, operands) => (op as u32, operands),
        }
    }

    pub fn operands_mut(&mut self, id: Id) -> &mut [Operand] {
        let range = self[id].range();
        &mut self.operands[range]
    }

    #[inline]
    pub fn set_operands(&mut self, id: Id, operands: &[Operand]) {
        (self[id].start, self[id].len) = (self.operands.len() as u32, operands.len() as u32);
        self.operands.extend_from_slice(operands);
    }

    /// The class and the pointee of a pointer type.
    #[inline]
    pub fn pointer_parts(&self, ty: Id) -> (StorageClass, Id) {
        let operands = self.operands(ty);
        (StorageClass::from_u32(operands[0].word).expect("a pointer type starts with its class"), operands[1].id())
    }

    /// `id`, or what has replaced it.
    #[inline]
    pub fn resolve(&self, mut id: Id) -> Id {
        while self[id].replacement != Id::NONE {
            id = self[id].replacement;
        }
        id
    }

    /// An id for an instruction that will be [placed](Self::place) later.
    pub fn reserve(&mut self, op: Op) -> Id {
        self.add(Instruction::new(op, Id::NONE, Section::Globals.into()), &[])
    }

    #[inline(always)]
    fn add(&mut self, instruction: Instruction, operands: &[Operand]) -> Id {
        let id = Id(self.instructions.len() as u32);
        let (start, len) = (self.operands.len() as u32, operands.len() as u32);
        self.instructions.push(Instruction { source: self.source, start, len, ..instruction });
        // Most have one or two, for which a call of `memcpy` costs more than the copy.
        match *operands {
            [only] => self.operands.push(only),
            [first, second] => self.operands.extend([first, second]),
            _ => self.operands.extend_from_slice(operands),
        }
        id
    }

    /// Puts an instruction after the others in its place.
    #[inline(always)]
    fn list(&mut self, id: Id, place: Place) -> Id {
        match self.sections.get_mut(place.0 as usize) {
            Some(section) => section.push(Listed { id, owner: id }),
            None => self.in_functions.push(id),
        }
        id
    }

    pub fn place(&mut self, id: Id, place: Place, operands: &[Operand]) {
        self.set_operands(id, operands);
        self[id].place = place;
        self.list(id, place);
    }

    /// An instruction with a result, which is written only if it is used or [kept](Self::keep).
    #[inline]
    pub fn define(&mut self, place: impl Into<Place>, op: Op, ty: Id, operands: &[Operand]) -> Id {
        self.define_at(place.into(), op, ty, operands)
    }

    fn define_at(&mut self, place: Place, op: Op, ty: Id, operands: &[Operand]) -> Id {
        let id = self.add(Instruction { constancy: Constancy::of(op), ..Instruction::new(op, ty, place) }, operands);
        self.list(id, place)
    }

    /// Counts one more use of `id`.
    #[inline]
    pub fn keep(&mut self, id: Id) {
        self.add_uses(id, 1);
    }

    #[inline]
    fn add_uses(&mut self, id: Id, count: u32) {
        self[id].uses += count;
        if id.index() < self.swept && self[id].uses == count {
            self.unmarked.push(id);
        }
    }

    /// An instruction without a result, which is always written.
    #[inline]
    pub fn state(&mut self, place: impl Into<Place>, op: Op, operands: &[Operand]) -> Id {
        self.state_at(place.into(), op, operands)
    }

    #[inline(never)]
    fn state_at(&mut self, place: Place, op: Op, operands: &[Operand]) -> Id {
        let id =
            self.add(Instruction { has_result: false, uses: 1, ..Instruction::new(op, Id::NONE, place) }, operands);
        self.list(id, place)
    }

    /// An instruction without a result, which is written if `owner` is. Its operands are that, the `member` of it if it
    /// is about one, and those that `finish` adds, which are no ids.
    #[inline(always)]
    pub fn attach(
        &mut self,
        section: Section,
        op: Op,
        (owner, member): (Id, Option<u32>),
        finish: impl FnOnce(&mut Vec<Operand>),
    ) {
        let (id, start) = (Id(self.instructions.len() as u32), self.operands.len());
        match member {
            Some(member) => self.operands.extend_from_slice(operands![owner, member]),
            None => self.operands.push(owner.into()),
        }
        finish(&mut self.operands);
        let (start, len) = (start as u32, (self.operands.len() - start) as u32);
        let instruction = Instruction::new(op, Id::NONE, section.into());
        self.instructions.push(Instruction { has_result: false, source: self.source, start, len, ..instruction });
        self.sections[section as usize].push(Listed { id, owner });
    }

    /// A set of extended instructions.
    pub fn import(&mut self, name: &str) -> Id {
        self.intern(Section::Imports, Op::ExtInstImport, Id::NONE, &operand::text(name))
    }

    pub fn string(&mut self, text: &str) -> Id {
        self.intern(Section::Sources, Op::String, Id::NONE, &operand::text(text))
    }

    /// The one type or constant that is so.
    pub fn global(&mut self, op: Op, ty: Id, operands: &[Operand]) -> Id {
        self.intern(Section::Globals, op, ty, operands)
    }

    /// The same for a number of one word, which needs no loops. A table may hold thousands.
    #[inline]
    pub fn short_constant(&mut self, ty: Id, word: Operand) -> Id {
        self.find_or_define(Section::Globals, Op::Constant, ty, &[word])
    }

    #[inline(never)]
    fn intern(&mut self, section: Section, op: Op, ty: Id, operands: &[Operand]) -> Id {
        self.find_or_define(section, op, ty, operands)
    }

    #[inline(always)]
    fn find_or_define(&mut self, section: Section, op: Op, ty: Id, operands: &[Operand]) -> Id {
        if let Some(known) = self.find_or_claim(&Key { op, ty, marks: Marks::empty(), operands }) {
            return known;
        }
        let id = self
            .add(Instruction { constancy: Constancy::of(op), ..Instruction::new(op, ty, section.into()) }, operands);
        self.list(id, section.into())
    }

    /// The instruction that is shared under `key`. If there is none, the next one that is made will be.
    #[inline(always)]
    fn find_or_claim(&mut self, key: &Key<'_>) -> Option<Id> {
        let (hash, next) = (key.hash(), Id(self.instructions.len() as u32));
        let is_same =
            |&(known, id): &(u32, Id)| known == hash && key.names(&self.instructions[id.index()], &self.operands);
        // Two probes that are inlined cost less than the one of `entry`, which is not.
        let known = self.shared.find(spread(hash), is_same).map(|&(_, id)| id);
        if known.is_none() {
            self.shared.insert_unique(spread(hash), (hash, next), |&(hash, _)| spread(hash));
        }
        known
    }

    /// A value in the current block.
    #[inline(never)]
    pub fn value(&mut self, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        self.inlined_value(op, ty, marks, operands)
    }

    /// The same, for a caller that knows how many operands there are.
    #[inline(always)]
    pub fn inlined_value(&mut self, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        // Nearly all values are told apart by their first operand.
        let is_constant = |operand: &Operand| operand.as_id().is_some_and(|id| self.is_constant(id));
        let may_specialize = self.specializes && operands.first().is_some_and(is_constant);
        let id = self.add_value(Slot::Body, op, ty, marks, operands);
        if may_specialize {
            self.specialize(id);
        }
        id
    }

    pub fn value_in(&mut self, slot: Slot, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        self.add_value(slot, op, ty, marks, operands)
    }

    #[inline(always)]
    fn add_value(&mut self, slot: Slot, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        let place = self.block_place.slot(slot);
        let id = self.add(Instruction { marks, scope: self.scope, ..Instruction::new(op, ty, place) }, operands);
        self.in_functions.push(id);
        id
    }

    /// An instruction in the current block that is always written. It has a result if it has a type.
    pub fn effect(&mut self, op: Op, ty: Id, operands: &[Operand]) -> Id {
        let id = self.value_in(Slot::Body, op, ty, Marks::empty(), operands);
        (self[id].has_result, self[id].uses) = (ty != Id::NONE, 1);
        id
    }

    /// A value that depends on its operands alone: an equal one that dominates, or else a new one. With `may_move`, an
    /// equal one in an earlier branch or loop is moved out of that, to where it dominates both uses.
    pub fn shared_value(&mut self, op: Op, ty: Id, marks: Marks, operands: &[Operand], may_move: bool) -> Id {
        let key = Key { op, ty, marks, operands };
        if let Some(known) = self.find_or_claim(&key) {
            if self.dominates(known) || may_move && self.hoist(known) {
                return known;
            }
            self.supersede(&key, known);
        }
        self.value(op, ty, marks, operands)
    }

    /// Lets the next instruction that is made be shared in place of `stale`.
    #[cold]
    fn supersede(&mut self, key: &Key<'_>, stale: Id) {
        let entry = self.shared.find_mut(spread(key.hash()), |&(_, id)| id == stale);
        entry.expect("it has just been found").1 = Id(self.instructions.len() as u32);
    }

    /// Whether [`shared_value`](Self::shared_value) has given out such a value, and it still dominates.
    pub fn is_available(&self, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> bool {
        let key = Key { op, ty, marks, operands };
        let known = self.shared.find(spread(key.hash()), |&(_, id)| key.names(&self[id], &self.operands));
        known.is_some_and(|&(_, id)| self.dominates(id))
    }

    /// Whether `id` is known to dominate the current block.
    #[inline]
    pub fn dominates(&self, id: Id) -> bool {
        self.scopes[self[id].scope.0 as usize].is_open
    }

    #[inline(never)]
    fn hoist(&mut self, id: Id) -> bool {
        let mut scope = &self.scopes[self[id].scope.0 as usize];
        while !self.scopes[scope.parent.0 as usize].is_open {
            scope = &self.scopes[scope.parent.0 as usize];
        }
        let Scope { parent, dominator, .. } = *scope;
        let mut inputs = self.operands(id).iter().filter_map(|operand| operand.as_id());
        let can_move = !self.pins_values && dominator != Id::NONE && inputs.all(|input| self.dominates(input));
        if can_move {
            (self[id].place, self[id].scope) = (self[dominator].place.slot(Slot::Body), parent);
        }
        can_move
    }

    /// Starts a scope that the block `dominator` of the current one dominates.
    pub fn open_scope(&mut self, dominator: Id) {
        self.scopes.push(Scope { is_open: true, parent: self.scope, dominator });
        self.scope = ScopeId(self.scopes.len() as u32 - 1);
    }

    pub fn close_scope(&mut self) {
        let scope = &mut self.scopes[self.scope.0 as usize];
        scope.is_open = false;
        self.scope = scope.parent;
    }

    /// The first place of a new block, after all others.
    pub fn new_block(&mut self) -> Place {
        let first = self.next_block;
        self.next_block = Place(first.slot(Slot::Exit).0 + 1);
        first
    }

    /// Goes on in a new block with this reserved label.
    pub fn begin_block(&mut self, label: Id) {
        let place = self.new_block();
        self[label].place = place;
        self.in_functions.push(label);
        self.keep(label);
        (self.block, self.block_place) = (label, place);
    }

    /// Whether it is a constant that no specialization changes.
    #[inline]
    pub fn is_fixed(&self, id: Id) -> bool {
        self[id].constancy == Constancy::Fixed
    }

    /// The constant or specialization constant that `id` is or equals.
    ///
    /// Ask only where SPIR-V needs a constant: some readers, such as naga, refuse a module with an `OpSpecConstantOp`.
    pub fn as_constant(&self, id: Id) -> Option<Id> {
        match self[id].constancy {
            Constancy::Varies => None,
            Constancy::Fixed | Constancy::Specializable => Some(id),
            Constancy::Specialized => Some(self.specialized[&id]),
        }
    }

    /// Whether [`as_constant`](Self::as_constant) has an answer.
    #[inline]
    pub fn is_constant(&self, id: Id) -> bool {
        self[id].constancy != Constancy::Varies
    }

    /// Makes the specialization constant that equals a new value, if there can be one. It is written only if it is used.
    #[inline(never)]
    fn specialize(&mut self, id: Id) {
        let (Instruction { op, ty, .. }, operands) = (self[id], self.operands(id));
        // The parts of a constant vector are scalars.
        let is_flat = || self[ty].op != Op::TypeVector || self.operands(ty)[1].word as usize == operands.len();
        let (constant_op, mut inputs) = match op {
            Op::CompositeConstruct if is_flat() => (Op::SpecConstantComposite, Operands::new()),
            _ if can_specialize(op, self.minor_version) => (Op::SpecConstantOp, Operands::from_slice(operands![op])),
            _ => return,
        };
        for &operand in operands {
            inputs.push(match operand.as_id().map(|input| self.as_constant(input)) {
                None => operand,
                Some(Some(constant)) => constant.into(),
                Some(None) => return,
            });
        }
        let constant = self.global(constant_op, ty, &inputs);
        self.specialized.insert(id, constant);
        self[id].constancy = Constancy::Specialized;
    }

    /// Counts the uses of all that the kept instructions depend on.
    ///
    /// Nearly all operands are older than their users, so one backward sweep over the new instructions finds them. Only
    /// those that it has passed, or will not get to, go on a worklist.
    pub fn mark_live(&mut self) {
        let oldest = std::mem::replace(&mut self.swept, self.instructions.len());
        sweep(&mut self.instructions[oldest..], oldest, &self.operands, &mut self.late_uses);
        while let Some(used) = self.late_uses.pop() {
            self.keep(used);
        }
        while let Some(user) = self.unmarked.pop() {
            let instruction @ Instruction { ty, replacement, uses, .. } = self[user];
            if replacement != Id::NONE {
                self[user].uses = 0;
                self.add_uses(replacement, uses);
                continue;
            }
            self.keep(ty);
            for at in instruction.range() {
                self.operands[at].as_id().into_iter().for_each(|input| self.keep(input));
            }
        }
    }

    /// Whether `id` is to be written, as far as [`mark_live`](Self::mark_live) has found.
    #[inline]
    pub fn is_live(&self, id: Id) -> bool {
        self[id].uses > 0
    }

    /// Takes the instructions of the functions and of `section` out of their places, and gives them in the order of their
    /// making. [`relist`](Self::relist) puts one back.
    pub fn unlist(&mut self, section: Section) -> Vec<Id> {
        let mut ids = std::mem::take(&mut self.in_functions);
        ids.extend(self.sections[section as usize].drain(..).map(|listed| listed.id));
        ids.sort_by_key(|id| id.0);
        ids
    }

    pub fn relist(&mut self, id: Id) {
        self.list(id, self[id].place);
    }

    /// The live instructions of a section in order, less those that are [attached](Self::attach).
    pub fn kept_in(&self, section: Section) -> impl Iterator<Item = Id> {
        self.sections[section as usize].iter().map(|listed| listed.id).filter(|&id| self.is_live(id))
    }

    /// Adds all that is written of the sections to `order`.
    pub fn list_sections(&self, order: &mut Vec<Id>) {
        let (instructions, mut count) = (&self.instructions[..], order.len());
        order.resize(count + self.sections.iter().map(Vec::len).sum::<usize>(), Id::NONE);
        let room = &mut order[..];
        for section in &self.sections {
            for &Listed { id, owner } in section {
                room[count] = id;
                count += usize::from(instructions[owner.index()].uses > 0);
            }
        }
        order.truncate(count);
    }

    /// The live instructions of the functions, in the order of their making.
    pub fn live_in_functions(&self) -> impl Iterator<Item = Id> {
        self.in_functions.iter().copied().filter(|&id| self.is_live(id))
    }
}

/// Counts the uses that the live ones of `ahead`, which start at the id `oldest`, make of those before them. Any other use
/// is `late`.
#[inline(never)]
fn sweep(mut ahead: &mut [Instruction], oldest: usize, operands: &[Operand], late: &mut Vec<Id>) {
    while let [older @ .., user] = ahead {
        let mut count_use = |id: Id| match older.get_mut(id.index().wrapping_sub(oldest)) {
            Some(used) => used.uses += 1,
            None => push_late(late, id),
        };
        if user.uses > 0 && user.replacement == Id::NONE {
            count_use(user.ty);
            operands[user.range()].iter().filter_map(|operand| operand.as_id()).for_each(count_use);
        } else if user.uses > 0 {
            (0..std::mem::take(&mut user.uses)).for_each(|_| count_use(user.replacement));
        }
        ahead = older;
    }
}

#[cold]
fn push_late(late: &mut Vec<Id>, id: Id) {
    late.push(id);
}

/// Whether a shader's `OpSpecConstantOp` can do `op`.
fn can_specialize(op: Op, minor_version: u8) -> bool {
    use Op::*;
    matches!(op, SConvert | FConvert | SNegate | Not | IAdd | ISub | IMul | UDiv | SDiv | UMod | SMod | Select)
        || matches!(
            op,
            ShiftRightLogical | ShiftRightArithmetic | ShiftLeftLogical | BitwiseOr | BitwiseXor | BitwiseAnd
        )
        || matches!(op, VectorShuffle | CompositeExtract | CompositeInsert)
        || matches!(op, LogicalOr | LogicalAnd | LogicalNot | LogicalEqual | LogicalNotEqual)
        || matches!(op, IEqual | INotEqual | ULessThan | SLessThan | ULessThanEqual | SLessThanEqual)
        || op == UConvert && minor_version >= 4
}

/// All that makes two instructions equal.
struct Key<'a> {
    op: Op,
    ty: Id,
    marks: Marks,
    operands: &'a [Operand],
}

impl Key<'_> {
    #[inline]
    fn hash(&self) -> u32 {
        let mix = |state: u64, word: u32| (state.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let head = mix(self.op as u64, self.ty.0);
        (self.operands.iter().fold(head, |state, operand| mix(state, operand.word)) >> 32) as u32
    }

    /// Whether `instruction`, whose operands are among `all`, is such a one.
    #[inline]
    fn names(&self, instruction: &Instruction, all: &[Operand]) -> bool {
        let operands = &all[instruction.range()];
        (instruction.op, instruction.ty, instruction.marks) == (self.op, self.ty, self.marks)
            && operands.len() == self.operands.len()
            && operands.iter().zip(self.operands).all(|(own, other)| own.is_written_as(*other))
    }
}

/// The table takes its slot from the low bits and its tag from the high ones.
#[inline]
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Index<Id> for Code {
    type Output = Instruction;

    #[inline]
    fn index(&self, id: Id) -> &Instruction {
        &self.instructions[id.index()]
    }
}

impl IndexMut<Id> for Code {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Instruction {
        &mut self.instructions[id.index()]
    }
}
