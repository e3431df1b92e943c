//! Takes undefined behaviour out of an untrusted shader.
//!
//! Both passes run on the linker's output, before anything is optimized. They add ordinary statements and operations,
//! so the optimizer and the writers keep their effect as they keep any other meaning.

mod indices;
mod zero;
mod zero_stores;

use glsl_ir::{BuiltIn, ExprId, Flags, Module, Storage};

pub use self::indices::clamp_indices;
pub use self::zero::zero_initialize;
use crate::around::{self, find_built_in};

/// A built-in that is no array, which is declared if the source does not name it.
fn built_in(module: &mut Module, storage: Storage, built_in: BuiltIn) -> ExprId {
    let id = around::built_in(module, storage, built_in);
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
