//! The words that the tables of functions and of intrinsics are written in.

use super::signature::{Bound, Form, Presence, Scalars, Slot, Takes};
use crate::Scalar::{self, *};
use crate::Type;

pub const fn scalars(mut members: &[Scalar]) -> Scalars {
    let mut set = 0;
    while let [first, rest @ ..] = members {
        set |= 1 << *first as u32;
        members = rest;
    }
    set
}

pub const BOOLEANS: Scalars = scalars(&[Scalar::Bool]);
pub const FLOAT32: Scalars = scalars(&[F32]);
pub const SINGLES: Scalars = scalars(&[F16, F32]);
pub const FLOATS: Scalars = scalars(&[F16, F32, F64]);
pub const WIDE_FLOATS: Scalars = scalars(&[F32, F64]);
pub const SIGNED: Scalars = scalars(&[I8, I16, I32, I64]);
pub const WHOLE: Scalars = SIGNED | scalars(&[U8, U16, U32, U64]);
pub const WORDS: Scalars = scalars(&[I32, U32]);
pub const NARROW: Scalars = scalars(&[I8, I16, U8, U16]);
pub const SHORT_SIGNED: Scalars = scalars(&[I8, I16, I32]);
pub const SHORT_UNSIGNED: Scalars = scalars(&[U8, U16, U32]);
pub const LONGS: Scalars = scalars(&[I64, U64]);
pub const ALL_32: Scalars = WORDS | FLOAT32;
pub const NUMBERS: Scalars = WHOLE | FLOATS;
pub const WIDE_NUMBERS: Scalars = NUMBERS & !(OF_I8 | OF_U8);
pub const BITS: Scalars = WHOLE | BOOLEANS;
pub const ANY: Scalars = NUMBERS | BOOLEANS;
pub const OF_I16: Scalars = scalars(&[I16]);
pub const OF_U16: Scalars = scalars(&[U16]);
pub const OF_F16: Scalars = scalars(&[F16]);
pub const OF_I32: Scalars = scalars(&[I32]);
pub const OF_U32: Scalars = scalars(&[U32]);
pub const OF_I64: Scalars = scalars(&[I64]);
pub const OF_U64: Scalars = scalars(&[U64]);
pub const OF_F64: Scalars = scalars(&[F64]);
pub const OF_I8: Scalars = scalars(&[I8]);
pub const OF_U8: Scalars = scalars(&[U8]);
pub const OF_BF16: Scalars = scalars(&[BF16]);
pub const OF_E4M3: Scalars = scalars(&[E4M3]);
pub const OF_E5M2: Scalars = scalars(&[E5M2]);
pub const WHOLE_TEXELS: Scalars = WORDS | LONGS;
pub const TEXELS: Scalars = ALL_32 | LONGS;

pub const fn value(form: Form) -> Slot {
    Slot { form, takes: Takes::Value, presence: Presence::One }
}

pub const fn shaped(scalar: Scalar) -> Slot {
    value(Form::Shaped(scalar))
}

pub const fn vector(scalar: Scalar, size: u8) -> Slot {
    value(Form::Fixed(Type::vector(scalar, size)))
}

pub const fn one(scalar: Scalar) -> Slot {
    vector(scalar, 1)
}

pub const fn taken(takes: Takes, slot: Slot) -> Slot {
    Slot { takes, ..slot }
}

pub const fn out(slot: Slot) -> Slot {
    taken(Takes::Out, slot)
}

pub const fn constant(slot: Slot, bound: Bound) -> Slot {
    taken(Takes::Constant(bound), slot)
}

pub const fn present(presence: Presence, slot: Slot) -> Slot {
    Slot { presence, ..slot }
}

pub const T: Slot = value(Form::Same);
pub const PART: Slot = value(Form::Part);
pub const SIGNED_T: Slot = value(Form::Signed);
pub const BOOLS: Slot = shaped(Bool);
pub const INTS: Slot = shaped(I32);
pub const VOID: Slot = value(Form::Fixed(Type::VOID));
pub const BOOL: Slot = one(Bool);
pub const INT: Slot = one(I32);
pub const UINT: Slot = one(U32);
pub const VEC2: Slot = vector(F32, 2);
pub const VEC4: Slot = vector(F32, 4);
pub const FLOAT: Slot = one(F32);
pub const VEC3: Slot = vector(F32, 3);
pub const IMAGE: Slot = value(Form::Image);
pub const TEXEL: Slot = value(Form::Coordinate);
pub const SAMPLE: Slot = present(Presence::IfMultisampled, INT);
pub const COLOR: Slot = value(Form::Color);
