//! The operands of instructions. Each word knows what it means, so that nothing else needs SPIR-V's grammar.

use glsl_ir::{Component, Scalar};
use smallvec::SmallVec;

use super::code::Id;

/// A slice of [`Operand`]s from ids, numbers and enumerants.
macro_rules! operands {
    ($($operand:expr),* $(,)?) => { &[$($crate::spirv::operand::Operand::from($operand)),*] };
}

/// The operands of an instruction that is being built.
pub(super) type Operands = SmallVec<[Operand; 8]>;

/// One word of an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Operand {
    pub kind: Kind,
    pub word: u32,
}

macro_rules! kinds {
    (enums { $($name:ident)* } masks { $($mask:ident)* }) => {
        /// What a word means.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(super) enum Kind {
            Id,
            /// A number. One of 64 bits takes two operands, the low word first.
            Literal(Scalar),
            /// Four bytes of a string.
            Text,
            /// A word that only SPIR-V's grammar could name.
            Raw,
            $($name,)*
            $($mask,)*
        }

        $(impl From<spirv::$name> for Operand {
            fn from(value: spirv::$name) -> Self {
                Self { kind: Kind::$name, word: value as u32 }
            }
        })*

        $(impl From<spirv::$mask> for Operand {
            fn from(value: spirv::$mask) -> Self {
                Self { kind: Kind::$mask, word: value.bits() }
            }
        })*

        impl Operand {
            /// The specification's name for an enumerant or a mask.
            pub fn spelling(self) -> Option<String> {
                match self.kind {
                    Kind::Id | Kind::Literal(_) | Kind::Text => None,
                    Kind::Raw => Some(format!("!{}", self.word)),
                    $(Kind::$name => spirv::$name::from_u32(self.word).map(|value| format!("{value:?}")),)*
                    $(Kind::$mask => spirv::$mask::from_bits(self.word).map(|mask| spell_mask(mask.iter_names())),)*
                }
            }
        }
    };
}

kinds! {
    enums {
        AddressingModel BuiltIn Capability Decoration Dim ExecutionMode ExecutionModel FPEncoding GlslStd450Op GroupOperation
        ImageFormat MemoryModel NonsemanticShaderDebuginfo100Op Op PackedVectorFormat SourceLanguage StorageClass
    }
    masks { FunctionControl ImageOperands LoopControl MemoryAccess SelectionControl }
}

/// `Lod|ConstOffset` from `LOD` and `CONST_OFFSET`.
fn spell_mask<Mask>(flags: impl Iterator<Item = (&'static str, Mask)>) -> String {
    let capitalized = |word: &str| format!("{}{}", &word[..1], word[1..].to_lowercase());
    let names: Vec<String> = flags.map(|(name, _)| name.split('_').map(capitalized).collect()).collect();
    if names.is_empty() { "None".to_owned() } else { names.join("|") }
}

impl From<Id> for Operand {
    fn from(id: Id) -> Self {
        Self { kind: Kind::Id, word: id.0 }
    }
}

impl From<u32> for Operand {
    fn from(word: u32) -> Self {
        Self { kind: Kind::Literal(Scalar::U32), word }
    }
}

impl Operand {
    pub const fn raw(word: u32) -> Self {
        Self { kind: Kind::Raw, word }
    }

    pub fn id(self) -> Id {
        Id(self.word)
    }

    /// Whether both come to the same word.
    #[inline]
    pub fn is_written_as(self, other: Self) -> bool {
        self.word == other.word && self.as_id().is_some() == other.as_id().is_some()
    }

    #[inline]
    pub fn as_id(self) -> Option<Id> {
        matches!(self.kind, Kind::Id).then_some(Id(self.word))
    }
}

/// The one or two words of a number.
pub(super) fn literal(value: Component) -> impl Iterator<Item = Operand> {
    literal_words(value).into_iter().take(word_count(value.scalar))
}

/// How many words a number takes.
#[inline]
pub(super) fn word_count(scalar: Scalar) -> usize {
    scalar.width().div_ceil(32) as usize
}

/// The low and the high word of a number. A narrow signed integer is extended.
#[inline]
pub(super) fn literal_words(value: Component) -> [Operand; 2] {
    let bits = if value.scalar.is_signed() { value.int() as u64 } else { value.bits };
    let kind = if value.scalar.is_narrow_float() { Kind::Raw } else { Kind::Literal(value.scalar) };
    [Operand { kind, word: bits as u32 }, Operand { kind, word: (bits >> 32) as u32 }]
}

/// The words of a string, which ends at its first zero byte.
pub(super) fn text(text: &str) -> Vec<Operand> {
    let mut words = Vec::with_capacity(text.len() / 4 + 1);
    push_text(text, &mut words);
    words
}

/// Adds [`text`] to `operands`.
#[inline]
pub(super) fn push_text(text: &str, operands: &mut Vec<Operand>) {
    let (whole, mut rest) = text.as_bytes().as_chunks::<4>();
    for bytes in whole {
        let word = u32::from_le_bytes(*bytes);
        if has_zero_byte(word) {
            rest = bytes;
            break;
        }
        operands.push(Operand { kind: Kind::Text, word });
    }
    let last = rest.iter().rev().fold(0, |word, &byte| if byte == 0 { 0 } else { word << 8 | u32::from(byte) });
    operands.push(Operand { kind: Kind::Text, word: last });
}

/// Only a byte that is zero gains its top bit when one is taken from it.
fn has_zero_byte(word: u32) -> bool {
    word.wrapping_sub(0x0101_0101) & !word & 0x8080_8080 != 0
}

/// The string that [`text`] gave these words for.
pub(super) fn read_text(words: &[Operand]) -> String {
    let bytes = words.iter().flat_map(|operand| operand.word.to_le_bytes()).take_while(|&byte| byte != 0);
    String::from_utf8_lossy(&bytes.collect::<Vec<u8>>()).into_owned()
}
