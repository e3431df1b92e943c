//! Refuses, by name, what came to GLSL after TGSI and changes the meaning of something that TGSI has.

use glsl_ir::intrinsic::Meaning;
use glsl_ir::{
    Decorations, ExprId, ExprKind, Function, Intrinsic, Module, Qualifiers, Role, StageTraits, StmtKind, TextureOp,
    Type, TypeKind, visit_statements,
};

use super::lacking;
use crate::Unsupported;

const QUALIFIERS: Qualifiers = Qualifiers::PER_PRIMITIVE.union(Qualifiers::PER_VERTEX).union(Qualifiers::EXPLICIT);

pub(super) fn refuse_later_features(module: &Module, main: &Function) -> Result<(), Unsupported> {
    if module.stage.has(StageTraits::MESHES | StageTraits::RAYS) {
        return Err(lacking(format_args!("{} shaders", module.stage.noun()), main.span));
    }
    if let Some(spirv) = module.spirv.first() {
        return Err(lacking(format_args!("`{}`", spirv.word.name()), main.span));
    }
    for variable in module.globals.iter().chain(&main.locals).map(|&id| &module[id]) {
        let members = module.types.block(variable.ty).into_iter().flat_map(|block| &block.members);
        let qualifier =
            members.map(|member| &member.decorations).chain([&variable.decorations]).find_map(lack_in_declaration);
        let ty = module.types.holds(variable.ty, is_later_type).then(|| format!("`{}`", module.type_name(variable.ty)));
        qualifier.or(ty).map_or(Ok(()), |what| Err(lacking(what, variable.span)))?;
    }
    let mut first = None;
    visit_statements(&main.body, &mut |statement| {
        let mut lack = match statement.kind {
            StmtKind::Intrinsic { intrinsic, arguments, .. } => lack_in_call(module, intrinsic, &module[arguments]),
            _ => None,
        };
        let mut note = |node| lack = lack.take().or_else(|| lack_in_node(module, node));
        module.visit_roots(&statement.kind, |root| module.visit_tree(root, &mut note));
        first = first.take().or(lack.map(|what| lacking(what, statement.span)));
    });
    first.map_or(Ok(()), Err)
}

fn is_later_type(ty: Type) -> bool {
    match ty.kind() {
        TypeKind::Image(image) => image.scalar.width() == 64,
        TypeKind::Special(_) => !ty.is_sampler() && ty != Type::ATOMIC_COUNTER,
        _ => ty.scalar().is_narrow_float(),
    }
}

fn lack_in_declaration(decorations: &Decorations) -> Option<String> {
    let marks =
        [(Qualifiers::DESCRIPTOR_HEAP, "descriptor heaps"), (Qualifiers::ZEROED, "initializers of shared memory")];
    let mark = marks.into_iter().find(|&(mark, _)| decorations.has(mark)).map(|(_, what)| what.to_owned());
    mark.or_else(|| (decorations.qualifiers & QUALIFIERS).words().next().map(|word| format!("`{}`", word.name())))
}

fn lack_in_call(module: &Module, intrinsic: Intrinsic, arguments: &[ExprId]) -> Option<String> {
    if matches!(intrinsic.meaning(), Meaning::Unmodelled) {
        return Some(format!("`{}`", intrinsic.name()));
    }
    let is_ordered = !intrinsic.split_ordering(module, arguments).1.is_empty();
    is_ordered.then(|| format!("`{}` with a scope and semantics", intrinsic.name()))
}

fn lack_in_node(module: &Module, node: ExprId) -> Option<String> {
    let ty = module.ty(node);
    let ExprKind::Texture(texture) = module[node].kind else {
        return is_later_type(ty).then(|| format!("`{}`", module.type_name(ty)));
    };
    let (is_gather, has) = (texture.op == TextureOp::Gather, |role| texture.roles.has(role));
    let is_computed = |offset| module.as_constant(offset).is_none();
    let lacks = [
        (ty.as_struct().is_some(), "sparse lookups"),
        (has(Role::MinLod), "least level for a lookup"),
        (is_gather && (has(Role::Lod) || has(Role::Bias)), "level for a gather"),
        (
            !is_gather && module.texture_operand(texture, Role::Offset).is_some_and(is_computed),
            "computed texel offsets",
        ),
    ];
    lacks.into_iter().find(|&(is_used, _)| is_used).map(|(_, what)| what.to_owned())
}
