//! The small builders that the steps share.

use glsl_ir::{ExprId, ExprKind, Length, Module, Type};
use smallvec::SmallVec;

/// The `Element`s and `Member`s from a variable to `place`, each with the type that it takes a part of.
pub(crate) fn steps(module: &Module, mut place: ExprId) -> SmallVec<[(Type, ExprKind); 4]> {
    let mut steps = SmallVec::new();
    while let kind @ (ExprKind::Element(base, _) | ExprKind::Member(base, _)) = module[place].kind {
        steps.push((module.ty(base), kind));
        place = base;
    }
    steps.reverse();
    steps
}

/// `ty` with another type inside all its arrays.
pub(crate) fn with_innermost(module: &mut Module, ty: Type, innermost: Type) -> Type {
    let Some((element, length)) = module.types.array(ty) else { return innermost };
    let element = with_innermost(module, element, innermost);
    module.types.array_of(element, length)
}

/// An array of `count` of `element`, or with no count `element` itself.
pub(crate) fn repeated(module: &mut Module, element: Type, count: Option<u32>) -> Type {
    count.map_or(element, |count| module.types.array_of(element, Length::Fixed(count)))
}
