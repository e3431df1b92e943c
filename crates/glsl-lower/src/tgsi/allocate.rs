//! Packs the virtual registers into as few temporaries as their lanes' lifetimes allow, by a linear scan.

use glsl_ir::Span;

use super::opcode::{Opcode, Traits};
use super::program::{File, Instruction, MAX_REGISTERS, Program, Register, Relocation};
use super::too_many;
use crate::Unsupported;

/// When a virtual register is in use. Instruction `n` reads at time `2n + 1` and writes at time `2n + 2`.
#[derive(Clone, Copy)]
struct Lifetime {
    start: u32,
    /// The last time of each lane, or 0 for one that is not used.
    ends: [u32; 4],
    /// When each lane of a value is written.
    births: [u32; 4],
}

/// Gives each virtual register a temporary and lanes in it.
pub(super) fn allocate(program: &mut Program, span: Span) -> Result<(), Unsupported> {
    let (lifetimes, is_pinned) = (lifetimes(program), program.pinned());
    let mut starts = Vec::new();
    let mut ends = Vec::new();
    for (lifetime, register) in lifetimes.iter().zip(0u32..).filter(|(lifetime, _)| lifetime.ends != [0; 4]) {
        starts.push((lifetime.start, register));
        ends.extend(
            (0..4).filter(|&lane| lifetime.ends[lane] != 0).map(|lane| (lifetime.ends[lane], register, lane as u8)),
        );
    }
    starts.sort_by_key(|&(start, _)| start);
    ends.sort_unstable_by_key(|&(end, ..)| end);
    let mut ends = ends.into_iter().peekable();
    let mut pool = Pool::default();
    let mut homes: Vec<Option<Relocation>> = vec![None; lifetimes.len()];
    for (start, register) in starts {
        while let Some((_, ended, lane)) = ends.next_if(|&(end, ..)| end < start) {
            homes[ended as usize].inspect(|home| pool.release(home.register.index, home.lanes[usize::from(lane)]));
        }
        let used =
            (0..4).filter(|&lane| lifetimes[register as usize].ends[lane] != 0).fold(0, |mask, lane| mask | 1 << lane);
        homes[register as usize] = Some(pool.take(used, is_pinned[register as usize]));
        if pool.count > MAX_REGISTERS {
            return Err(too_many("temporaries", MAX_REGISTERS, span));
        }
    }
    program.temporaries = pool.count;
    program.instructions.retain_mut(|instruction| {
        instruction.relocate(|register| homes[register]);
        !instruction.does_nothing()
    });
    Ok(())
}

/// The first and last time of each loop, in the order of their starts.
fn loops(instructions: &[Instruction]) -> Vec<(u32, u32)> {
    let (mut loops, mut open) = (Vec::new(), Vec::new());
    for (instruction, time) in instructions.iter().zip((1..).step_by(2)) {
        if instruction.opcode == Opcode::Bgnloop {
            open.push(loops.len());
            loops.push((time, time));
        } else if let Some(ended) = open.pop_if(|_| instruction.opcode == Opcode::Endloop) {
            loops[ended].1 = time;
        }
    }
    loops
}

/// A value that is read in a loop that it was written before lives to that loop's end. A variable may carry
/// something from one round to the next, so it lives through every loop that mentions it.
fn lifetimes(program: &Program) -> Vec<Lifetime> {
    let mut lifetimes = vec![Lifetime { start: u32::MAX, ends: [0; 4], births: [0; 4] }; program.temporaries as usize];
    let mut later_loops = loops(&program.instructions).into_iter();
    let mut open: Vec<(u32, u32)> = Vec::new();
    for (instruction, time) in program.instructions.iter().zip((1..).step_by(2)) {
        if instruction.opcode.has(Traits::BOUNDARY) {
            open.pop_if(|&mut (_, end)| end == time);
            open.extend((instruction.opcode == Opcode::Bgnloop).then(|| later_loops.next()).flatten());
        }
        let mut access = |register: &Register, lane: usize, time: u32, is_write: bool| {
            let Some(lifetime) = register.as_virtual().map(|index| &mut lifetimes[index]) else { return };
            if is_write && register.file == File::Value {
                lifetime.births[lane] = time;
            }
            let entered_since = open.get(open.partition_point(|&(start, _)| start < lifetime.births[lane]));
            let (start, end) = entered_since.copied().unwrap_or((time, time));
            lifetime.start = lifetime.start.min(start);
            lifetime.ends[lane] = lifetime.ends[lane].max(end);
        };
        for source in instruction.sources.iter().filter(|source| source.register.file.is_virtual()) {
            source.lanes.iter().for_each(|&lane| access(&source.register, lane as usize, time, false));
        }
        instruction.mask.lanes().for_each(|lane| access(&instruction.destination, lane.into(), time + 1, true));
    }
    lifetimes
}

/// The lanes of the temporaries.
#[derive(Default)]
struct Pool {
    /// For each run of 64 temporaries and each lane, a bit for those that have it free.
    free: Vec<[u64; 4]>,
    /// How many have been used.
    count: u32,
}

impl Pool {
    /// Finds the first temporary with room for the lanes of `used`, which stay where they are if they can.
    fn take(&mut self, used: u8, is_pinned: bool) -> Relocation {
        const BY_SIZE: [&[u8]; 5] = [&[], &[1, 2, 4, 8], &[3, 5, 6, 9, 10, 12], &[7, 11, 13, 14], &[]];
        let others = BY_SIZE[if is_pinned { 0 } else { used.count_ones() as usize }].iter().copied();
        let fit = |free: &[u64; 4]| {
            let fitting = |mask: u8| lanes_of(mask).fold(u64::MAX, |all, lane| all & free[lane]);
            let firsts = std::iter::once(used).chain(others.clone()).map(|mask| (fitting(mask).trailing_zeros(), mask));
            firsts.min_by_key(|&(first, _)| first).filter(|&(first, _)| first < u64::BITS)
        };
        let found = self.free.iter().enumerate().find_map(|(run, free)| Some((run, fit(free)?)));
        let (run, (first, mask)) = found.unwrap_or_else(|| {
            self.free.push([u64::MAX; 4]);
            (self.free.len() - 1, (0, used))
        });
        let mut lanes = [0; 4];
        for (from, to) in lanes_of(used).zip(lanes_of(mask)) {
            self.free[run][to] &= !(1 << first);
            lanes[from] = to as u8;
        }
        let index = run as u32 * u64::BITS + first;
        self.count = self.count.max(index + 1);
        Relocation { register: Register::new(File::Variable, index), lanes }
    }

    fn release(&mut self, index: u32, lane: u8) {
        self.free[(index / u64::BITS) as usize][usize::from(lane)] |= 1 << (index % u64::BITS);
    }
}

fn lanes_of(mask: u8) -> impl Iterator<Item = usize> {
    (0..4).filter(move |lane| mask >> lane & 1 != 0)
}
