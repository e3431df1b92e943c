//! The one evaluator of operations, behind constant expressions, the optimizer and the interpreter.

use smallvec::SmallVec;

use super::{Expansion, Lane, Meaning, Properties, Recipe};
use crate::{Component, Constant, Op, Scalar, Type};

/// The result of an operation on constants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folded {
    /// The value.
    pub value: Constant,
    /// Whether GLSL lets a driver compute another.
    pub is_undefined: bool,
}

impl Op {
    /// Its result, of type `ty`, for operands that its signature accepts.
    pub fn fold(self, operands: &[&Constant], ty: Type) -> Folded {
        let (row, lane) = (self.row(), |index| lane(operands.iter().copied(), ty, index));
        let defined = |value| Folded { value, is_undefined: false };
        let mut folded = match row.meaning {
            Meaning::Each(each) => defined(Constant::from_fn(ty, |index| each(lane(index)).bits)),
            Meaning::Whole(whole) => defined(whole(operands, ty)),
            Meaning::Expands(expansion) => evaluate(expansion, operands),
        };
        if let Some(is_undefined) = row.undefined {
            debug_assert!(self.has(Properties::LANEWISE));
            folded.is_undefined |= (0..ty.components()).any(|index| is_undefined(lane(index)));
        }
        folded
    }
}

/// Component `index` of each operand.
#[inline]
pub(crate) fn lane<'a>(operands: impl Iterator<Item = &'a Constant>, result: Type, index: usize) -> Lane {
    let mut lane = [Component { scalar: result.scalar(), bits: 0 }; 4];
    for (component, operand) in lane.iter_mut().zip(operands) {
        *component = operand.component(index);
    }
    lane
}

#[inline(never)]
fn evaluate(expansion: Expansion, operands: &[&Constant]) -> Folded {
    let types: SmallVec<[Type; 4]> = operands.iter().map(|operand| operand.ty).collect();
    Recipe::new(expansion, &types).evaluate(operands)
}

pub(super) fn is_bad_division(dividend: Component, divisor: Component) -> bool {
    dividend.scalar.is_integer() && (divisor.bits == 0 || (dividend / divisor).int() != dividend.int() / divisor.int())
}

pub(super) fn is_bad_shift(value: Component, count: Component) -> bool {
    !(0..value.scalar.width().into()).contains(&count.int())
}

pub(super) fn scale(value: Component, exponent: Component) -> Component {
    value.with_float(libm::ldexp(value.float(), exponent.int() as i32))
}

pub(super) fn is_bad_scale(value: Component, exponent: Component) -> bool {
    let (scaled, power) = (scale(value, exponent), scale(value.with_float(0.5), exponent));
    scaled.float().is_infinite() || power.float().is_infinite() || scaled.flushed().bits != scaled.bits
}

pub(super) fn exceeds_word(offset: Component, bits: Component) -> bool {
    offset.int() < 0 || bits.int() < 0 || offset.int() + bits.int() > 32
}

/// `bits` ones, moved up by `offset`.
pub(super) fn bit_field_mask(bits: Component, offset: Component) -> Component {
    bits.with_int((1 << bits.bits.min(32)) - 1) << offset
}

pub(super) fn bitcast(value: &Constant, ty: Type) -> Constant {
    // Every width is a whole number of nibbles.
    let nibbles_of = |scalar: Scalar| scalar.width() as usize / 4;
    let lowest_first = |&bits: &u64| (0..nibbles_of(value.ty.scalar())).map(move |at| (bits >> (4 * at)) as u8 & 0xF);
    let nibbles: SmallVec<[u8; 64]> = value.bits.iter().flat_map(lowest_first).collect();
    let component = |chunk: &[u8]| chunk.iter().rev().fold(0, |bits, &nibble| bits << 4 | u64::from(nibble));
    Constant { ty, bits: nibbles.chunks(nibbles_of(ty.scalar())).map(component).collect() }
}

fn convert(value: &Constant, to: Scalar) -> Constant {
    Op::Convert.fold(&[value], value.ty.with_scalar(to)).value
}

pub(super) fn pack_halves(floats: &Constant) -> Constant {
    bitcast(&convert(floats, Scalar::F16), Type::UINT)
}

pub(super) fn unpack_halves(word: &Constant) -> Constant {
    convert(&bitcast(word, Type::vector(Scalar::F16, 2)), Scalar::F32)
}
