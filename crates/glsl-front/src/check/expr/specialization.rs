//! Expressions of specialization constants. They are never folded; one that must be constant gets a global of its own.

use glsl_ir::{ExprId, ExprKind, Name, Op, Scalar, Storage, VarId, Variable};

use crate::check::Checker;

impl Checker<'_> {
    /// Whether `expr` can be computed when the pipeline is created: from constants and specialization constants, by
    /// the operations that Vulkan allows there.
    pub(in crate::check) fn is_specialized(&self, expr: ExprId) -> bool {
        let kind = &self.module[expr].kind;
        let mut is_allowed = match *kind {
            ExprKind::Variable(variable) => self.module[variable].storage == Storage::SpecConstant,
            ExprKind::Element(_, index) => self.module.as_constant(index).is_some(),
            ExprKind::Operation(op, operands) => {
                specializes(op, self.module.ty(operands[0]).scalar(), self.module.ty(expr).scalar())
            }
            ExprKind::Deref(_) | ExprKind::Texture(_) => false,
            _ => true,
        };
        self.module.visit_operands(kind, |operand| is_allowed = is_allowed && self.is_specialized(operand));
        is_allowed
    }

    /// Whether `expr` reads nothing but constants, specialized or computed from those that are.
    pub(in crate::check) fn is_uniformly_constant(&self, expr: ExprId) -> bool {
        let mut is_constant = true;
        self.module.visit_tree(expr, &mut |node| {
            if let ExprKind::Variable(variable) = self.module[node].kind {
                is_constant &= self.module[variable].storage == Storage::SpecConstant || self.usage(variable).is_const;
            }
        });
        is_constant
    }

    /// A specialization constant that holds `value`, which [is specialized](Self::is_specialized).
    pub(in crate::check) fn derive_spec_constant(&mut self, name: Name, value: ExprId) -> VarId {
        if let ExprKind::Variable(same) = self.module[value].kind {
            return same;
        }
        let variable = Variable::new(name, self.module.ty(value), Storage::SpecConstant);
        self.module.add_global(Variable { initializer: Some(value), span: self.span, ..variable })
    }
}

/// Whether `op`, from a first operand of one scalar to a result of another, is allowed on specialization constants.
fn specializes(op: Op, from: Scalar, to: Scalar) -> bool {
    use Op::*;
    match op {
        Csel => true,
        Convert => from.is_float() == to.is_float(),
        Neg | Add | Sub | Mul | Div | Rem | Less | LessEqual | Equal | NotEqual => !from.is_float(),
        Not | And | Or | BitNot | BitAnd | BitOr | BitXor | Shl | Shr => true,
        _ => false,
    }
}
