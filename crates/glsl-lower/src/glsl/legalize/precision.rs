//! Keeps each operation at its precision.
//!
//! GLSL infers an operation's precision from its operands. Where the optimizer has removed a variable that changed
//! the precision of a value, a temporary puts it back.

use glsl_ir::edit::{Temporaries, operands, with_operands};
use glsl_ir::{Expr, ExprId, ExprKind, Flags, Op, Scalar};

use super::Legalizer;
use crate::glsl::trees::{are_alike, decorations};

/// How many of a statement's last temporaries are searched for one that holds a value already.
const MAX_REUSE_DISTANCE: usize = 8;

/// How many of its first operands decide the precision of `op`. None do where the built-in's declaration fixes it.
fn deciding_operands(op: Op) -> usize {
    match op {
        Op::Bitcast | Op::FrexpSig | Op::FrexpExp | Op::Ldexp | Op::MulHigh | Op::Carry | Op::Borrow => 0,
        Op::BitReverse | Op::BitCount | Op::FindLsb | Op::FindMsb => 0,
        Op::PackUnorm2x16 | Op::PackSnorm2x16 | Op::PackUnorm4x8 | Op::PackSnorm4x8 | Op::PackHalf2x16 => 0,
        Op::UnpackUnorm2x16 | Op::UnpackSnorm2x16 | Op::UnpackUnorm4x8 | Op::UnpackSnorm4x8 | Op::UnpackHalf2x16 => 0,
        _ => op.deciding_operands(),
    }
}

impl Legalizer<'_> {
    /// The precision that a reader of the text gives a legal expression. Constants have none.
    fn written_precision(&self, expr: ExprId) -> Flags {
        let module = &*self.module;
        let Expr { kind, ty, flags, .. } = module[expr];
        match kind {
            _ if ty.scalar() == Scalar::Bool => Flags::empty(),
            ExprKind::Constant(_) | ExprKind::Deref(_) => Flags::empty(),
            ExprKind::Variable(_) | ExprKind::Member(..) => {
                decorations(module, expr).map_or(flags, |each| each.flags).precision()
            }
            ExprKind::Element(base, _) | ExprKind::Swizzle(base, _) => self.written_precision(base),
            ExprKind::Construct(parts) => self.highest_precision(&module[parts]),
            ExprKind::Operation(..) | ExprKind::Texture(_) => flags.precision(),
        }
    }

    fn highest_precision(&self, operands: &[ExprId]) -> Flags {
        operands.iter().fold(Flags::empty(), |all, &operand| all | self.written_precision(operand)).precision()
    }

    /// An operation, with operands from which GLSL infers its precision, and flags that say what GLSL infers.
    pub(super) fn keep_precision(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: kind @ ExprKind::Operation(op, _), ty, flags, .. } = self.module[node] else { return node };
        let mut operands = operands(self.module, node);
        let deciding = &mut operands[..deciding_operands(op)];
        let (wanted, inferred) = (flags.precision(), self.highest_precision(deciding));
        if deciding.is_empty() || wanted == inferred {
            return node;
        }
        let is_higher = |precision: Flags| precision.bits() > wanted.bits();
        // Precision to spare costs only time, and only arithmetic on floats gains from giving it up.
        let may_narrow = ty.is_float() && !matches!(op, Op::Convert | Op::Csel);
        if wanted.is_empty() || inferred.is_empty() || is_higher(inferred) && !may_narrow {
            return self.module.add_expr(kind, ty, flags.difference(Flags::PRECISION) | inferred);
        }
        // To lower the precision, every operand that is higher must come down. To raise it, one is enough.
        for operand in deciding {
            let precision = self.written_precision(*operand);
            if is_higher(precision) || precision == inferred {
                *operand = self.at_precision(*operand, wanted);
                if !is_higher(inferred) {
                    break;
                }
            }
        }
        with_operands(self.module, node, &operands)
    }

    fn at_precision(&mut self, value: ExprId, precision: Flags) -> ExprId {
        let fits = |&&(earlier, temporary): &&(ExprId, ExprId)| {
            self.module[temporary].flags.precision() == precision && are_alike(self.module, earlier, value)
        };
        if let Some(&(_, temporary)) = self.narrowed.iter().rev().take(MAX_REUSE_DISTANCE).find(fits) {
            return temporary;
        }
        let temporary = self.save_as(value, precision | (self.module[value].flags & Flags::PRECISE));
        self.narrowed.push((value, temporary));
        temporary
    }
}
