//! Replaces the built-ins that only OpenGL has, but for the attributes and varyings that merely need a location.

use glsl_ir::edit::rewrite_expressions;
use glsl_ir::{
    BuiltIn, ExprId, ExprKind, Layout, Member, Module, Op, Qualifiers, Storage, Type, VarId, Variable, visit_statements,
};

use super::locations::is_old_varying;
use super::{Options, rewrite};
use crate::around::find_built_in;

pub(super) fn convert(module: &mut Module, options: &Options) {
    for id in module.globals.clone() {
        match module[id].decorations.built_in {
            Some(BuiltIn::VertexId) => rename(module, id, BuiltIn::VertexIndex),
            Some(BuiltIn::InstanceId) => instance_id(module, id, options),
            Some(BuiltIn::FragColor | BuiltIn::FragData) => color_output(module, id, 0),
            Some(BuiltIn::SecondaryFragColor | BuiltIn::SecondaryFragData) => color_output(module, id, 1),
            Some(_) => {}
            None => split_vertices(module, id),
        }
    }
}

fn rename(module: &mut Module, id: VarId, built_in: BuiltIn) {
    module.variables[id].name = module.add_name(built_in.name());
    module.variables[id].decorations.built_in = Some(built_in);
}

/// Vulkan's index counts from the first instance of the draw, and OpenGL's from 0.
fn instance_id(module: &mut Module, id: VarId, options: &Options) {
    let mut base = find_built_in(module, Storage::Input, BuiltIn::BaseInstance);
    if base.is_none() && options.base_instance {
        let added = module.add_global(module[id].clone());
        rename(module, added, BuiltIn::BaseInstance);
        base = Some(added);
    }
    // An extension gives the built-in a second name.
    let index = find_built_in(module, Storage::Input, BuiltIn::InstanceIndex).unwrap_or(id);
    module.globals.retain(|&global| global != id || global == index);
    rename(module, index, BuiltIn::InstanceIndex);
    rewrite_expressions(module, |module, read| {
        let index = (module[read].kind == ExprKind::Variable(id)).then(|| module.variable(index))?;
        let base = base.map(|base| module.variable(base));
        Some(base.map_or(index, |base| module.operation(Op::Sub, &[index, base])))
    });
}

/// Gives `gl_FragColor` and its kin location 0. An array keeps only the elements that the shader can reach, since a
/// device may have fewer attachments than it had.
fn color_output(module: &mut Module, id: VarId, index: u32) {
    let decorations = &mut module.variables[id].decorations;
    decorations.built_in = None;
    decorations.qualifiers = (decorations.qualifiers - Qualifiers::REDECLARED) | Qualifiers::ASSIGNED_LOCATION;
    decorations.set(Layout::Location, 0);
    if index != 0 {
        decorations.set(Layout::Index, index);
    }
    if let Some((element, _)) = module.types.array(module[id].ty)
        && let Some(count) = elements_in_use(module, id)
    {
        module.variables[id].ty = rewrite::repeated(module, element, Some(count));
        rewrite_expressions(module, |module, whole| {
            (module[whole].kind == ExprKind::Variable(id)).then(|| module.variable(id))
        });
    }
}

/// One more than the highest index of an array, if it is only ever used with a constant one.
pub(super) fn elements_in_use(module: &Module, array: VarId) -> Option<u32> {
    let (mut mentions, mut indices) = (0, Vec::new());
    let mut count = |expr: ExprId| match module[expr].kind {
        ExprKind::Variable(id) => mentions += usize::from(id == array),
        ExprKind::Element(base, index) if module[base].kind == ExprKind::Variable(array) => {
            indices.extend(module.as_constant(index).and_then(|index| index.as_index()));
        }
        _ => {}
    };
    for (_, function) in module.functions.iter() {
        visit_statements(&function.body, &mut |it| {
            module.visit_roots(&it.kind, |root| module.visit_tree(root, &mut count))
        });
    }
    let highest = indices.iter().copied().max().unwrap_or(0);
    (mentions == indices.len() && Some(highest) < module.types.part_count(module[array].ty)).then(|| highest + 1)
}

/// Takes the old varyings out of `gl_in` or `gl_out`. Each one that is used becomes an array of its own.
fn split_vertices(module: &mut Module, id: VarId) {
    let is_old = |member: &Member| member.decorations.built_in.is_some_and(is_old_varying);
    let whole = module[id].clone();
    let Some(mut block) = module.types.block(whole.ty).filter(|block| block.members.iter().any(is_old)).cloned() else {
        return;
    };
    let members = std::mem::take(&mut block.members);
    block.members = members.iter().filter(|member| !is_old(member)).cloned().collect();
    module.globals.retain(|&global| global != id || !block.members.is_empty());
    let rest = Type::structure(module.types.add_struct(block));
    module.variables[id].ty = rewrite::with_innermost(module, whole.ty, rest);
    let mut arrays = vec![None; members.len()];
    rewrite_expressions(module, |module, place| {
        let ExprKind::Member(vertex, index) = module[place].kind else { return None };
        let ExprKind::Element(vertices, vertex) = module[vertex].kind else { return None };
        let (member, before) =
            members.get(..=index as usize).filter(|_| module[vertices].kind == ExprKind::Variable(id))?.split_last()?;
        let owner = match is_old(member) {
            false => id,
            true => *arrays[index as usize].get_or_insert_with(|| {
                let ty = rewrite::with_innermost(module, whole.ty, member.ty);
                module.add_global(Variable {
                    name: member.name,
                    ty,
                    decorations: member.decorations.clone(),
                    ..whole.clone()
                })
            }),
        };
        let vertices = module.variable(owner);
        let vertex = module.element(vertices, vertex);
        Some(if is_old(member) {
            vertex
        } else {
            module.member(vertex, before.iter().filter(|it| !is_old(it)).count() as u32)
        })
    });
}
