//! Packs the constants that instructions read into `IMM` registers, four words to each.

use glsl_ir::Span;
use smallvec::SmallVec;

use super::opcode::Traits;
use super::program::{File, Program};
use super::too_many;
use crate::Unsupported;

/// How many virglrenderer takes.
const MAX_IMMEDIATES: u32 = 1024;

/// One register.
pub(super) struct Immediate {
    /// Up to four words, or up to two doubles.
    pub values: SmallVec<[u64; 4]>,
    /// An opcode that reads doubles needs them declared as such: virglrenderer would convert the words to floats.
    pub holds_doubles: bool,
}

/// Replaces the bits in each immediate source with a register and a swizzle. Gives the registers.
pub(super) fn pack(program: &mut Program, span: Span) -> Result<Vec<Immediate>, Unsupported> {
    let mut immediates = Vec::new();
    for instruction in &mut program.instructions {
        let reads_doubles = instruction.opcode.has(Traits::READS_DOUBLES);
        for source in instruction.sources.iter_mut().filter(|source| source.register.file == File::Immediate) {
            let words = source.lanes.map(u64::from);
            let values = if reads_doubles { [words[0] | words[1] << 32; 4] } else { words };
            let index = find_room(&mut immediates, values, reads_doubles);
            let positions = values.map(|value| immediates[index].position(value));
            source.register.index = index as u32;
            source.lanes = if reads_doubles { [0, 1, 0, 1].map(|half| 2 * positions[0] + half) } else { positions };
        }
        if immediates.len() > MAX_IMMEDIATES as usize {
            return Err(too_many("immediates", MAX_IMMEDIATES, span));
        }
    }
    Ok(immediates)
}

impl Immediate {
    /// Where `value` is, once it is added if need be.
    fn position(&mut self, value: u64) -> u32 {
        let known = self.values.iter().position(|&known| known == value);
        self.values.extend(known.is_none().then_some(value));
        known.unwrap_or(self.values.len() - 1) as u32
    }
}

/// The register that has most of `values` and room for the others.
fn find_room(immediates: &mut Vec<Immediate>, values: [u64; 4], holds_doubles: bool) -> usize {
    let distinct: SmallVec<[u64; 4]> =
        (0..4).filter(|&at| !values[..at].contains(&values[at])).map(|at| values[at]).collect();
    let capacity = if holds_doubles { 2 } else { 4 };
    let mut best = None;
    for (index, immediate) in immediates.iter().enumerate().filter(|(_, each)| each.holds_doubles == holds_doubles) {
        let missing = distinct.iter().filter(|value| !immediate.values.contains(value)).count();
        if missing == 0 {
            return index;
        }
        if immediate.values.len() + missing <= capacity && best.is_none_or(|(fewest, _)| missing < fewest) {
            best = Some((missing, index));
        }
    }
    immediates.extend(best.is_none().then(|| Immediate { values: SmallVec::new(), holds_doubles }));
    best.map_or(immediates.len() - 1, |(_, index)| index)
}
