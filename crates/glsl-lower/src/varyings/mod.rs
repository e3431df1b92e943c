//! Changes to the varyings of a linked OpenGL program that SPIR-V and TGSI need, and that GLSL leaves to its driver:
//! transform feedback by name, and packing.

mod capture;
mod pack;
mod split;

use glsl_ir::locations::{Counting, Numbering, claims};
use glsl_ir::{Module, Storage};

pub use self::capture::{capture_built_ins_early, capture_by_name, forget_captures};
pub use self::pack::pack;
use crate::around::globals;

/// The locations of the outputs of `producer`, and of the inputs of `consumer`.
pub(crate) fn taken_locations(producer: &Module, consumer: Option<&Module>) -> Numbering {
    let mut numbering = Numbering::default();
    for (module, storage) in [(producer, Storage::Output)].into_iter().chain(consumer.zip(Some(Storage::Input))) {
        for claim in globals(module, storage).flat_map(|id| claims(module, id, Counting::Usual)) {
            numbering.reserve(claim.start, claim.count);
        }
    }
    numbering
}
