//! The instructions of a module that is being written.
//!
//! Each instruction is named by an [`Id`] and says in which [`Place`] it belongs, so they can be made in any order.
//! Equal types, constants and shared values are made once. Nothing here knows the IR's expressions.

use std::ops::{Index, IndexMut};

use hashbrown::{HashMap, HashTable};
use spirv::Op;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place(pub u32);

impl Place {
    const FIRST_BLOCK: Self = Self(Section::Globals as u32 + 1);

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

#[derive(Clone, Copy)]
pub(super) struct Instruction {
    pub op: Op,
    pub ty: Id,
    pub marks: Marks,
    pub has_result: bool,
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

#[derive(Clone, Copy, PartialEq, Eq)]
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
pub(super) struct Arm {
    pub label: Id,
    pub predecessor: Id,
    /// The one place that the predecessor may go to in its stead, unless it may go anywhere.
    pub only_to: Option<Id>,
}

pub(super) struct Code {
    instructions: Vec<Instruction>,
    operands: Vec<Operand>,
    /// The instructions that have a place, in the order that they got it.
    pub placed: Vec<Id>,
    /// Instructions that are live if their first operand is.
    pub attached: Vec<Id>,
    pub arms: Vec<Arm>,
    /// Live instructions whose operands are still to be marked.
    unmarked: Vec<Id>,
    shared: HashTable<(u32, Id)>,
    scopes: Vec<Scope>,
    scope: ScopeId,
    next_block: Place,
    /// The label of the block that is being filled.
    pub block: Id,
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
    pub fn new(minor_version: u8) -> Self {
        let mut code = Self {
            instructions: Vec::with_capacity(256),
            operands: Vec::with_capacity(1024),
            placed: Vec::with_capacity(256),
            attached: Vec::with_capacity(64),
            arms: Vec::new(),
            unmarked: Vec::with_capacity(64),
            shared: HashTable::with_capacity(112),
            scopes: vec![Scope { is_open: true, parent: MODULE, dominator: Id::NONE }],
            scope: MODULE,
            next_block: Place::FIRST_BLOCK,
            block: Id::NONE,
            source: 0,
            specializes: false,
            pins_values: false,
            specialized: HashMap::new(),
            minor_version,
        };
        code.reserve(Op::Nop);
        code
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
        let Instruction { start, len, .. } = self[id];
        &self.operands[start as usize..][..len as usize]
    }

    /// The opcode and the operands that are written.
    #[inline]
    pub fn spelled(&self, id: Id) -> (u32, &[Operand]) {
        match (self[id].op, self.operands(id)) {
            (RAW, [opcode, operands @ ..]) => (opcode.word, operands),
            (op, operands) => (op as u32, operands),
        }
    }

    pub fn operands_mut(&mut self, id: Id) -> &mut [Operand] {
        let Instruction { start, len, .. } = self[id];
        &mut self.operands[start as usize..][..len as usize]
    }

    #[inline]
    pub fn set_operands(&mut self, id: Id, operands: &[Operand]) {
        (self[id].start, self[id].len) = (self.operands.len() as u32, operands.len() as u32);
        self.operands.extend_from_slice(operands);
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
    #[inline]
    pub fn reserve(&mut self, op: Op) -> Id {
        self.instructions.push(Instruction {
            op,
            ty: Id::NONE,
            marks: Marks::empty(),
            has_result: true,
            place: Section::Globals.into(),
            uses: 0,
            replacement: Id::NONE,
            source: self.source,
            scope: MODULE,
            start: 0,
            len: 0,
        });
        Id(self.instructions.len() as u32 - 1)
    }

    #[inline]
    pub fn place(&mut self, id: Id, place: Place, operands: &[Operand]) {
        self.set_operands(id, operands);
        self[id].place = place;
        self.placed.push(id);
    }

    /// An instruction with a result, which is written only if it is used or [kept](Self::keep).
    pub fn define(&mut self, place: impl Into<Place>, op: Op, ty: Id, operands: &[Operand]) -> Id {
        let id = self.reserve(op);
        self[id].ty = ty;
        self.place(id, place.into(), operands);
        id
    }

    /// Counts one more use of `id`.
    #[inline]
    pub fn keep(&mut self, id: Id) {
        self[id].uses += 1;
        if self[id].uses == 1 {
            self.unmarked.push(id);
        }
    }

    /// An instruction without a result, which is always written.
    pub fn state(&mut self, place: impl Into<Place>, op: Op, operands: &[Operand]) -> Id {
        let id = self.define(place.into(), op, Id::NONE, operands);
        self[id].has_result = false;
        self.keep(id);
        id
    }

    /// An instruction without a result, which is written if its first operand is.
    pub fn attach(&mut self, section: Section, op: Op, operands: &[Operand]) {
        let id = self.define(section, op, Id::NONE, operands);
        self[id].has_result = false;
        self.attached.push(id);
    }

    /// A set of extended instructions.
    pub fn import(&mut self, name: &str) -> Id {
        self.intern(Section::Imports, Op::ExtInstImport, Id::NONE, &operand::text(name).collect::<Operands>())
    }

    pub fn string(&mut self, text: &str) -> Id {
        self.intern(Section::Sources, Op::String, Id::NONE, &operand::text(text).collect::<Operands>())
    }

    /// The one type or constant that is so.
    pub fn global(&mut self, op: Op, ty: Id, operands: &[Operand]) -> Id {
        self.intern(Section::Globals, op, ty, operands)
    }

    fn intern(&mut self, section: Section, op: Op, ty: Id, operands: &[Operand]) -> Id {
        let hash = hash(op, ty, operands);
        self.find(hash, op, ty, Marks::empty(), operands).unwrap_or_else(|| {
            let id = self.define(section, op, ty, operands);
            self.remember(hash, id);
            id
        })
    }

    #[inline]
    fn find(&self, hash: u32, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Option<Id> {
        let is_same = |&(known, id): &(u32, Id)| {
            known == hash
                && (self[id].op, self[id].ty, self[id].marks) == (op, ty, marks)
                && self.operands(id) == operands
        };
        self.shared.find(spread(hash), is_same).map(|&(_, id)| id)
    }

    fn remember(&mut self, hash: u32, id: Id) {
        self.shared.insert_unique(spread(hash), (hash, id), |&(hash, _)| spread(hash));
    }

    /// A value in the current block.
    pub fn value(&mut self, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        let id = self.value_in(Slot::Body, op, ty, marks, operands);
        if self.specializes {
            self.specialize(id);
        }
        id
    }

    pub fn value_in(&mut self, slot: Slot, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> Id {
        let id = self.define(self[self.block].place.slot(slot), op, ty, operands);
        (self[id].marks, self[id].scope) = (marks, self.scope);
        id
    }

    /// An instruction in the current block that is always written. It has a result if it has a type.
    pub fn effect(&mut self, op: Op, ty: Id, operands: &[Operand]) -> Id {
        let id = self.value_in(Slot::Body, op, ty, Marks::empty(), operands);
        self[id].has_result = ty != Id::NONE;
        self.keep(id);
        id
    }

    /// A value that depends on its operands alone: an equal one that dominates, or else a new one. With `may_move`, an
    /// equal one in an earlier branch or loop is moved out of that, to where it dominates both uses.
    pub fn shared_value(&mut self, op: Op, ty: Id, marks: Marks, operands: &[Operand], may_move: bool) -> Id {
        let hash = hash(op, ty, operands);
        if let Some(known) = self.find(hash, op, ty, marks, operands) {
            if self.dominates(known) || may_move && self.hoist(known) {
                return known;
            }
            if let Ok(stale) = self.shared.find_entry(spread(hash), |&(_, id)| id == known) {
                stale.remove();
            }
        }
        let id = self.value(op, ty, marks, operands);
        self.remember(hash, id);
        id
    }

    /// Whether [`shared_value`](Self::shared_value) has given out such a value, and it still dominates.
    pub fn is_available(&self, op: Op, ty: Id, marks: Marks, operands: &[Operand]) -> bool {
        self.find(hash(op, ty, operands), op, ty, marks, operands).is_some_and(|id| self.dominates(id))
    }

    /// Whether `id` is known to dominate the current block.
    #[inline]
    pub fn dominates(&self, id: Id) -> bool {
        self.scopes[self[id].scope.0 as usize].is_open
    }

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
        self.place(label, place, &[]);
        self.keep(label);
        self.block = label;
    }

    /// Whether it is a constant that no specialization changes.
    #[inline]
    pub fn is_fixed(&self, id: Id) -> bool {
        matches!(self[id].op, Op::Constant | Op::ConstantTrue | Op::ConstantFalse | Op::ConstantComposite)
    }

    /// The constant or specialization constant that `id` is or equals.
    ///
    /// Ask only where SPIR-V needs a constant: some readers, such as naga, refuse a module with an `OpSpecConstantOp`.
    pub fn as_constant(&self, id: Id) -> Option<Id> {
        use Op::{SpecConstant, SpecConstantComposite, SpecConstantFalse, SpecConstantOp, SpecConstantTrue};
        match self[id].op {
            _ if self.is_fixed(id) => Some(id),
            _ if !self.specializes => None,
            SpecConstant | SpecConstantTrue | SpecConstantFalse | SpecConstantComposite | SpecConstantOp => Some(id),
            _ => self.specialized.get(&id).copied(),
        }
    }

    /// Whether [`as_constant`](Self::as_constant) has an answer.
    pub fn is_constant(&self, id: Id) -> bool {
        self.as_constant(id).is_some()
    }

    /// Makes the specialization constant that equals a new value, if there can be one. It is written only if it is used.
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
    }

    /// Counts the uses of all that the kept instructions depend on.
    pub fn mark_live(&mut self) {
        while let Some(id) = self.unmarked.pop() {
            let Instruction { ty, start, len, .. } = self[id];
            self.keep(ty);
            for at in start..start + len {
                if let Some(input) = self.operands[at as usize].as_id() {
                    self.keep(self.resolve(input));
                }
            }
        }
    }

    /// Whether `id` is to be written, as far as [`mark_live`](Self::mark_live) has found.
    #[inline]
    pub fn is_live(&self, id: Id) -> bool {
        self[id].uses > 0
    }

    /// The live instructions, in the order of their making.
    pub fn live(&self) -> impl Iterator<Item = Id> {
        self.placed.iter().copied().filter(|&id| self.is_live(id))
    }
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

#[inline]
fn hash(op: Op, ty: Id, operands: &[Operand]) -> u32 {
    let mix = |state: u64, word: u32| (state.rotate_left(26) ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    (operands.iter().fold(mix(op as u64, ty.0), |state, operand| mix(state, operand.word)) >> 32) as u32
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
