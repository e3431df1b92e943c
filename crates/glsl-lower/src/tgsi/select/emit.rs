//! Builds instructions from values: gathers lanes that lie in several registers, and loads the address registers.

use glsl_ir::{Scalar, WriteMask};
use smallvec::SmallVec;

use super::Selector;
use super::value::{Channel, Value, lane_of, words};
use crate::tgsi::opcode::{Opcode, Traits};
use crate::tgsi::program::{AddressId, File, Instruction, Register, Source, VERTEX_ADDRESS};

/// How many recent indices are remembered for reuse.
const RECENT: usize = 8;

/// The indices that instructions use, and what the address registers hold.
#[derive(Default)]
pub(super) struct Addresses {
    /// What each [`AddressId`] stands for.
    values: Vec<Channel>,
    loaded: [Option<Channel>; 3],
    /// An index, a stride, what is added to their product, and the result.
    scaled: Vec<(Channel, u32, Option<Channel>, Channel)>,
}

impl Addresses {
    pub fn intern(&mut self, value: Channel) -> AddressId {
        let oldest = self.values.len().saturating_sub(RECENT);
        let at =
            self.values[oldest..].iter().position(|known| *known == value).map_or(self.values.len(), |at| oldest + at);
        if at == self.values.len() {
            self.values.push(value);
        }
        AddressId::MIN.saturating_add(at as u32)
    }

    pub fn value(&self, id: AddressId) -> Channel {
        self.values[id.get() as usize - 1]
    }

    /// Whether a later store may change what `channel` reads.
    pub fn is_mutable(&self, channel: &Channel) -> bool {
        let addresses = [channel.register.address, channel.register.vertex_address];
        channel.is_mutable() || addresses.into_iter().flatten().any(|id| self.value(id).is_mutable())
    }

    /// Forgets what was computed from the channels that are `stale`.
    fn forget(&mut self, stale: impl Fn(&Channel) -> bool) {
        self.loaded = self.loaded.map(|loaded| loaded.filter(|channel| !stale(channel)));
        self.scaled.retain(|(index, _, base, _)| !stale(index) && !base.as_ref().is_some_and(&stale));
    }
}

/// The channel for each lane of a register, if it has one.
pub(super) type Lanes = [Option<Channel>; 4];

pub(super) fn leading(channels: &[Channel]) -> Lanes {
    std::array::from_fn(|lane| channels.get(lane).copied())
}

pub(super) fn first_lanes(count: usize) -> WriteMask {
    WriteMask((1 << count) - 1)
}

pub(super) fn used_lanes(lanes: &Lanes) -> WriteMask {
    WriteMask((0..4).filter(|&lane| lanes[lane].is_some()).fold(0, |mask, lane| mask | 1 << lane))
}

/// Splits `mask` into the sets of lanes that belong together.
fn groups(mask: WriteMask, belong: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = WriteMask> {
    let mut rest = mask;
    std::iter::from_fn(move || {
        let mut lanes = rest.lanes();
        let first = lanes.next()?;
        let group =
            lanes.filter(|&lane| belong(first.into(), lane.into())).fold(1 << first, |all, lane| all | 1 << lane);
        rest.0 &= !group;
        Some(WriteMask(group))
    })
}

/// The sets of lanes that one source can read.
pub(super) fn readable_groups(lanes: &Lanes) -> impl Iterator<Item = WriteMask> {
    groups(used_lanes(lanes), |a, b| lanes[a].zip(lanes[b]).is_some_and(|(a, b)| a.goes_with(&b)))
}

/// The source for the lanes of `mask`, whose channels go with each other.
fn uniform_source(channel: impl Fn(usize) -> Channel, mask: WriteMask) -> Source {
    let mut source = channel(mask.0.trailing_zeros() as usize).source();
    mask.lanes().map(usize::from).for_each(|lane| source.lanes[lane] = channel(lane).lane as u32);
    source.keep_positions(mask);
    source
}

impl Selector<'_> {
    /// A virtual register for a value of `size` lanes.
    pub(super) fn new_value(&mut self, size: usize) -> Register {
        self.value_sizes.resize(self.program.temporaries as usize, 0);
        self.value_sizes.push(size as u8);
        self.program.temporaries += 1;
        Register::new(File::Value, self.program.temporaries - 1)
    }

    /// Adds an instruction, after those that load its address registers.
    pub(super) fn push(&mut self, mut instruction: Instruction) {
        if instruction.destination.is_indirect() || instruction.sources.iter().any(|each| each.register.is_indirect()) {
            self.load_addresses(&mut instruction);
        }
        if instruction.destination.file == File::Variable {
            self.addresses.forget(|channel| channel.register == instruction.destination);
        }
        self.program.instructions.push(instruction);
    }

    fn load_addresses(&mut self, instruction: &mut Instruction) {
        let mut needed = [None; 3];
        let mut claim = |register: &Register| {
            let own = [(register.file.address_register(), register.address), (VERTEX_ADDRESS, register.vertex_address)];
            let own = own.into_iter().filter_map(|(address, id)| Some((address as usize, id?)));
            let is_free = own.clone().all(|(address, id)| needed[address].is_none_or(|other| other == id));
            own.filter(|_| is_free).for_each(|(address, id)| needed[address] = Some(id));
            is_free
        };
        claim(&instruction.destination);
        for source in &mut instruction.sources {
            if !claim(&source.register) {
                let (copy, mask) = (self.new_value(4), WriteMask(source.read_mask()));
                let mut whole = Source::whole(source.register);
                whole.keep_positions(mask);
                self.push(Instruction::new(Opcode::Mov, copy, mask, &[whole]));
                source.register = copy;
            }
        }
        for (address, id) in needed.into_iter().enumerate() {
            let value = id.map(|id| self.addresses.value(id));
            if let Some(value) = value.filter(|_| value != self.addresses.loaded[address]) {
                let register = Register::new(File::Address, address as u32);
                self.push(Instruction::new(Opcode::Uarl, register, first_lanes(1), &[value.source()]));
                self.addresses.loaded[address] = Some(value);
            }
        }
    }

    /// Adds an instruction of control flow. What was computed before a `UIF` or a `BRK` is still there after it.
    pub(super) fn control(&mut self, opcode: Opcode) {
        if opcode != Opcode::Brk {
            self.addresses.forget(|_| true);
        }
        self.push(Instruction::effect(opcode, &[]));
    }

    /// `index * stride + base`, where an address register can be loaded from.
    pub(super) fn scaled_index(&mut self, index: Channel, stride: u32, base: Option<Channel>) -> Channel {
        let is_steady = !index.register.is_indirect() && (!index.is_mutable() || index.register.file == File::Variable);
        if stride == 1 && base.is_none() && is_steady {
            return index;
        }
        let mut recent = self.addresses.scaled.iter().rev().take(RECENT);
        if let Some(&(.., result)) = recent.find(|&&(i, s, b, _)| (i, s, b) == (index, stride, base)) {
            return result;
        }
        let result = match base {
            None if stride == 1 => self.scalar(Opcode::Mov, &[index]),
            Some(base) if stride == 1 => self.scalar(Opcode::Uadd, &[base, index]),
            None => self.scalar(Opcode::Umul, &[index, Channel::word(stride)]),
            Some(base) => self.scalar(Opcode::Umad, &[index, Channel::word(stride), base]),
        };
        if is_steady {
            self.addresses.scaled.drain(..self.addresses.scaled.len().saturating_sub(RECENT));
            self.addresses.scaled.push((index, stride, base, result));
        }
        result
    }

    /// Moves `lanes` to `destination`, with one `MOV` for each register that they come from.
    pub(super) fn copy(&mut self, destination: Register, lanes: &Lanes, saturate: bool) {
        for mask in readable_groups(lanes) {
            let source = uniform_source(|lane| lanes[lane].unwrap_or(Channel::word(0)), mask);
            self.push(Instruction { saturate, ..Instruction::new(Opcode::Mov, destination, mask, &[source]) });
        }
    }

    /// One source that has `lanes`.
    pub(super) fn source(&mut self, lanes: &Lanes) -> Source {
        let mask = used_lanes(lanes);
        if readable_groups(lanes).nth(1).is_none() {
            return uniform_source(|lane| lanes[lane].unwrap_or(Channel::word(0)), mask);
        }
        let gathered = self.new_value(mask.count().into());
        self.copy(gathered, lanes, false);
        uniform_source(|lane| Channel::new(gathered, lane as u8), mask)
    }

    /// The same components, in registers that nothing changes and with no modifiers.
    pub(super) fn snapshot(&mut self, components: &[Channel], scalar: Scalar) -> Value {
        let mut copies = Value::new();
        for chunk in words(components, scalar).chunks(4) {
            let register = self.new_value(chunk.len());
            self.copy(register, &leading(chunk), false);
            copies.extend(
                (0..chunk.len() as u8).step_by(scalar.width() as usize / 32).map(|lane| Channel::new(register, lane)),
            );
        }
        copies
    }

    /// Makes a scalar or vector fit to be read many times: it lies in one register, which nothing changes.
    pub(super) fn settle(&mut self, vector: &mut [Channel], scalar: Scalar) {
        let is_scattered = scalar != Scalar::F64 && vector.iter().any(|channel| !channel.goes_with(&vector[0]));
        if is_scattered || vector.iter().any(|channel| self.addresses.is_mutable(channel)) {
            vector.copy_from_slice(&self.snapshot(vector, scalar));
        }
    }

    /// Adds `instruction`, whose destination is a new value, and gives the lanes that it writes.
    pub(super) fn finish(&mut self, mut instruction: Instruction) -> Value {
        let register = self.new_value(instruction.mask.count().into());
        instruction.destination = register;
        let value = instruction.mask.lanes().map(|lane| Channel::new(register, lane)).collect();
        self.compute(instruction);
        value
    }

    fn compute(&mut self, instruction: Instruction) {
        let precise = self.is_precise && instruction.opcode.has(Traits::SATURATES | Traits::READS_DOUBLES);
        self.push(Instruction { precise, ..instruction });
    }

    /// The first `size` lanes of what `opcode` makes of `sources`.
    pub(super) fn apply(&mut self, opcode: Opcode, size: usize, sources: &[Source]) -> Value {
        self.finish(Instruction::new(opcode, Register::NOTHING, first_lanes(size), sources))
    }

    /// `opcode` on single words.
    pub(super) fn scalar(&mut self, opcode: Opcode, operands: &[Channel]) -> Channel {
        let sources: SmallVec<[Source; 4]> = operands.iter().map(|operand| operand.source()).collect();
        self.apply(opcode, 1, &sources)[0]
    }

    /// `opcode` on each lane of vectors of words, with scalars broadcast.
    ///
    /// Where an operand lies in several registers, it either gathers that or repeats the instruction, whichever is
    /// shorter.
    pub(super) fn lanewise(&mut self, opcode: Opcode, operands: &[&[Channel]]) -> Value {
        let size = operands.iter().map(|operand| operand.len()).max().unwrap_or(1);
        let all = first_lanes(size);
        let is_alike = |a: usize, b: usize| match opcode.has(Traits::SCALAR) {
            true => operands.iter().all(|operand| lane_of(operand, a) == lane_of(operand, b)),
            false => operands.iter().all(|operand| lane_of(operand, a).goes_with(&lane_of(operand, b))),
        };
        let masks: SmallVec<[WriteMask; 4]> = groups(all, is_alike).collect();
        let repeats = masks.len() - 1;
        if repeats > 0
            && opcode.has(Traits::LANEWISE)
            && repeats > operands.iter().map(|each| self.gathering_cost(each)).sum()
        {
            let spread =
                |operand: &[Channel]| std::array::from_fn(|lane| (lane < size).then(|| lane_of(operand, lane)));
            let sources: SmallVec<[Source; 4]> = operands.iter().map(|operand| self.source(&spread(operand))).collect();
            return self.apply(opcode, size, &sources);
        }
        let register = self.new_value(size);
        for mask in masks {
            let sources = operands.iter().map(|operand| uniform_source(|lane| lane_of(operand, lane), mask));
            self.compute(Instruction::new(opcode, register, mask, &sources.collect::<SmallVec<[_; 4]>>()));
        }
        (0..size as u8).map(|lane| Channel::new(register, lane)).collect()
    }

    /// How many `MOV`s are likely to be left of those that put `vector` in one register.
    fn gathering_cost(&self, vector: &[Channel]) -> usize {
        let lanes = leading(vector);
        let is_coalesced = |group: &WriteMask| {
            let Channel { register, .. } = vector[group.0.trailing_zeros() as usize];
            let is_plain = register.file == File::Value && !vector[group.0.trailing_zeros() as usize].is_modified();
            is_plain && self.value_sizes[register.index as usize] == group.count()
        };
        match readable_groups(&lanes).nth(1) {
            Some(_) => readable_groups(&lanes).filter(|group| !is_coalesced(group)).count(),
            None => 0,
        }
    }

    /// `opcode` on each component, one instruction for each, where it reads or writes doubles.
    pub(super) fn each_double(&mut self, opcode: Opcode, operands: &[&[Channel]], result: Scalar) -> Value {
        let size = operands.iter().map(|operand| operand.len()).max().unwrap_or(1);
        let source = if opcode.has(Traits::READS_DOUBLES) { Channel::double_source } else { Channel::source };
        let one = |lane| {
            let sources: SmallVec<[Source; 4]> =
                operands.iter().map(|operand| source(lane_of(operand, lane))).collect();
            self.apply(opcode, result.width() as usize / 32, &sources)[0]
        };
        (0..size).map(one).collect()
    }
}
