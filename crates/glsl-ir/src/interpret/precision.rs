//! What a GPU may do to numbers: keep `mediump` in 16 bits, and approximate costly functions.

use super::{Cause, Cell, Machine};
use crate::ops::Properties;
use crate::{Component, ExprId, ExprKind, Flags, Op, Scalar, Type};

/// How `mediump` and `lowp` values are computed and held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mediump {
    /// As `highp` ones are.
    #[default]
    Wide,
    /// In 16 bits: floats round to halves, and integers wrap.
    Narrow,
    /// As `highp` ones are, but a value that 16 bits would change is [undefined](Cause::Precision). So what stays
    /// defined is the same on every GPU.
    Either,
}

impl Machine<'_> {
    /// Narrows the value at `start` on the stack if `flags` allow it, and those members of it that allow it.
    #[inline]
    pub(super) fn relax(&mut self, start: usize, ty: Type, flags: Flags) {
        if self.inputs.mediump != Mediump::Wide {
            self.relax_parts(start, ty, flags);
        }
    }

    fn relax_parts(&mut self, mut start: usize, ty: Type, flags: Flags) {
        let (types, end) = (&self.module.types, start.saturating_add(self.size(ty)).min(self.stack.len()));
        let element = types.without_arrays(ty);
        if element.is_numeric() && flags.is_relaxed() {
            let mediump = self.inputs.mediump;
            self.stack[start..end].iter_mut().for_each(|cell| narrow(cell, element.scalar(), mediump));
        } else if element.as_struct().is_some() {
            for member in types.members(element).iter().cycle() {
                if start >= end {
                    break;
                }
                self.relax_parts(start, member.ty, member.decorations.flags);
                start += self.size(member.ty);
            }
        }
    }

    /// Narrows a value as the variable or member that `target` lies in holds it.
    #[inline]
    pub(super) fn relax_for(&mut self, mut target: ExprId, start: usize, ty: Type) {
        let module = self.module;
        let decorations = loop {
            match module[target].kind {
                ExprKind::Element(base, _) => target = base,
                ExprKind::Member(base, at) => break &module.types.members(module.ty(base))[at as usize].decorations,
                ExprKind::Variable(variable) => break &module[variable].decorations,
                _ => return,
            }
        };
        self.relax(start, ty, decorations.flags);
    }

    /// Narrows the operands of an operation, which start at `start`. One that counts bits or changes a number's kind
    /// may have a narrow result and a wide operand.
    #[inline]
    pub(super) fn relax_operands(&mut self, operation: ExprId, mut start: usize) {
        let (module, expr) = (self.module, &self.module[operation]);
        let ExprKind::Operation(op, operands) = expr.kind else { unreachable!("the caller has matched it") };
        if self.inputs.mediump == Mediump::Wide || matches!(op, Op::BitCount | Op::FindLsb | Op::FindMsb) {
            return;
        }
        for ty in operands.iter().map(|&operand| module.ty(operand)) {
            if [ty.scalar(), Scalar::Bool].contains(&expr.ty.scalar()) {
                self.relax(start, ty, expr.flags);
            }
            start += self.size(ty);
        }
    }

    /// Changes the last bit of each float that a costly operation has left at `start`.
    #[inline]
    pub(super) fn approximate(&mut self, op: Op, ty: Type, start: usize) {
        if self.inputs.approximates && ty.is_float() && op.has(Properties::COSTLY | Properties::DIVIDES) {
            for cell in &mut self.stack[start..] {
                cell.bits ^= u64::from(Component { scalar: ty.scalar(), bits: cell.bits }.float().is_normal());
            }
        }
    }
}

fn narrow(cell: &mut Cell, scalar: Scalar, mediump: Mediump) {
    let Some(half) = Scalar::new(scalar.kind(), 16).filter(|_| scalar.width() == 32) else { return };
    let wide = Component { scalar, bits: cell.bits };
    let narrowed = wide.convert(half).convert(scalar);
    if mediump == Mediump::Narrow {
        cell.bits = narrowed.bits;
    } else if narrowed != wide && !wide.float().is_nan() {
        cell.undefined = cell.undefined.or(Some(Cause::Precision));
    }
}
