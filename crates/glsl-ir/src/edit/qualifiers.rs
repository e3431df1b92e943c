//! `coherent` and `volatile`: which accesses have them.
//!
//! They are no part of a type. An access has those of every variable and member on the way to its place, and a reference
//! passes its own on to what it points to. So a copy of a reference stands for it only if it has the same.

use crate::{ExprId, ExprKind, Module, Qualifiers, StmtKind, VarId, visit_statements};

/// Other invocations may see or change such memory at any time.
pub const UNSTABLE: Qualifiers = Qualifiers::ANY_COHERENT.union(Qualifiers::VOLATILE).union(Qualifiers::NON_PRIVATE);

/// Which of [`UNSTABLE`] an access to `place`, or through it, has.
pub fn access_qualifiers(module: &Module, mut place: ExprId) -> Qualifiers {
    let mut qualifiers = Qualifiers::empty();
    loop {
        let node = &module[place].kind;
        qualifiers |= own_qualifiers(module, node);
        place = match *node {
            ExprKind::Element(base, _) | ExprKind::Member(base, _) | ExprKind::Swizzle(base, _) => base,
            ExprKind::Deref(reference) => reference,
            _ => return qualifiers,
        };
    }
}

/// Which of [`UNSTABLE`] the variable or member that `node` names is declared with.
#[inline]
pub fn own_qualifiers(module: &Module, node: &ExprKind) -> Qualifiers {
    UNSTABLE
        & match *node {
            ExprKind::Variable(variable) => module[variable].decorations.qualifiers,
            ExprKind::Member(base, index) => {
                module.types.members(module.ty(base))[index as usize].decorations.qualifiers
            }
            _ => Qualifiers::empty(),
        }
}

/// Makes each image as `coherent` and `volatile` as the parameters that it is passed to, which inlining does away with.
pub fn qualify_passed_images(module: &mut Module) {
    let is_qualified =
        |module: &Module, id: VarId| module[id].decorations.has(UNSTABLE) && module.types.has_opaque(module[id].ty);
    if !module.functions.iter().flat_map(|(_, function)| &function.parameters).any(|&id| is_qualified(module, id)) {
        return;
    }
    for caller in module.callees_first() {
        let mut passed = Vec::new();
        visit_statements(&module[caller].body, &mut |statement| {
            if let StmtKind::Call { function, arguments, .. } = statement.kind {
                let pairs = module[function].parameters.iter().zip(&module[arguments]);
                for (&parameter, &argument) in pairs.filter(|&(&parameter, _)| is_qualified(module, parameter)) {
                    passed.extend(module.root_variable(argument).map(|image| (image, parameter)));
                }
            }
        });
        for (image, parameter) in passed {
            let qualifiers = module[parameter].decorations.qualifiers & UNSTABLE;
            module.variables[image].decorations.qualifiers |= qualifiers;
        }
    }
}
