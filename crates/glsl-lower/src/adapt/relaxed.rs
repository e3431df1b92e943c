//! Vulkan's relaxed rules (`GL_EXT_vulkan_glsl_relaxed`): loose uniforms go to one block, and counters to buffers.

use glsl_ir::locations::Numbering;

use glsl_ir::{Layout, Module, Storage, StorageTraits, VarId};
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

impl Backing {
    #[doc(hidden)]
    pub fn storage(self) -> Storage {
        match self {
            Self::Uniform => Storage::Uniform,
            Self::Buffer => Storage::Buffer,
            Self::PushConstant => Storage::PushConstant,
        }
    }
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
    let declared: Vec<_> = stages.iter().map(|module| module.variables.next_id()).collect();
    for (at, module) in stages.iter_mut().enumerate() {
        inline_opaque_aggregates(module).map_err(|error| (at, error))?;
    }
    uniforms::gather(stages, &rules.block_name)?;
    let mut made = Vec::new();
    for (at, module) in stages.iter_mut().enumerate() {
        let (in_stage, declared) = (|error| (at, error), declared[at]);
        counters::move_to_buffers(module, &format!("{}_", rules.counter_name));
        for id in module.globals.clone() {
            if id >= declared && module[id].storage.has(StorageTraits::BOUND) {
                place(module, id, rules).map_err(in_stage)?;
                made.push((at, id));
            }
            if module[id].storage == Storage::Uniform {
                module.variables[id].decorations.remove(Layout::Location);
            }
        }
    }
    bind(stages, &made);
    Ok(())
}

/// Gives a new resource what the rules have for it. The checker has seen to the backing of the source's own blocks.
fn place(module: &mut Module, id: VarId, rules: &RelaxedRules) -> Result<(), Unsupported> {
    let Some(block) = module.types.block(module[id].ty) else { return Ok(()) };
    let backing = rules.backings.iter().rfind(|(name, _)| *name == module[block.name]).map(|&(_, it)| it.storage());
    let has_pushed = module.globals.iter().any(|&other| module[other].storage == Storage::PushConstant);
    let variable = &mut module.variables[id];
    let holds_counters = variable.storage == Storage::Buffer;
    variable.storage = match backing {
        Some(Storage::PushConstant) if has_pushed => {
            return Err(Unsupported::new("a shader has at most one `push_constant` block", variable.span));
        }
        Some(storage) if holds_counters && storage != Storage::Buffer => {
            return Err(Unsupported::new("only a buffer can hold atomic counters", variable.span));
        }
        _ => backing.unwrap_or(variable.storage),
    };
    if holds_counters {
        rules.counter_set.into_iter().for_each(|set| variable.decorations.set(Layout::Set, set));
    } else if let Some((set, binding)) = rules.block_place.filter(|_| variable.storage != Storage::PushConstant) {
        variable.decorations.set(Layout::Set, set);
        variable.decorations.set(Layout::Binding, binding);
    }
    Ok(())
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
