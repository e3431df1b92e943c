//! Joins nearby instructions that do the same to other lanes of the same registers.

use glsl_ir::WriteMask;

use super::opcode::Traits;
use super::program::{File, Instruction, Program};

/// How many instructions one may move back across.
const WINDOW: usize = 8;

pub(super) fn vectorize(program: &mut Program) {
    let instructions = &mut program.instructions;
    let mut kept = 0;
    for at in 0..instructions.len() {
        let (earlier, rest) = instructions.split_at_mut(at);
        match partner(&mut earlier[..kept], &rest[0]) {
            Some(partner) => join(partner, &rest[0]),
            None if kept == at => kept += 1,
            None => {
                instructions.swap(kept, at);
                kept += 1;
            }
        }
    }
    instructions.truncate(kept);
}

/// An earlier instruction that can do the work of `later` too.
fn partner<'i>(earlier: &'i mut [Instruction], later: &Instruction) -> Option<&'i mut Instruction> {
    let is_direct = !later.destination.is_indirect() && later.sources.iter().all(|each| !each.register.is_indirect());
    if !(later.opcode.has(Traits::LANEWISE)
        && is_direct
        && matches!(later.destination.file, File::Variable | File::Output))
    {
        return None;
    }
    for candidate in earlier.iter_mut().rev().take(WINDOW) {
        let overwrites = may_alias(candidate, later) && candidate.mask.0 & later.mask.0 != 0;
        if candidate.opcode.has(Traits::BOUNDARY) || overwrites || feeds(candidate, later) {
            return None;
        }
        if is_alike(candidate, later) {
            return Some(candidate);
        }
        if feeds(later, candidate) {
            return None;
        }
    }
    None
}

fn may_alias(first: &Instruction, second: &Instruction) -> bool {
    (first.destination.file, first.destination.index) == (second.destination.file, second.destination.index)
}

/// Whether `reader` may read a lane that `writer` writes.
fn feeds(writer: &Instruction, reader: &Instruction) -> bool {
    let written = writer.destination;
    reader.sources.iter().any(|source| {
        source.register.file == written.file
            && (source.register.index == written.index || written.is_indirect())
            && source.read_mask() & writer.mask.0 != 0
    })
}

fn is_alike(first: &Instruction, second: &Instruction) -> bool {
    let mut sources = first.sources.iter().zip(&second.sources);
    (first.opcode, first.destination) == (second.opcode, second.destination)
        && (first.saturate, first.precise) == (second.saturate, second.precise)
        && sources.all(|(a, b)| (a.register, a.modifiers) == (b.register, b.modifiers))
}

fn join(first: &mut Instruction, second: &Instruction) {
    for (source, other) in first.sources.iter_mut().zip(&second.sources) {
        second.mask.lanes().map(usize::from).for_each(|lane| source.lanes[lane] = other.lanes[lane]);
    }
    first.narrow(WriteMask(first.mask.0 | second.mask.0));
}
