//! The live instructions in their final order, and their words.

use glsl_ir::Span;
use spirv::{Decoration, Op};

use super::code::{Arm, Code, Id, Marks, Section, Slot};
use crate::Unsupported;

/// The most words that an instruction can have after its opcode, type and result.
pub(super) const MAX_OPERANDS: usize = 0xFFFF - 3;

const DECORATIONS: [(Marks, Decoration); 3] = [
    (Marks::RELAXED, Decoration::RelaxedPrecision),
    (Marks::NO_CONTRACTION, Decoration::NoContraction),
    (Marks::NON_UNIFORM, Decoration::NonUniform),
];

pub(super) struct Listing {
    pub code: Code,
    pub order: Vec<Id>,
    word_count: usize,
}

impl Listing {
    pub fn new(mut code: Code) -> Result<Self, Unsupported> {
        add_decorations(&mut code);
        let (mut order, ends) = sort_by_place(&code);
        for arm in std::mem::take(&mut code.arms) {
            bypass_if_empty(&mut code, &arm, &order, &ends);
        }
        order.retain(|&id| code.is_live(id));
        let mut word_count = 0;
        for &id in &order {
            let count = code.operands(id).len();
            if count > MAX_OPERANDS {
                let message = format!("an `Op{:?}` of SPIR-V cannot have {count} operands", code[id].op);
                return Err(Unsupported::new(message, Span::new(code[id].source, code[id].source)));
            }
            word_count += count + 3;
        }
        Ok(Self { code, order, word_count })
    }

    /// Ids are numbered in the order that they first appear in, as an assembler numbers them.
    pub fn words(&self, minor_version: u8) -> Vec<u32> {
        let code = &self.code;
        let (mut numbers, mut bound) = (vec![0; code.bound()], 1);
        let mut number = |id: Id| {
            let number = &mut numbers[code.resolve(id).index()];
            if *number == 0 {
                (*number, bound) = (bound, bound + 1);
            }
            *number
        };
        let mut words = Vec::with_capacity(5 + self.word_count);
        words.extend([spirv::MAGIC_NUMBER, 1 << 16 | u32::from(minor_version) << 8, 0, 0, 0]);
        for &id in &self.order {
            let (instruction, (opcode, operands)) = (&code[id], code.spelled(id));
            let has_type = instruction.ty != Id::NONE;
            let count = 1 + u32::from(has_type) + u32::from(instruction.has_result) + operands.len() as u32;
            words.push(count << 16 | opcode);
            if has_type {
                words.push(number(instruction.ty));
            }
            if instruction.has_result {
                words.push(number(id));
            }
            words.extend(operands.iter().map(|operand| operand.as_id().map_or(operand.word, &mut number)));
        }
        words[3] = bound;
        words
    }
}

/// Brings to life what is attached to live instructions, and spells out their [`Marks`].
fn add_decorations(code: &mut Code) {
    for id in std::mem::take(&mut code.attached) {
        code[id].uses = code[code.operands(id)[0].id()].uses;
    }
    for at in 0..code.placed.len() {
        let id = code.placed[at];
        let marks = code[id].marks;
        if !marks.is_empty() && code.is_live(id) {
            for (_, decoration) in DECORATIONS.into_iter().filter(|&(mark, _)| marks.contains(mark)) {
                code.state(Section::Decorations, Op::Decorate, operands![id, decoration]);
            }
        }
    }
}

/// The live instructions by place, and where those of each place end.
fn sort_by_place(code: &Code) -> (Vec<Id>, Vec<u32>) {
    let mut next = vec![0; code.places()];
    code.live().for_each(|id| next[code[id].place.0 as usize] += 1);
    let mut total = 0;
    for count in &mut next {
        total += std::mem::replace(count, total);
    }
    let mut order = vec![Id::NONE; total as usize];
    for id in code.live() {
        let at = &mut next[code[id].place.0 as usize];
        order[*at as usize] = id;
        *at += 1;
    }
    (order, next)
}

/// If the arm is only a branch, lets its predecessor take that branch, and its place in phis and in `OpLoopMerge`.
fn bypass_if_empty(code: &mut Code, arm: &Arm, order: &[Id], ends: &[u32]) {
    let end = |label: Id, slot| ends[code[label].place.slot(slot).0 as usize] as usize;
    let (branch, fork) = (order[end(arm.label, Slot::Label)], order[end(arm.predecessor, Slot::Merge)]);
    if code[branch].op != Op::Branch || !code.is_live(branch) {
        return;
    }
    let target = code.operands(branch)[0];
    // A phi tells its edges apart by their blocks, so no block has two edges to one target.
    if arm.only_to.is_some_and(|only| target != only.into()) || code.operands(fork).contains(&target) {
        return;
    }
    code.operands_mut(fork).iter_mut().filter(|operand| **operand == arm.label.into()).for_each(|old| *old = target);
    (code[arm.label].uses, code[branch].uses) = (0, 0);
    code[arm.label].replacement = arm.predecessor;
}
