//! Removes the instructions and lanes that nothing reads, and the `MOV`s whose source could have been written where
//! they put it.
//!
//! Selection gives every result a register of its own. This pass is what makes instructions write straight to
//! outputs, variables and the lanes of vectors, and what folds `MOV_SAT` into them.

use glsl_ir::WriteMask;

use super::opcode::{Opcode, Traits};
use super::program::{File, Instruction, Modifiers, Program, Register, Relocation};

/// Leaves out the lanes of values that nothing reads, and the instructions that have no other.
pub(super) fn remove_dead_lanes(program: &mut Program) {
    let mut read = vec![0u8; program.temporaries as usize];
    for instruction in program.instructions.iter_mut().rev() {
        if instruction.destination.file == File::Value
            && !instruction.opcode.has(Traits::EFFECT)
            && !instruction.coherent
        {
            let live = WriteMask(instruction.mask.0 & read[instruction.destination.index as usize]);
            if live.0 == 0 {
                instruction.mask = live;
                continue;
            }
            if live != instruction.mask && instruction.opcode.has(Traits::NARROWS) {
                instruction.narrow(live);
            }
        }
        for source in instruction.sources.iter().filter(|source| source.register.file == File::Value) {
            read[source.register.index as usize] |= source.read_mask();
        }
    }
    program.instructions.retain(|instruction| !is_removed(instruction));
}

fn is_removed(instruction: &Instruction) -> bool {
    instruction.mask.0 == 0 && instruction.destination.file != File::Nothing
}

/// What is known of a virtual register, or of an output. Positions count instructions from 1.
#[derive(Clone, Copy, Default)]
struct Facts {
    /// The position of the instruction that writes each lane of a value, or 0.
    definitions: [u32; 4],
    /// Where each lane was last read or written, so far.
    last_access: [u32; 4],
    /// How many sources read it, and the position of the last.
    reads: u32,
    last_read: u32,
    is_pinned: bool,
    needs_temporary: bool,
    merged_into: Option<Relocation>,
}

impl Facts {
    fn written_lanes(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let definitions = self.definitions;
        (0..4).filter(move |&lane| definitions[lane] != 0)
    }
}

/// Merges the source of each `MOV` into its destination where that changes nothing.
pub(super) fn coalesce(program: &mut Program) {
    let mut coalescer = Coalescer::new(program);
    let instructions = &mut program.instructions;
    for at in 0..instructions.len() {
        let position = at as u32 + 1;
        instructions[at].relocate(|register| coalescer.resolve(register));
        let (earlier, current) = instructions.split_at_mut(at);
        let is_merged = current[0].opcode == Opcode::Mov && coalescer.merge(earlier, &current[0], position);
        coalescer.note(&current[0], position, is_merged);
        if is_merged {
            current[0].mask = WriteMask(0);
        }
    }
    instructions.retain_mut(|instruction| {
        let is_kept = !is_removed(instruction);
        if is_kept {
            instruction.relocate(|register| coalescer.resolve(register));
        }
        is_kept
    });
}

struct Coalescer {
    /// The virtual registers, and then the outputs.
    facts: Vec<Facts>,
    first_output: usize,
    last_boundary: u32,
}

impl Coalescer {
    fn new(program: &Program) -> Self {
        let mut facts: Vec<_> =
            program.pinned().into_iter().map(|is_pinned| Facts { is_pinned, ..Facts::default() }).collect();
        let first_output = facts.len();
        for (instruction, position) in program.instructions.iter().zip(1..) {
            for read in instruction.sources.iter().filter_map(|source| source.register.as_virtual()) {
                facts[read].reads += 1;
                facts[read].last_read = position;
            }
            let Register { file, index, .. } = instruction.destination;
            if file == File::Output && facts.len() <= first_output + index as usize {
                facts.resize(first_output + index as usize + 1, Facts::default());
            }
        }
        Self { facts, first_output, last_boundary: 0 }
    }

    /// Where the facts of `register` are, if a value can be merged into it.
    fn key(&self, register: &Register) -> Option<usize> {
        let output = self.first_output + register.index as usize;
        register.as_virtual().or((register.file == File::Output && output < self.facts.len()).then_some(output))
    }

    fn resolve(&self, register: usize) -> Option<Relocation> {
        let mut found = self.facts[register].merged_into?;
        while let Some(next) = found.register.as_virtual().and_then(|next| self.facts[next].merged_into) {
            found =
                Relocation { register: next.register, lanes: found.lanes.map(|lane| next.lanes[usize::from(lane)]) };
        }
        Some(found)
    }

    fn note(&mut self, instruction: &Instruction, position: u32, is_merged: bool) {
        if instruction.opcode.has(Traits::BOUNDARY) {
            self.last_boundary = position;
        }
        for source in &instruction.sources {
            if let Some(key) = self.key(&source.register) {
                source.lanes.iter().for_each(|&lane| self.facts[key].last_access[lane as usize] = position);
            }
        }
        let Some(key) = self.key(&instruction.destination) else { return };
        let facts = &mut self.facts[key];
        facts.needs_temporary |= instruction.opcode.has(Traits::TO_TEMPORARY);
        for lane in instruction.mask.lanes().map(usize::from) {
            facts.last_access[lane] = position;
            if !is_merged {
                facts.definitions[lane] = position;
            }
        }
    }

    /// Makes what wrote the source of `copy` write its destination, if it can.
    fn merge(&mut self, earlier: &mut [Instruction], copy: &Instruction, position: u32) -> bool {
        let source = &copy.sources[0];
        let is_plain = source.register.file == File::Value && source.modifiers == Modifiers::default();
        let Some(key) = self.key(&copy.destination).filter(|_| is_plain && !copy.destination.is_indirect()) else {
            return false;
        };
        let value = source.register.index as usize;
        let (from, to) = (self.facts[value], self.facts[key]);
        let origin = |lane: u8| source.lanes[usize::from(lane)] as usize;
        let is_only_read = from.reads == 1;
        let is_allowed = match copy.destination.file {
            File::Value => key != value,
            File::Variable => from.last_read == position,
            _ => is_only_read && !from.needs_temporary,
        };
        let keeps_order = copy.destination.file == File::Value
            || copy.mask.lanes().all(|lane| {
                let written = from.definitions[origin(lane)];
                written > self.last_boundary && written >= to.last_access[usize::from(lane)]
            });
        let takes_all = from.written_lanes().fold(0, |mask, lane| mask | 1 << lane) == source.read_mask();
        let keeps_lanes = copy.mask.lanes().all(|lane| origin(lane) == usize::from(lane));
        if !(is_allowed && keeps_order && takes_all) || from.is_pinned && !keeps_lanes {
            return false;
        }
        let writers = from.written_lanes().map(|lane| from.definitions[lane] as usize - 1);
        let is_broadcast = copy.mask.count() > source.read_mask().count_ones() as u8;
        let can_saturate = || writers.clone().all(|writer| earlier[writer].opcode.has(Traits::SATURATES));
        if copy.saturate && !(is_only_read && can_saturate())
            || is_broadcast && !(is_only_read && from.written_lanes().count() == 1)
        {
            return false;
        }
        for writer in writers {
            earlier[writer].saturate |= copy.saturate;
            if is_broadcast {
                // The sources of an instruction that writes one lane are the same in all.
                (earlier[writer].destination, earlier[writer].mask) = (copy.destination, copy.mask);
            }
        }
        self.record_merge(value, key, copy);
        true
    }

    fn record_merge(&mut self, value: usize, key: usize, copy: &Instruction) {
        let from = self.facts[value];
        let to = &mut self.facts[key];
        let mut lanes = [0; 4];
        for lane in copy.mask.lanes() {
            let origin = copy.sources[0].lanes[usize::from(lane)] as usize;
            lanes[origin] = lane;
            to.definitions[usize::from(lane)] = from.definitions[origin];
        }
        to.reads += from.reads - 1;
        to.last_read = to.last_read.max(from.last_read);
        to.is_pinned |= from.is_pinned;
        to.needs_temporary |= from.needs_temporary;
        self.facts[value].merged_into = Some(Relocation { register: copy.destination, lanes });
    }
}
