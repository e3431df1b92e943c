//! Turns rectangle and external textures into 2D ones. Coordinates in texels are divided by the size.

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::{Dimension, ExprId, ExprKind, Flags, ImageClass, ImageType, Module, Op, Role, Scalar, TextureOp, Type};
use smallvec::SmallVec;

use super::rewrite;

pub(super) fn normalize(module: &mut Module) {
    if module.variables.iter().all(|(_, variable)| as_plain_image(module, variable.ty).is_none()) {
        return;
    }
    rewrite_expressions(module, texture);
    for id in module.variables.ids() {
        module.variables[id].ty = retyped(module, module[id].ty);
    }
    for id in module.exprs.ids() {
        module.exprs[id].ty = retyped(module, module.ty(id));
    }
}

/// The 2D image that takes the place of what `ty` is, or is an array of.
fn as_plain_image(module: &Module, ty: Type) -> Option<Type> {
    let image = module.types.without_arrays(ty).as_image()?;
    let is_replaced = image.dimension == Dimension::Rect || image.dimension.is_external();
    is_replaced.then(|| Type::image(ImageType { dimension: Dimension::D2, ..image }))
}

fn retyped(module: &mut Module, ty: Type) -> Type {
    as_plain_image(module, ty).map_or(ty, |image| rewrite::with_innermost(module, ty, image))
}

fn texture(module: &mut Module, id: ExprId) -> Option<ExprId> {
    let ExprKind::Texture(texture) = module[id].kind else { return None };
    let image = module.texture_operand(texture, Role::Image)?;
    module.ty(image).as_image().filter(|it| it.dimension == Dimension::Rect && it.class != ImageClass::Storage)?;
    let mut operands: SmallVec<[_; 8]> = texture.roles.iter().zip(module[texture.operands].iter().copied()).collect();
    let level = (Role::Lod, module.constant(0));
    if matches!(texture.op, TextureOp::Fetch | TextureOp::Size) {
        operands.push(level);
    } else {
        let size = module.texture(TextureOp::Size, Type::vector(Scalar::I32, 2), &[(Role::Image, image), level]);
        module.exprs[size].flags = Flags::empty();
        let size = module.convert(size, Scalar::F32);
        for (_, value) in
            operands.iter_mut().filter(|it| matches!(it.0, Role::Coordinate | Role::GradientX | Role::GradientY))
        {
            // A projection's divisor stays as it is.
            let parts = [size, module.constant(1.0f32)];
            let divisor = if module.ty(*value) == Type::VEC3 { module.construct(Type::VEC3, &parts) } else { size };
            *value = module.operation(Op::Div, &[*value, divisor]);
        }
    }
    let normalized = module.texture(texture.op, module.ty(id), &operands);
    module.exprs[normalized].flags = module[id].flags;
    Some(normalized)
}
