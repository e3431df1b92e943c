//! Takes undefined behaviour out of an untrusted shader.
//!
//! Both passes run on the linker's output, before anything is optimized. They add ordinary statements and operations,
//! so the optimizer and the writers keep their effect as they keep any other meaning.

mod indices;
mod zero;
mod zero_stores;

use glsl_ir::{BuiltIn, BuiltInTraits, ExprId, Flags, Module, Storage, VarId, Variable};

pub use self::indices::clamp_indices;
pub use self::zero::zero_initialize;

fn find_built_in(module: &Module, built_in: BuiltIn, storage: Storage) -> Option<VarId> {
    let is_it = |&id: &VarId| module[id].decorations.built_in == Some(built_in) && module[id].storage == storage;
    module.globals.iter().copied().find(is_it)
}

/// A built-in that is no array, which is declared if the source does not name it.
fn built_in(module: &mut Module, built_in: BuiltIn, storage: Storage) -> ExprId {
    debug_assert!(!built_in.is_array() && !built_in.has(BuiltInTraits::PER_PATCH));
    let id = find_built_in(module, built_in, storage).unwrap_or_else(|| {
        let spelling = built_in.spellings_in(module.stage, storage).find(|each| each.exists(&module.dialect()));
        let spelling = spelling.expect("each dialect of the stage has it");
        let mut variable = Variable::new(module.add_name(spelling.name), spelling.element, storage);
        variable.decorations.built_in = Some(built_in);
        variable.decorations.flags = precision(module, spelling.precision);
        module.add_global(variable)
    });
    module.variable(id)
}

/// `wanted`, in a language where precisions have a meaning.
fn precision(module: &Module, wanted: Flags) -> Flags {
    if module.language.version.is_es() { wanted } else { Flags::empty() }
}

/// The least precision that holds an integer from 0 to `greatest` in every version of GLSL ES.
fn precision_holding(greatest: Option<u32>) -> Flags {
    match greatest {
        Some(..=255) => Flags::LOWP,
        Some(..=1023) => Flags::MEDIUMP,
        Some(_) | None => Flags::HIGHP,
    }
}
