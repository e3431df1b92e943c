//! Numbers all resources in one space, where OpenGL has one each for textures, images and both kinds of buffers.

use glsl_ir::locations::Numbering;
use glsl_ir::{Layout, Module, Qualifiers, Storage, StorageTraits, VarId};
use hashbrown::HashMap;

/// A binding that the source gives is kept unless an earlier resource has it. The others get the lowest that are free.
///
/// With `reserves_block` the first of those is for the loose uniforms, whether or not there are any.
pub(super) fn assign(stages: &mut [&mut Module], set: u32, reserves_block: bool) {
    let mut resources = Vec::new();
    for (stage, module) in stages.iter().enumerate() {
        let ids = module.globals.iter().filter(|&&id| module[id].storage.has(StorageTraits::BOUND));
        resources.extend(ids.map(|&id| (stage, id, identity(module, id))));
    }

    let mut numbering = Numbering::default();
    let mut kept = HashMap::new();
    for (stage, id, identity) in &resources {
        let decorations = &stages[*stage][*id].decorations;
        if let Some(binding) = decorations.get(Layout::Binding)
            && !decorations.has(Qualifiers::ASSIGNED_BINDING)
            && !kept.contains_key(identity)
            && numbering.reserve(binding, 1)
        {
            kept.insert(identity, binding);
        }
    }

    let block = (Some(Storage::Uniform), super::DEFAULT_BLOCK.to_owned());
    let mut assigned = HashMap::new();
    if reserves_block {
        assigned.insert(&block, numbering.allocate(1));
    }
    for (stage, id, identity) in &resources {
        let decorations = &mut stages[*stage].variables[*id].decorations;
        decorations.qualifiers -= Qualifiers::ASSIGNED_LOCATION | Qualifiers::ASSIGNED_BINDING;
        decorations.remove(Layout::Location);
        decorations.set(Layout::Set, set);
        match kept.get(identity) {
            Some(&binding) => decorations.set(Layout::Binding, binding),
            None => decorations.assign_binding(*assigned.entry(identity).or_insert_with(|| numbering.allocate(1))),
        }
    }
}

/// What the declarations of one resource share in all stages: a variable's name, or a block's with its storage.
pub(crate) fn identity(module: &Module, id: VarId) -> (Option<Storage>, String) {
    match module.types.block(module[id].ty) {
        Some(block) => (Some(module[id].storage), module[block.name].to_owned()),
        None => (None, module[module[id].name].to_owned()),
    }
}
