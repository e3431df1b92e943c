//! The live instructions in their final order, and their words.

use glsl_ir::Span;
use spirv::{Decoration, Op};

use super::code::{Arm, Code, Id, Instruction, Marks, Section, Slot};
use crate::Unsupported;

/// The most words that an instruction can have after its opcode, type and result.
pub(super) const MAX_OPERANDS: usize = 0xFFFF - MAX_LEADING_WORDS;

const HEADER_WORDS: usize = 5;
/// The opcode, the type and the result.
const MAX_LEADING_WORDS: usize = 3;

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
    /// Where the words are put before their number is known. It only grows, and what it holds means nothing.
    scratch: Vec<u32>,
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
            is_shorter |= bypass_if_empty(code, code.arms[at], &mut self.order, &self.ends);
        }
        if is_shorter {
            self.order.retain(|&id| id != Id::NONE);
        }
        if code.operand_count() > MAX_OPERANDS { self.check_lengths(code) } else { Ok(()) }
    }

    /// Drops the dead instructions of the functions. Counts the others in `ends`, and spells out their [`Marks`].
    fn count_by_place(&mut self, code: &mut Code) {
        self.ends.resize(code.places(), 0);
        let (mut ids, ends, mut count) = (std::mem::take(&mut code.in_functions), &mut self.ends[..], 0);
        for at in 0..ids.len() {
            let id = ids[at];
            let Instruction { place, marks, uses, .. } = code[id];
            // What is dead follows no pattern, so it takes no branch.
            ids[count] = id;
            count += usize::from(uses > 0);
            ends[place.0 as usize] += u32::from(uses > 0);
            if !marks.is_empty() {
                decorate(code, id, marks);
            }
        }
        ids.truncate(count);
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
        let (numbers, mut bound) = (&mut self.numbers[..], 1);
        let most = HEADER_WORDS + MAX_LEADING_WORDS * self.order.len() + code.operand_count();
        self.scratch.resize(most.max(self.scratch.len()), 0);
        let words = &mut self.scratch[..];
        let mut room = &mut words[HEADER_WORDS..];
        for &id in &self.order {
            let (Instruction { ty, has_result, .. }, (opcode, operands)) = (code[id], code.spelled(id));
            let leading: &mut [u32; MAX_LEADING_WORDS] = room.first_chunk_mut().expect("each instruction has room");
            let mut count = 1;
            if ty != Id::NONE {
                (leading[1], count) = (number_of(ty, code, numbers, &mut bound), 2);
            }
            if has_result {
                (leading[count], count) = (number(id, numbers, &mut bound), count + 1);
            }
            leading[0] = ((count + operands.len()) as u32) << 16 | opcode;
            let own;
            (own, room) = room[count..].split_at_mut(operands.len());
            for (word, operand) in own.iter_mut().zip(operands) {
                *word = operand.as_id().map_or(operand.word, |id| number_of(id, code, numbers, &mut bound));
            }
        }
        let spare = room.len();
        let header = [spirv::MAGIC_NUMBER, 1 << 16 | u32::from(minor_version) << 8, 0, bound, 0];
        words[..HEADER_WORDS].copy_from_slice(&header);
        words[..words.len() - spare].to_vec()
    }
}

/// The number of `id`, or of what has replaced it.
#[inline(always)]
fn number_of(id: Id, code: &Code, numbers: &mut [u32], bound: &mut u32) -> u32 {
    match numbers[id.index()] {
        0 => {
            std::hint::cold_path();
            number(code.resolve(id), numbers, bound)
        }
        known => known,
    }
}

/// The number of an id that nothing has replaced. A new one is the `bound` so far.
#[inline(always)]
fn number(id: Id, numbers: &mut [u32], bound: &mut u32) -> u32 {
    let number = &mut numbers[id.index()];
    if *number == 0 {
        (*number, *bound) = (*bound, *bound + 1);
    }
    *number
}

#[inline(never)]
fn decorate(code: &mut Code, id: Id, marks: Marks) {
    for (_, decoration) in DECORATIONS.into_iter().filter(|&(mark, _)| marks.contains(mark)) {
        code.attach(Section::Decorations, Op::Decorate, (id, None), |all| all.push(decoration.into()));
    }
}

/// If the arm is only a branch, lets its predecessor take that branch, and its place in phis and in `OpLoopMerge`. Says
/// whether it did, which leaves `NONE` for its two instructions in `order`.
fn bypass_if_empty(code: &mut Code, arm: Arm, order: &mut [Id], ends: &[u32]) -> bool {
    let end = |label: Id, slot| ends[code[label].place.slot(slot).0 as usize] as usize;
    let after_label = end(arm.label, Slot::Label);
    let (branch, fork) = (order[after_label], order[end(arm.predecessor, Slot::Merge)]);
    if code[branch].op != Op::Branch {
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
    debug_assert_eq!(order[after_label - 1], arm.label, "a label has its place to itself");
    order[after_label - 1..=after_label].fill(Id::NONE);
    true
}
