//! Puts the depth reference where GLSL's sampling functions take it: inside the coordinate.

use glsl_ir::edit::Temporaries;
use glsl_ir::{Expr, ExprId, ExprKind, Module, Role, Roles, Swizzle, Texture, TextureOp, Type};
use smallvec::{SmallVec, smallvec};

use super::Legalizer;
use crate::glsl::spelling;

impl Legalizer<'_> {
    /// Legalizes a texture expression whose operands are legal.
    pub(super) fn texture(&mut self, node: ExprId) -> ExprId {
        let node = self.join_reference(node);
        let ExprKind::Texture(texture) = self.module[node].kind else { unreachable!("it is still a texture") };
        let name = spelling::texture(texture, self.module.ty(node), self.module).name;
        let ty = self.module.ty(node);
        if ty.as_struct().is_some() {
            self.sparse(&name, ty, |module, texel| spelling::texture_arguments(texture, Some(texel), module))
        } else if self.is_hidden(&name) {
            self.call_through_wrapper(&name, node)
        } else {
            node
        }
    }

    /// The struct `ty` of what a sparse function gives, and of the texel that it writes to one of its `arguments`.
    pub(super) fn sparse(
        &mut self,
        name: &str,
        ty: Type,
        arguments: impl FnOnce(&Module, ExprId) -> SmallVec<[ExprId; 8]>,
    ) -> ExprId {
        if self.is_hidden(name) {
            self.refuse(&format!("a call of `{name}`, which a name of the interface hides"));
        }
        let [code, texel] =
            [Type::INT, self.module.sparse_texel(ty).expect("the lookup is sparse")].map(|ty| self.full(ty));
        self.call_built_in(name, &arguments(self.module, texel), &[texel], Some(code));
        self.module.construct(ty, &[code, texel])
    }

    fn join_reference(&mut self, node: ExprId) -> ExprId {
        let Expr { kind: ExprKind::Texture(texture), ty, flags, .. } = self.module[node] else { return node };
        let operand = |role| self.module.texture_operand(texture, role);
        let (Some(coordinate), Some(reference)) = (operand(Role::Coordinate), operand(Role::Reference)) else {
            return node;
        };
        // A cube array has no room left, and a gather takes it apart anyway.
        if texture.op == TextureOp::Gather || self.module.ty(coordinate).rows() == 4 {
            return node;
        }
        let joined = self.shadow_coordinate(coordinate, reference, texture.op);
        let (mut roles, mut operands) = (Roles::default(), SmallVec::<[ExprId; 8]>::new());
        for (role, &operand) in texture.roles.iter().zip(&self.module[texture.operands]) {
            if role != Role::Reference {
                roles = roles.with(role);
                operands.push(if role == Role::Coordinate { joined } else { operand });
            }
        }
        let operands = self.module.add_list(&operands);
        self.module.add_expr(ExprKind::Texture(Texture { op: texture.op, roles, operands }), ty, flags)
    }

    /// The reference is never before the third component, and the divisor is always last.
    fn shadow_coordinate(&mut self, coordinate: ExprId, reference: ExprId, op: TextureOp) -> ExprId {
        let mut size = self.module.ty(coordinate).rows();
        let mut parts: SmallVec<[ExprId; 4]> = smallvec![coordinate];
        let mut divisor = None;
        if op == TextureOp::SampleProjective {
            size -= 1;
            let whole = self.share(coordinate);
            parts[0] = self.module.swizzle(whole, Swizzle::new(0..size));
            divisor = Some(self.module.part(whole, size.into()));
        }
        if size == 1 {
            parts.push(self.module.constant(0.0f32));
        }
        parts.push(reference);
        parts.extend(divisor);
        let joined = self.gather(&parts, self.module[reference].flags);
        if self.has_relaxed_values { self.keep_precision_of_parts(joined) } else { joined }
    }
}
