//! Changes to the varyings of a linked OpenGL program that SPIR-V and TGSI need, and that GLSL leaves to its driver:
//! transform feedback by name, and packing.

mod capture;
mod pack;
mod split;

use glsl_ir::locations::{Counting, Numbering, claims};
use glsl_ir::{Module, Storage, VarId};

pub use self::capture::{capture_built_ins_early, capture_by_name, forget_captures};
pub use self::pack::{Room, pack};
use crate::around::{Mentions, globals, make_private};

/// Makes the inputs that have no output private. OpenGL leaves their values undefined, but Vulkan forbids them.
pub fn drop_unfed_inputs(producer: &Module, consumer: &mut Module) {
    let (fed, mentions) = (taken_locations(producer, None), Mentions::of(consumer));
    let is_unfed = |&input: &VarId| {
        let claims = claims(consumer, input, Counting::Usual);
        !claims.is_empty() && claims.iter().all(|claim| fed.is_free(claim.start, claim.count))
    };
    let can_go = |&input: &VarId| mentions.interpolated[input].is_none() && !consumer.is_per_sample_input(input);
    for input in Vec::from_iter(globals(consumer, Storage::Input).filter(is_unfed).filter(can_go)) {
        make_private(consumer, input);
    }
}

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
