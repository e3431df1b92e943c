//! Packs the constants that instructions read into `IMM` registers, four words to each.

use glsl_ir::Span;
use smallvec::SmallVec;

use super::opcode::Traits;
use super::program::{File, Program};
use super::too_many;
use crate::Unsupported;

/// How many virglrenderer takes.
const MAX_IMMEDIATES: u32 = 1024;

/// The words of one register.
pub(super) type Immediate = SmallVec<[u32; 4]>;

/// Replaces the bits in each immediate source with a register and a swizzle. Gives the registers.
pub(super) fn pack(program: &mut Program, span: Span) -> Result<Vec<Immediate>, Unsupported> {
    let mut immediates = Vec::new();
    for instruction in &mut program.instructions {
        let is_double = instruction.opcode.has(Traits::READS_DOUBLES);
        for source in instruction.sources.iter_mut().filter(|source| source.register.file == File::Immediate) {
            let (index, lanes) = if is_double {
                place_double(&mut immediates, source.lanes)
            } else {
                place(&mut immediates, source.lanes)
            };
            (source.register.index, source.lanes) = (index as u32, lanes);
        }
        if immediates.len() > MAX_IMMEDIATES as usize {
            return Err(too_many("immediates", MAX_IMMEDIATES, span));
        }
    }
    Ok(immediates)
}

/// The register that has most of `words` and room for the others.
fn place(immediates: &mut Vec<Immediate>, words: [u32; 4]) -> (usize, [u32; 4]) {
    let mut distinct = Immediate::new();
    for word in words {
        if !distinct.contains(&word) {
            distinct.push(word);
        }
    }
    let mut best = None;
    for (index, immediate) in immediates.iter().enumerate() {
        let missing = distinct.iter().filter(|word| !immediate.contains(word)).count();
        if immediate.len() + missing <= 4 && best.is_none_or(|(fewest, _)| missing < fewest) {
            best = Some((missing, index));
        }
        if missing == 0 {
            break;
        }
    }
    let index = best.map_or_else(|| add(immediates), |(_, index)| index);
    let immediate = &mut immediates[index];
    let lane = |word| {
        immediate.iter().position(|&known| known == word).unwrap_or_else(|| {
            immediate.push(word);
            immediate.len() - 1
        }) as u32
    };
    (index, words.map(lane))
}

/// A double lies in `.xy` or `.zw`.
fn place_double(immediates: &mut Vec<Immediate>, words: [u32; 4]) -> (usize, [u32; 4]) {
    let half_with_words = |immediate: &Immediate| immediate.chunks(2).position(|half| half == &words[..2]);
    let known = immediates.iter().enumerate().find_map(|(index, immediate)| Some((index, half_with_words(immediate)?)));
    let (index, half) = known.unwrap_or_else(|| {
        let index = immediates.iter().position(|immediate| immediate.len() == 2).unwrap_or_else(|| add(immediates));
        immediates[index].extend_from_slice(&words[..2]);
        (index, immediates[index].len() / 2 - 1)
    });
    (index, [0, 1, 0, 1].map(|lane| 2 * half as u32 + lane))
}

fn add(immediates: &mut Vec<Immediate>) -> usize {
    immediates.push(Immediate::new());
    immediates.len() - 1
}
