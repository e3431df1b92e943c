//! Puts the depth reference where GLSL's sampling functions take it: inside the coordinate.

use glsl_ir::edit::Temporaries;
use glsl_ir::{Expr, ExprId, ExprKind, Role, Roles, Swizzle, Texture, TextureOp};
use smallvec::{SmallVec, smallvec};

use super::Legalizer;

impl Legalizer<'_> {
    pub(super) fn join_reference(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: ExprKind::Texture(texture), ty, flags, .. } = self.module[node] else { return node };
        let operand = |role| self.module.texture_operand(texture, role);
        let (Some(coordinate), Some(reference)) = (operand(Role::Coordinate), operand(Role::Reference)) else {
            return node;
        };
        // A cube array has no room left, and a gather takes it apart anyway.
        if texture.op == TextureOp::Gather || self.module.ty(coordinate).rows() == 4 {
            return node;
        }
        let joined = self.shadow_coordinate(coordinate, reference, texture.op == TextureOp::SampleProjective);
        let pairs =
            texture.roles.iter().zip(&self.module[texture.operands]).filter(|&(role, _)| role != Role::Reference);
        let roles = texture.roles.iter().filter(|&role| role != Role::Reference).fold(Roles::default(), Roles::with);
        let operands: SmallVec<[ExprId; 8]> =
            pairs.map(|(role, &operand)| if role == Role::Coordinate { joined } else { operand }).collect();
        let operands = self.module.add_list(&operands);
        self.module.add_expr(ExprKind::Texture(Texture { op: texture.op, roles, operands }), ty, flags)
    }

    /// The reference is never before the third component, and the divisor is always last.
    fn shadow_coordinate(&mut self, coordinate: ExprId, reference: ExprId, is_projective: bool) -> ExprId {
        let size = self.module.ty(coordinate).rows() - u8::from(is_projective);
        let (mut parts, divisor): (SmallVec<[ExprId; 4]>, _) = if is_projective {
            let whole = self.share(coordinate);
            (smallvec![self.module.swizzle(whole, Swizzle::new(0..size))], Some(self.module.part(whole, size.into())))
        } else {
            (smallvec![coordinate], None)
        };
        if size == 1 {
            parts.push(self.module.constant(0.0f32));
        }
        parts.push(reference);
        parts.extend(divisor);
        self.gather(&parts)
    }
}
