//! Dead global elimination: drops the globals that optimized code no longer mentions.

use glsl_ir::{Module, PER_VERTEX, Packing, Qualifiers, Storage, VarId};

use crate::Options;
use crate::graft::Survivors;

pub(crate) fn drop_unused_globals(module: &mut Module, survivors: &Survivors, options: &Options) {
    // Without an entry point it is a part of a program, whose other parts may use anything.
    if module.entry.is_some() {
        let mut globals = std::mem::take(&mut module.globals);
        globals.retain(|&id| survivors.has_variable(id) || matters_unused(module, id, options));
        module.globals = globals;
    }
}

fn matters_unused(module: &Module, id: VarId, options: &Options) -> bool {
    let variable = &module[id];
    let decorations = &variable.decorations;
    match variable.storage {
        _ if decorations.has(Qualifiers::KEEP) => true,
        Storage::Input => options.preserve_inputs || module.is_per_sample_input(id),
        Storage::Output => decorations.built_in.is_none_or(|built_in| {
            // The length of `gl_ClipDistance` is a part of the block that the next stage reads.
            decorations.has(Qualifiers::REDECLARED) || built_in.is_array() && PER_VERTEX.contains(&built_in)
        }),
        Storage::Uniform | Storage::Buffer | Storage::PushConstant | Storage::ShaderRecord => {
            // OpenGL programs expect to find every block that is not `packed`, and every uniform with an initializer.
            let is_always_active =
                module.types.block(variable.ty).is_some_and(|block| block.packing != Some(Packing::Packed));
            options.preserve_bindings
                || (is_always_active || variable.initializer.is_some()) && !module.language.is_vulkan()
        }
        // The shaders before and after it see these, through no instruction of its own.
        Storage::TaskPayload | Storage::IncomingRayPayload | Storage::HitAttribute | Storage::IncomingCallableData => {
            true
        }
        Storage::SpecConstant | Storage::Spirv => true,
        Storage::Local
        | Storage::InParameter
        | Storage::OutParameter
        | Storage::InOutParameter
        | Storage::Private
        | Storage::Shared
        | Storage::SharedBlock
        | Storage::RayPayload
        | Storage::CallableData
        | Storage::HitObjectAttribute => false,
    }
}
