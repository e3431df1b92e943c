//! Numbers all resources in one space, where OpenGL has one each for textures, images and both kinds of buffers.

use glsl_ir::{Layout, Module, Qualifiers, Storage, VarId};
use hashbrown::{HashMap, HashSet};

/// A binding that the source gives is kept unless an earlier resource has it. The others get the lowest that are free.
pub(super) fn assign(stages: &mut [&mut Module], set: u32) {
    let resources_of = |(stage, module): (usize, &&mut Module)| {
        let ids = module.globals.iter().filter(|&&id| matches!(module[id].storage, Storage::Uniform | Storage::Buffer));
        ids.map(|&id| (stage, id, identity(module, id))).collect::<Vec<_>>()
    };
    let resources: Vec<_> = stages.iter().enumerate().flat_map(resources_of).collect();
    let (mut bindings, mut taken) = (HashMap::new(), HashSet::new());
    for (stage, id, identity) in &resources {
        let decorations = &stages[*stage][*id].decorations;
        if let Some(binding) =
            decorations.get(Layout::Binding).filter(|_| !decorations.has(Qualifiers::ASSIGNED_BINDING))
            && !bindings.contains_key(identity)
            && taken.insert(binding)
        {
            bindings.insert(identity, binding);
        }
    }
    let mut free = (0..).filter(|binding| !taken.contains(binding));
    for (stage, id, identity) in &resources {
        let binding = *bindings.entry(identity).or_insert_with(|| free.next().unwrap_or(u32::MAX));
        let decorations = &mut stages[*stage].variables[*id].decorations;
        decorations.qualifiers.set(Qualifiers::ASSIGNED_BINDING, !taken.contains(&binding));
        decorations.qualifiers.remove(Qualifiers::ASSIGNED_LOCATION);
        decorations.remove(Layout::Location);
        decorations.set(Layout::Set, set);
        decorations.set(Layout::Binding, binding);
    }
}

/// What the declarations of one resource share in all stages: a variable's name, or a block's with its storage.
fn identity(module: &Module, id: VarId) -> (Option<Storage>, String) {
    match module.types.block(module[id].ty) {
        Some(block) => (Some(module[id].storage), module[block.name].to_owned()),
        None => (None, module[module[id].name].to_owned()),
    }
}
