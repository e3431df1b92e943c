//! Constant folding, of those operations whose result does not depend on who computes it.
//!
//! Whether an operand turns out constant depends on what is inlined and unrolled, and a shader's results must not.

use glsl_ir::ops::{Folded, Properties};
use glsl_ir::{Constant, Flags, Op, Type};

use super::Builder;
use crate::Transformations;
use crate::few::Few;
use crate::graph::ValueId;

impl Builder<'_> {
    /// All `operands` are constants.
    #[inline(never)]
    pub(super) fn fold(&self, op: Op, operands: &[ValueId], ty: Type, flags: Flags) -> Option<Constant> {
        if !self.options.allows(Transformations::FOLD) {
            return None;
        }
        let operands = Few::map(operands, |operand| self.as_constant(operand).expect("only constants fold"));
        let Folded { value, is_undefined } = op.fold(&operands, ty);
        // GLSL leaves `-1 % 4` undefined, but the instruction has a result, and shaders come to rely on it.
        if is_undefined && !divides_by_zero(op, &operands) {
            return None;
        }
        // Which operand these give is up to the target.
        let is_nan =
            |operand: &&Constant| operand.ty.is_float() && operand.components().any(|each| each.float().is_nan());
        if matches!(op, Op::Min | Op::Max | Op::Clamp) && operands.iter().any(is_nan) {
            return None;
        }
        if flags.contains(Flags::INVARIANT) && !is_same_on_every_gpu(op, &operands, &value, flags) {
            return None;
        }
        (!is_new_special_value(&value, &operands)).then_some(value)
    }
}

/// Whether a GPU that computes `op`, perhaps in 16 bits or fused with the next operation, is sure to get `result`.
fn is_same_on_every_gpu(op: Op, operands: &[&Constant], result: &Constant, flags: Flags) -> bool {
    use Op::*;
    let floats = || operands.iter().copied().chain([result]).filter(|constant| constant.ty.is_float());
    // On numbers of 11 digits, these operations have nothing to round.
    let are_short = || floats().all(|constant| constant.fits(Flags::MEDIUMP));
    match op {
        Add | Sub | Mul | Fract | Convert => are_short(),
        Neg | Abs | Sign | Min | Max | Clamp | Step | Floor | Ceil | Trunc | RoundEven | Less | LessEqual | Equal
        | NotEqual | Csel | VectorInsert | Transpose | Bitcast => !flags.is_relaxed() || are_short(),
        _ => floats().next().is_none(),
    }
}

/// Whether `result` holds a NaN or an infinity that no operand holds. WGSL cannot spell those, so naga refuses them.
fn is_new_special_value(result: &Constant, operands: &[&Constant]) -> bool {
    let holds = |constant: &Constant, is_special: fn(f64) -> bool| {
        constant.ty.is_float() && constant.components().any(|each| is_special(each.float()))
    };
    let is_new = |is_special| holds(result, is_special) && !operands.iter().any(|operand| holds(operand, is_special));
    is_new(f64::is_nan) || is_new(f64::is_infinite)
}

/// SPIR-V gives that no result to keep, and naga refuses a module that holds it.
fn divides_by_zero(op: Op, operands: &[&Constant]) -> bool {
    op.has(Properties::DIVIDES) && operands[1].ty.is_integer() && operands[1].bits.contains(&0)
}
