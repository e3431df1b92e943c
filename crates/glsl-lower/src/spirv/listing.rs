//! The live instructions in their final order, and their words.

use glsl_ir::Span;
use spirv::{Decoration, Op};

use super::code::{Arm, Code, Id, Instruction, Marks, Section, Slot};
use crate::Unsupported;

/// The most words that an instruction can have after its opcode, type and result.
pub(super) const MAX_OPERANDS: usize = 0xFFFF - 3;

const HEADER_WORDS: usize = 5;

const DECORATIONS: [(Marks, Decoration); 3] = [
    (Marks::RELAXED, Decoration::RelaxedPrecision),
    (Marks::NO_CONTRACTION, Decoration::NoContraction),
    (Marks::NON_UNIFORM, Decoration::NonUniform),
];

#[derive(Default)]
pub(super) struct Listing {
    pub order: Vec<Id>,
    /// For each place in a function, where its instructions end in `order`.
    ends: Vec<u32>,
    /// The number of each id in the output, or 0 until it has one.
    numbers: Vec<u32>,
}

impl Listing {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.order.clear();
        self.ends.clear();
        self.numbers.clear();
    }

    /// Puts the live instructions of `code` in order.
    pub fn arrange(&mut self, code: &mut Code) -> Result<(), Unsupported> {
        self.count_by_place(code);
        code.list_sections(&mut self.order);
        self.list_functions(code);
        let mut is_shorter = false;
        for at in 0..code.arms.len() {
            is_shorter |= bypass_if_empty(code, code.arms[at], &self.order, &self.ends);
        }
        if is_shorter {
            self.order.retain(|&id| code.is_live(id) || !code[id].place.is_in_function());
        }
        if code.operand_count() > MAX_OPERANDS { self.check_lengths(code) } else { Ok(()) }
    }

    /// Drops the dead instructions of the functions. Counts the others in `ends`, and spells out their [`Marks`].
    fn count_by_place(&mut self, code: &mut Code) {
        self.ends.resize(code.places(), 0);
        let mut ids = std::mem::take(&mut code.in_functions);
        ids.retain(|&id| {
            let Instruction { place, marks, .. } = code[id];
            let is_live = code.is_live(id);
            self.ends[place.0 as usize] += u32::from(is_live);
            if !marks.is_empty() && is_live {
                decorate(code, id, marks);
            }
            is_live
        });
        code.in_functions = ids;
    }

    /// The rest of a counting sort.
    fn list_functions(&mut self, code: &Code) {
        let mut total = self.order.len() as u32;
        for count in &mut self.ends {
            total += std::mem::replace(count, total);
        }
        self.order.resize(total as usize, Id::NONE);
        let (order, ends) = (&mut self.order[..], &mut self.ends[..]);
        for &id in &code.in_functions {
            let end = &mut ends[code[id].place.0 as usize];
            order[*end as usize] = id;
            *end += 1;
        }
    }

    #[cold]
    fn check_lengths(&self, code: &Code) -> Result<(), Unsupported> {
        let Some(&id) = self.order.iter().find(|&&id| code.operands(id).len() > MAX_OPERANDS) else { return Ok(()) };
        let message = format!("an `Op{:?}` of SPIR-V cannot have {} operands", code[id].op, code.operands(id).len());
        Err(Unsupported::new(message, Span::new(code[id].source, code[id].source)))
    }

    /// Ids are numbered in the order that they first appear in, as an assembler numbers them.
    pub fn words(&mut self, code: &Code, minor_version: u8) -> Vec<u32> {
        self.numbers.resize(code.bound(), 0);
        let mut numbering = Numbering { code, numbers: &mut self.numbers, bound: 1 };
        let mut words = Vec::with_capacity(HEADER_WORDS + 3 * self.order.len() + code.operand_count());
        words.extend([spirv::MAGIC_NUMBER, 1 << 16 | u32::from(minor_version) << 8, 0, 0, 0]);
        for &id in &self.order {
            let (Instruction { ty, has_result, .. }, (opcode, operands)) = (code[id], code.spelled(id));
            let head = |count: u32| (count + operands.len() as u32) << 16 | opcode;
            // What has a type has a result.
            if ty != Id::NONE {
                words.extend([head(3), numbering.of(ty), numbering.own(id)]);
            } else if has_result {
                words.extend([head(2), numbering.own(id)]);
            } else {
                words.push(head(1));
            }
            for operand in operands {
                words.push(operand.as_id().map_or(operand.word, |id| numbering.of(id)));
            }
        }
        words[3] = numbering.bound;
        words
    }
}

struct Numbering<'a> {
    code: &'a Code,
    numbers: &'a mut [u32],
    bound: u32,
}

impl Numbering<'_> {
    /// The number of `id`, or of what has replaced it.
    #[inline(always)]
    fn of(&mut self, id: Id) -> u32 {
        match self.numbers[id.index()] {
            0 => self.own(self.code.resolve(id)),
            known => known,
        }
    }

    /// The number of an id that nothing has replaced.
    #[inline(always)]
    fn own(&mut self, id: Id) -> u32 {
        let number = &mut self.numbers[id.index()];
        if *number == 0 {
            (*number, self.bound) = (self.bound, self.bound + 1);
        }
        *number
    }
}

#[inline(never)]
fn decorate(code: &mut Code, id: Id, marks: Marks) {
    for (_, decoration) in DECORATIONS.into_iter().filter(|&(mark, _)| marks.contains(mark)) {
        code.state(Section::Decorations, Op::Decorate, operands![id, decoration]);
    }
}

/// If the arm is only a branch, lets its predecessor take that branch, and its place in phis and in `OpLoopMerge`. Says
/// whether it did.
fn bypass_if_empty(code: &mut Code, arm: Arm, order: &[Id], ends: &[u32]) -> bool {
    let end = |label: Id, slot| ends[code[label].place.slot(slot).0 as usize] as usize;
    let (branch, fork) = (order[end(arm.label, Slot::Label)], order[end(arm.predecessor, Slot::Merge)]);
    if code[branch].op != Op::Branch || !code.is_live(branch) {
        return false;
    }
    let target = code.operands(branch)[0];
    // A phi tells its edges apart by their blocks, so no block has two edges to one target.
    if arm.only_to.is_some_and(|only| target != only.into()) || code.operands(fork).contains(&target) {
        return false;
    }
    code.operands_mut(fork).iter_mut().filter(|operand| **operand == arm.label.into()).for_each(|old| *old = target);
    (code[arm.label].uses, code[branch].uses) = (0, 0);
    code[arm.label].replacement = arm.predecessor;
    true
}
