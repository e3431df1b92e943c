//! Vulkan's relaxed rules (`GL_EXT_vulkan_glsl_relaxed`): loose uniforms go to one block, and counters to buffers.

use glsl_ir::locations::Numbering;
use glsl_ir::validate::validate;
use glsl_ir::{Layout, Module, Packing, Storage, StorageTraits, VarId};
use hashbrown::HashMap;

use crate::Unsupported;
use crate::from_opengl::bindings::identity;
use crate::from_opengl::{counters, inline_opaque_aggregates, uniforms};

/// What holds a block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backing {
    /// A uniform buffer.
    Uniform,
    /// A storage buffer.
    Buffer,
    /// The push constants.
    PushConstant,
}

/// Where the things go that only Vulkan's relaxed rules allow.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RelaxedRules {
    /// The name of the block of loose uniforms: `gl_DefaultUniformBlock`.
    pub block_name: String,
    /// Its set and binding. Otherwise it gets the lowest binding of set 0 that is free.
    pub block_place: Option<(u32, u32)>,
    /// What the names of the buffers of atomic counters start with: `gl_AtomicCounterBlock`.
    pub counter_name: String,
    /// Their set.
    pub counter_set: Option<u32>,
    /// Names of blocks, and what is to hold each in place of what it is declared as.
    pub backings: Vec<(String, Backing)>,
}

impl Default for RelaxedRules {
    fn default() -> Self {
        Self {
            block_name: "gl_DefaultUniformBlock".into(),
            block_place: None,
            counter_name: "gl_AtomicCounterBlock".into(),
            counter_set: None,
            backings: Vec::new(),
        }
    }
}

/// Makes ordinary Vulkan shaders of the stages of one program.
///
/// # Errors
///
/// The position of a stage, and what it has that cannot be moved.
pub fn relax(stages: &mut [&mut Module], rules: &RelaxedRules) -> Result<(), (usize, Unsupported)> {
    let (mut block, mut made) = (uniforms::DefaultBlock::named(&rules.block_name), Vec::new());
    for (at, module) in stages.iter_mut().enumerate() {
        let (in_stage, declared) = (|error| (at, error), module.variables.next_id());
        inline_opaque_aggregates(module).map_err(in_stage)?;
        uniforms::gather(module, &mut block).map_err(in_stage)?;
        counters::move_to_buffers(module, &format!("{}_", rules.counter_name));
        for id in module.globals.clone() {
            if id >= declared && module[id].storage.has(StorageTraits::BOUND) {
                place(module, id, rules);
                made.push((at, id));
            }
            if module[id].storage == Storage::Uniform {
                module.variables[id].decorations.remove(Layout::Location);
            }
            change_backing(module, id, rules);
        }
        if let Err(faults) = validate(module) {
            let message = format!("a block cannot be held as is asked: {}", faults[0].message);
            return Err((at, Unsupported::new(message, faults[0].span)));
        }
    }
    bind(stages, &made);
    Ok(())
}

/// Gives a new resource the set and binding that the rules have for it.
fn place(module: &mut Module, id: VarId, rules: &RelaxedRules) {
    let (is_block, storage) = (module.types.block(module[id].ty).is_some(), module[id].storage);
    let decorations = &mut module.variables[id].decorations;
    match (storage == Storage::Buffer, rules.counter_set, rules.block_place) {
        (true, Some(set), _) => decorations.set(Layout::Set, set),
        (false, _, Some((set, binding))) if is_block => {
            decorations.set(Layout::Set, set);
            decorations.set(Layout::Binding, binding);
        }
        _ => {}
    }
}

fn change_backing(module: &mut Module, id: VarId, rules: &RelaxedRules) {
    let (ty, old) = (module.types.without_arrays(module[id].ty), module[id].storage);
    let Some(block) = module.types.block(ty).filter(|_| old.has(StorageTraits::RESOURCE)) else { return };
    let Some(&(_, backing)) = rules.backings.iter().rfind(|(name, _)| *name == module[block.name]) else { return };
    // The members stay where they are.
    let mut definition = block.clone();
    definition.packing.get_or_insert(if old == Storage::Uniform { Packing::Std140 } else { Packing::Std430 });
    module.types.redefine_struct(ty.as_struct().expect("a block is a struct"), definition);
    let variable = &mut module.variables[id];
    variable.storage = match backing {
        Backing::Uniform => Storage::Uniform,
        Backing::Buffer => Storage::Buffer,
        Backing::PushConstant => Storage::PushConstant,
    };
    if backing == Backing::PushConstant {
        variable.decorations.remove(Layout::Set);
        variable.decorations.remove(Layout::Binding);
    }
}

/// Gives each new resource that has no binding the lowest of its set that is free in all stages.
fn bind(stages: &mut [&mut Module], made: &[(usize, VarId)]) {
    let mut sets = HashMap::<u32, Numbering>::new();
    for decorations in stages.iter().flat_map(|module| module.globals.iter().map(|&id| &module[id].decorations)) {
        if let Some(binding) = decorations.get(Layout::Binding) {
            sets.entry(decorations.get(Layout::Set).unwrap_or(0)).or_default().reserve(binding, 1);
        }
    }
    let mut chosen = HashMap::new();
    for &(stage, id) in made {
        let identity = identity(stages[stage], id);
        let variable = &mut stages[stage].variables[id];
        if variable.storage.has(StorageTraits::BOUND) && variable.decorations.get(Layout::Binding).is_none() {
            let set = sets.entry(variable.decorations.get(Layout::Set).unwrap_or(0)).or_default();
            variable.decorations.assign_binding(*chosen.entry(identity).or_insert_with(|| set.allocate(1)));
        }
    }
}
