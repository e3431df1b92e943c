//! Expressions of specialization constants. They are never folded; one that must be constant gets a global of its own.

use glsl_ir::{Expr, ExprId, ExprKind, Module, Name, Op, Scalar, Storage, VarId, Variable};

use crate::check::Checker;

impl Checker<'_> {
    pub(in crate::check) fn is_specialized(&self, expr: ExprId) -> bool {
        is_specialized(&self.module, expr)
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

    /// A specialization constant that holds `value`: one for all that are computed alike, so that the types that name them are equal.
    pub(in crate::check) fn common_spec_constant(&mut self, value: ExprId) -> VarId {
        if let ExprKind::Variable(same) = self.module[value].kind {
            return same;
        }
        let mut nodes = Vec::new();
        self.module.visit_tree(value, &mut |node| {
            let Expr { kind, ty, .. } = self.module[node];
            nodes.push(match kind {
                ExprKind::Operation(op, _) => format!("{} {ty}", op.name()),
                ExprKind::Swizzle(_, lanes) => format!("{:?}", &lanes[..]),
                ExprKind::Member(_, index) => format!("member {index}"),
                ExprKind::Element(..) => "element".to_owned(),
                ExprKind::Construct(parts) => format!("{ty} of {}", parts.len()),
                leaf => format!("{leaf:?}"),
            });
        });
        if let Some(&known) = self.common_spec_constants.get(&nodes) {
            return known;
        }
        let constant = self.derive_spec_constant(Name::default(), value);
        self.common_spec_constants.insert(nodes, constant);
        constant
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

/// Whether `expr` can be computed when the pipeline is created: from constants and specialization constants, by
/// the operations that Vulkan allows there.
pub fn is_specialized(module: &Module, expr: ExprId) -> bool {
    let kind = &module[expr].kind;
    let mut is_allowed = match *kind {
        ExprKind::Variable(variable) => module[variable].storage == Storage::SpecConstant,
        ExprKind::Element(_, index) => module.as_constant(index).is_some(),
        ExprKind::Operation(op, operands) => specializes(op, module.ty(operands[0]).scalar(), module.ty(expr).scalar()),
        ExprKind::Deref(_) | ExprKind::Texture(_) => false,
        _ => !module.ty(expr).is_opaque(),
    };
    module.visit_operands(kind, |operand| is_allowed = is_allowed && is_specialized(module, operand));
    is_allowed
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
