//! What a caller may ask to have changed about linked shaders before they are optimized, as glslang's options do.

mod bindings;
mod relaxed;
mod samplers;

pub use bindings::{BindingRules, BindingShift, ResourceClass, renumber};
pub use relaxed::{Backing, RelaxedRules, relax};
pub use samplers::combine_samplers;

pub use crate::from_opengl::conventions::invert_y;

/// Takes the format from each storage image, unless it has one word a texel, which an atomic needs to know.
pub fn omit_image_formats(module: &mut glsl_ir::Module) {
    for variable in module.variables.items_mut() {
        variable.decorations.format.take_if(|format| !format.is_one_word());
    }
}
