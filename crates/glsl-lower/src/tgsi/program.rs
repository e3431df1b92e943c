//! A TGSI program as data: what instruction selection makes, the passes improve, and the printer spells.

use glsl_ir::{ImageFormat, ImageType, WriteMask};
use smallvec::SmallVec;

use super::opcode::{Opcode, Traits};

/// How many registers of one file a shader may use.
pub(super) const MAX_REGISTERS: u32 = 4096;
/// The bytes of a register.
pub(super) const REGISTER_SIZE: u32 = 16;
/// The bytes of one of its lanes.
pub(super) const WORD_SIZE: u32 = 4;

/// A register file. Several stand for one of TGSI's, and tell the passes what they may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum File {
    /// The destination of an instruction that has none.
    Nothing,
    /// A temporary whose lanes are each written by one instruction, which runs before all that read them.
    Value,
    /// Any other temporary, but for arrays. It shares its numbers with `Value`; after allocation all are of this file.
    Variable,
    /// A temporary in the array that the register's dimension numbers.
    Array,
    /// A constant that has no register yet: its lanes hold its bits.
    Immediate,
    /// With the constant buffer as its dimension.
    Constant,
    Input,
    /// An input that only a plain `MOV` may read.
    SpecialInput,
    SystemValue,
    Output,
    /// An output that only a plain `MOV` may write.
    SpecialOutput,
    Address,
    Sampler,
    Image,
    Buffer,
    Shared,
    /// Atomic counters, with their binding as the dimension.
    Counter,
}

impl File {
    pub fn name(self) -> &'static str {
        match self {
            Self::Nothing => "NULL",
            Self::Value | Self::Variable | Self::Array => "TEMP",
            Self::Immediate => "IMM",
            Self::Constant => "CONST",
            Self::Input | Self::SpecialInput => "IN",
            Self::SystemValue => "SV",
            Self::Output | Self::SpecialOutput => "OUT",
            Self::Address => "ADDR",
            Self::Sampler => "SAMP",
            Self::Image => "IMAGE",
            Self::Buffer => "BUFFER",
            Self::Shared => "MEMORY",
            Self::Counter => "HWATOMIC",
        }
    }

    /// Whether the allocator gives it its number and lanes.
    #[inline]
    pub fn is_virtual(self) -> bool {
        matches!(self, Self::Value | Self::Variable)
    }

    /// Whether its registers name resources, and have no lanes.
    pub fn is_resource(self) -> bool {
        matches!(self, Self::Sampler | Self::Image | Self::Buffer | Self::Shared | Self::Counter)
    }

    /// The address register that indexes it. virglrenderer reads `ADDR[0]` for constants and temporaries, whichever
    /// is named.
    pub fn address_register(self) -> u32 {
        if self.is_resource() { 2 } else { 0 }
    }
}

/// The address register that chooses a vertex.
pub(super) const VERTEX_ADDRESS: u32 = 1;

/// A value that an address register must hold, by its number in instruction selection.
pub(super) type AddressId = std::num::NonZeroU32;

/// One register.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Register {
    pub file: File,
    pub index: u32,
    /// What is added to the index when the program runs.
    pub address: Option<AddressId>,
    /// The vertex, buffer or array that it belongs to.
    pub dimension: Option<u32>,
    /// What is added to the vertex.
    pub vertex_address: Option<AddressId>,
}

impl Register {
    pub const NOTHING: Self = Self::new(File::Nothing, 0);
    pub const IMMEDIATE: Self = Self::new(File::Immediate, 0);

    pub const fn new(file: File, index: u32) -> Self {
        Self { file, index, address: None, dimension: None, vertex_address: None }
    }

    pub const fn within(self, dimension: u32) -> Self {
        Self { dimension: Some(dimension), ..self }
    }

    /// Its number among the virtual registers, if it is one.
    #[inline]
    pub fn as_virtual(&self) -> Option<usize> {
        self.file.is_virtual().then_some(self.index as usize)
    }

    pub fn is_indirect(&self) -> bool {
        self.address.is_some() || self.vertex_address.is_some()
    }
}

/// What is done to a float source: its magnitude is taken first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Modifiers {
    pub negate: bool,
    pub absolute: bool,
}

/// What an instruction reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Source {
    pub register: Register,
    /// The swizzle, or an immediate's bits. A position that is not used repeats one that is, so all count as read.
    pub lanes: [u32; 4],
    pub modifiers: Modifiers,
}

impl Source {
    pub fn whole(register: Register) -> Self {
        Self { register, lanes: [0, 1, 2, 3], modifiers: Modifiers::default() }
    }

    /// The lanes that it reads of a register that is no immediate.
    #[inline]
    pub fn read_mask(&self) -> u8 {
        self.lanes.iter().fold(0, |mask, lane| mask | 1 << lane)
    }

    /// Makes the positions outside `mask` repeat one inside.
    pub fn keep_positions(&mut self, mask: WriteMask) {
        let mut last = self.lanes[mask.0.trailing_zeros() as usize % 4];
        for (position, lane) in self.lanes.iter_mut().enumerate() {
            last = if mask.0 >> position & 1 != 0 { *lane } else { last };
            *lane = last;
        }
    }
}

/// The texture or image that an instruction works on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    pub image: ImageType,
    pub format: Option<ImageFormat>,
    /// Whether the instruction's last source is a texel offset.
    pub has_offset: bool,
}

/// One instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Instruction {
    pub opcode: Opcode,
    pub destination: Register,
    pub mask: WriteMask,
    pub sources: SmallVec<[Source; 3]>,
    pub saturate: bool,
    pub precise: bool,
    /// Whether the memory that it reaches is `coherent` or `volatile`.
    pub coherent: bool,
    pub target: Option<Target>,
}

impl Instruction {
    pub fn new(opcode: Opcode, destination: Register, mask: WriteMask, sources: &[Source]) -> Self {
        let sources = SmallVec::from_slice(sources);
        Self { opcode, destination, mask, sources, saturate: false, precise: false, coherent: false, target: None }
    }

    /// An instruction with no result.
    pub fn effect(opcode: Opcode, sources: &[Source]) -> Self {
        Self::new(opcode, Register::NOTHING, WriteMask(0), sources)
    }

    /// Whether its result may go to other lanes.
    #[inline]
    pub fn can_move_lanes(&self) -> bool {
        self.opcode.has(Traits::LANEWISE | Traits::SCALAR)
    }

    /// Writes only the lanes of `mask`, which it has written before.
    pub fn narrow(&mut self, mask: WriteMask) {
        self.mask = mask;
        if self.opcode.has(Traits::LANEWISE) {
            self.sources.iter_mut().for_each(|source| source.keep_positions(mask));
        }
    }

    /// Puts the virtual registers where `relocate` says.
    pub fn relocate(&mut self, relocate: impl Fn(usize) -> Option<Relocation>) {
        for source in &mut self.sources {
            if let Some(to) = source.register.as_virtual().and_then(&relocate) {
                source.register = to.register;
                source.lanes = source.lanes.map(|lane| to.lanes[lane as usize].into());
            }
        }
        let Some(to) = self.destination.as_virtual().and_then(&relocate) else { return };
        let moves = self.mask.lanes().map(|lane| (usize::from(lane), usize::from(to.lanes[usize::from(lane)])));
        if self.opcode.has(Traits::LANEWISE) {
            for source in &mut self.sources {
                let old = source.lanes;
                moves.clone().for_each(|(from, to)| source.lanes[to] = old[from]);
            }
        }
        self.destination = to.register;
        self.narrow(WriteMask(moves.fold(0, |mask, (_, to)| mask | 1 << to)));
    }

    /// Whether it moves lanes onto themselves.
    pub fn does_nothing(&self) -> bool {
        let is_same = |source: &Source| {
            source.register == self.destination
                && source.modifiers == Modifiers::default()
                && self.mask.lanes().all(|lane| source.lanes[usize::from(lane)] == u32::from(lane))
        };
        self.opcode == Opcode::Mov && !self.saturate && is_same(&self.sources[0])
    }
}

/// Where a virtual register goes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Relocation {
    pub register: Register,
    /// The new place of each lane.
    pub lanes: [u8; 4],
}

/// The instructions of a shader, and its temporaries.
#[derive(Debug, Default)]
pub(super) struct Program {
    pub instructions: Vec<Instruction>,
    /// How many `Value` and `Variable` registers there are.
    pub temporaries: u32,
    /// The length of each array.
    pub arrays: Vec<u32>,
}

impl Program {
    /// For each virtual register, whether its lanes must stay where they are.
    pub fn pinned(&self) -> Vec<bool> {
        let mut is_pinned = vec![false; self.temporaries as usize];
        for instruction in &self.instructions {
            if let Some(written) = instruction.destination.as_virtual() {
                is_pinned[written] |= !instruction.can_move_lanes();
            }
            if instruction.opcode.has(Traits::READS_DOUBLES) {
                let read = instruction.sources.iter().filter_map(|source| source.register.as_virtual());
                read.for_each(|register| is_pinned[register] = true);
            }
        }
        is_pinned
    }
}
