//! Keeps each operation at its precision.
//!
//! GLSL infers the precision of an operation, a constructor or a built-in function from its operands, and a literal has
//! none. Where the optimizer has removed a variable that changed the precision of a value, a temporary puts it back.

use glsl_dialect::feature;
use glsl_ir::edit::{Temporaries, operands, with_operands};
use glsl_ir::{Expr, ExprId, ExprKind, ExprList, Flags, Module, Op, Role, Stage, Storage, TextureOp, VarId};
use smallvec::SmallVec;

use super::{Context, Legalizer};
use crate::glsl::trees::{any_node, are_alike, as_variable, decorations};

/// How many of a statement's last temporaries are searched for one that holds a value already.
const MAX_REUSE_DISTANCE: usize = 8;

/// Whether the text could give anything less than full precision.
pub(super) fn has_relaxed_values(module: &Module) -> bool {
    module.language.allows(&feature::PRECISIONS)
        && (module.language.is_es() || module.exprs.iter().any(|(_, expr)| expr.flags.is_relaxed()))
}

/// The precision of the result of `op`, if the declaration of its built-in function fixes that.
fn declared_precision(op: Op) -> Option<Flags> {
    use Op::*;
    match op {
        BitCount | FindLsb | FindMsb => Some(Flags::LOWP),
        UnpackUnorm4x8 | UnpackSnorm4x8 | UnpackHalf2x16 => Some(Flags::MEDIUMP),
        Bitcast | FrexpSig | FrexpExp | Ldexp | MulHigh | Carry | Borrow | BitReverse => Some(Flags::HIGHP),
        PackUnorm2x16 | PackSnorm2x16 | PackUnorm4x8 | PackSnorm4x8 | PackHalf2x16 => Some(Flags::HIGHP),
        UnpackUnorm2x16 | UnpackSnorm2x16 => Some(Flags::HIGHP),
        _ => None,
    }
}

/// Whether `value` is computed from uniforms alone, so that its derivatives are zero at any precision.
fn is_uniform(module: &Module, value: ExprId) -> bool {
    !any_node(module, value, |node| matches!(*node, ExprKind::Variable(id) if module[id].storage != Storage::Uniform))
}

fn is_higher(precision: Flags, other: Flags) -> bool {
    precision.bits() > other.bits()
}

impl Legalizer<'_> {
    /// Whether temporaries are to keep the precision of an expression in `context`.
    pub(super) fn keeps_precision(&self, context: Context) -> bool {
        self.has_relaxed_values && (!context.is_index || self.has(&feature::ANY_INDEX))
    }

    /// The precision in `flags`, or if there is none the highest that every device has.
    fn or_full(&self, flags: Flags) -> Flags {
        if flags.intersects(Flags::PRECISION) {
            flags.precision()
        } else if self.module.stage == Stage::Fragment && !self.has(&feature::FRAGMENT_HIGHP) {
            Flags::MEDIUMP
        } else {
            Flags::HIGHP
        }
    }

    /// The precision that a reader of the text gives a legal expression. Constants have none.
    fn written_precision(&self, expr: ExprId) -> Flags {
        let module = &*self.module;
        let Expr { kind, ty, flags, .. } = module[expr];
        match kind {
            _ if !module.types.has_precision(ty) => Flags::empty(),
            ExprKind::Constant(_) | ExprKind::Deref(_) => Flags::empty(),
            ExprKind::Variable(_) | ExprKind::Member(..) => {
                self.or_full(decorations(module, expr).map_or(flags, |each| each.flags))
            }
            ExprKind::Element(base, _) | ExprKind::Swizzle(base, _) => self.written_precision(base),
            ExprKind::Construct(parts) => self.highest_precision(&module[parts]),
            ExprKind::Operation(op, _) if module.language.is_es() => {
                declared_precision(op).unwrap_or(flags.precision())
            }
            ExprKind::Operation(..) => flags.precision(),
            ExprKind::Texture(texture)
                if matches!(texture.op, TextureOp::Size | TextureOp::Levels | TextureOp::Samples) =>
            {
                self.or_full(flags)
            }
            ExprKind::Texture(texture) => {
                self.written_precision(module.texture_operand(texture, Role::Image).expect("a lookup has its image"))
            }
        }
    }

    fn highest_precision(&self, operands: &[ExprId]) -> Flags {
        operands.iter().fold(Flags::empty(), |all, &operand| all | self.written_precision(operand)).precision()
    }

    /// An operation, with operands from which GLSL infers its precision, and flags that say what GLSL infers.
    pub(super) fn keep_precision(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: kind @ ExprKind::Operation(op, _), ty, flags, .. } = self.module[node] else { return node };
        // An insertion is written as a store to a temporary, which has its precision.
        if declared_precision(op).is_some() || op == Op::VectorInsert {
            return node;
        }
        let mut operands = operands(self.module, node);
        let deciding = &mut operands[..op.deciding_operands()];
        let inferred = self.highest_precision(deciding);
        if flags.precision() == inferred {
            return node;
        }
        let wanted = self.or_full(flags);
        // Precision to spare costs only time, and only arithmetic on floats gains from giving it up.
        let may_narrow = ty.is_float() && flags.is_relaxed() && !matches!(op, Op::Convert | Op::Csel);
        // A choice between literals is a literal to whatever uses it.
        let is_literal = op == Op::Csel && inferred.is_empty();
        let (is_derivative, first) = (self.module.takes_derivative(&kind), deciding[0]);
        let written = if is_literal || is_derivative && is_uniform(self.module, first) {
            inferred
        } else if is_higher(inferred, wanted) && may_narrow {
            self.lower_precision(deciding, wanted)
        } else {
            self.raise_precision(deciding, wanted)
        };
        if is_derivative && operands[0] != first {
            self.coordinates.extend(as_variable(self.module, operands[0]));
        }
        let node = self.module.add_expr(kind, ty, flags.difference(Flags::PRECISION) | written);
        with_operands(self.module, node, &operands)
    }

    /// A constructor, in which no part is rounded that has no precision of its own.
    pub(super) fn keep_precision_of_parts(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: ExprKind::Construct(_), ty, flags, .. } = self.module[node] else { return node };
        if !self.module.types.has_precision(ty) || ty.is_opaque() || self.must_split(ty) {
            return node;
        }
        let mut parts = operands(self.module, node);
        let written = parts.iter().map(|&part| (self.written_precision(part), self.module.as_constant(part)));
        let needed = Flags::holding(written, self.or_full(flags));
        self.raise_precision(&mut parts, needed);
        with_operands(self.module, node, &parts)
    }

    /// The `arguments` of an intrinsic, of which the first gives `result` its precision if it is of that type.
    pub(super) fn keep_precision_of_result(&mut self, arguments: ExprList, result: VarId) -> ExprList {
        let mut arguments = SmallVec::<[ExprId; 8]>::from_slice(&self.module[arguments]);
        if self.module.ty(arguments[0]) == self.module[result].ty && self.written_precision(arguments[0]).is_relaxed() {
            self.raise_precision(&mut arguments[..1], self.or_full(self.module[result].decorations.flags));
        }
        self.module.add_list(&arguments)
    }

    /// Brings every operand that is higher down to `wanted`, which it gives.
    fn lower_precision(&mut self, operands: &mut [ExprId], wanted: Flags) -> Flags {
        for operand in operands {
            if is_higher(self.written_precision(*operand), wanted) {
                *operand = self.at_precision(*operand, wanted);
            }
        }
        wanted
    }

    /// Brings one operand up to `wanted` if all are lower, and gives the highest precision among them then.
    fn raise_precision(&mut self, operands: &mut [ExprId], wanted: Flags) -> Flags {
        let inferred = self.highest_precision(operands);
        let is_highest = |operand: &&mut ExprId| {
            self.module.types.has_precision(self.module.ty(**operand)) && self.written_precision(**operand) == inferred
        };
        match operands.iter_mut().find(is_highest).filter(|_| is_higher(wanted, inferred)) {
            Some(operand) => {
                *operand = self.at_precision(*operand, wanted);
                wanted
            }
            None => inferred,
        }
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
