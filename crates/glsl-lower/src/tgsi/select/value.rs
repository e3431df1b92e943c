//! Where the components of a value are.

use glsl_ir::{Constant, Scalar, Type};
use smallvec::SmallVec;

use super::{Result, Selector};
use crate::tgsi::program::{File, Modifiers, Register, Source};

const SIGN_BIT: u64 = 1 << 31;
/// The bits of `true`.
pub(super) const TRUE: u32 = u32::MAX;

/// Where one component is. A double is in two lanes, and has no modifiers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Channel {
    pub register: Register,
    /// Its (first) lane, or an immediate's bits.
    pub lane: u64,
    pub modifiers: Modifiers,
}

/// Each component of a value: a matrix column by column, an array or struct part by part.
pub(super) type Value = SmallVec<[Channel; 4]>;

impl Channel {
    pub fn new(register: Register, lane: impl Into<u64>) -> Self {
        Self { register, lane: lane.into(), modifiers: Modifiers::default() }
    }

    pub fn word(bits: u32) -> Self {
        Self::new(Register::IMMEDIATE, bits)
    }

    pub fn float(value: f32) -> Self {
        Self::word(value.to_bits())
    }

    pub fn double(value: f64) -> Self {
        Self::new(Register::IMMEDIATE, value.to_bits())
    }

    pub fn is_immediate(&self) -> bool {
        self.register.file == File::Immediate
    }

    pub fn is_modified(&self) -> bool {
        self.modifiers != Modifiers::default()
    }

    /// Whether one source can read both.
    pub fn goes_with(&self, other: &Self) -> bool {
        self.register == other.register && self.modifiers == other.modifiers
    }

    /// Whether a later store may change it.
    pub fn is_mutable(&self) -> bool {
        matches!(self.register.file, File::Variable | File::Array | File::Output | File::SpecialOutput)
    }

    /// Of a `float`.
    pub fn negated(self) -> Self {
        match self.register.file {
            File::Immediate => Self { lane: self.lane ^ SIGN_BIT, ..self },
            _ => Self { modifiers: Modifiers { negate: !self.modifiers.negate, ..self.modifiers }, ..self },
        }
    }

    /// Of a `float`.
    pub fn magnitude(self) -> Self {
        match self.register.file {
            File::Immediate => Self { lane: self.lane & !SIGN_BIT, ..self },
            _ => Self { modifiers: Modifiers { negate: false, absolute: true }, ..self },
        }
    }

    /// The low and high word of a double.
    pub fn halves(self) -> [Self; 2] {
        match self.register.file {
            File::Immediate => [Self::word(self.lane as u32), Self::word((self.lane >> 32) as u32)],
            _ => [self, Self { lane: self.lane + 1, ..self }],
        }
    }

    /// A source that has this word in every position.
    pub fn source(self) -> Source {
        Source { register: self.register, lanes: [self.lane as u32; 4], modifiers: self.modifiers }
    }

    /// A source that has this double in both halves.
    pub fn double_source(self) -> Source {
        let [low, high] = self.halves().map(|half| half.lane as u32);
        Source { lanes: [low, high, low, high], ..self.source() }
    }
}

/// The 32-bit words of components of type `scalar`.
pub(super) fn words(components: &[Channel], scalar: Scalar) -> Value {
    match scalar {
        Scalar::F64 => components.iter().flat_map(|double| double.halves()).collect(),
        _ => Value::from_slice(components),
    }
}

/// Component `index`, with a scalar broadcast.
pub(super) fn lane_of(value: &[Channel], index: usize) -> Channel {
    value[index.min(value.len() - 1)]
}

pub(super) fn negated(value: &[Channel]) -> Value {
    value.iter().map(|channel| channel.negated()).collect()
}

impl Selector<'_> {
    pub(super) fn constant(&self, constant: &Constant) -> Result<Value> {
        let mut value = Value::with_capacity(constant.bits.len());
        self.add_components(constant.ty, &constant.bits, &mut value)?;
        Ok(value)
    }

    /// Adds the components of the part of type `ty` that follows those in `value`.
    fn add_components(&self, ty: Type, bits: &[u64], value: &mut Value) -> Result<()> {
        let types = &self.module.types;
        if ty.is_aggregate() {
            let mut parts =
                (0..types.part_count(ty).expect("a value has a fixed size")).filter_map(|index| types.part(ty, index));
            return parts.try_for_each(|part| self.add_components(part, bits, value));
        }
        self.check_type(ty)?;
        let own = bits.iter().skip(value.len()).take(ty.components());
        let scale = if ty.scalar() == Scalar::Bool { TRUE.into() } else { 1 };
        value.extend(own.map(|&bits| Channel::new(Register::IMMEDIATE, bits * scale)));
        Ok(())
    }
}
