//! What a caller may ask to have changed about linked shaders before they are optimized, as glslang's options do.

mod bindings;
mod relaxed;
mod samplers;

pub use bindings::{BindingRules, BindingShift, ResourceClass, renumber};
pub use relaxed::{Backing, RelaxedRules, relax};
pub use samplers::combine_samplers;

pub use crate::from_opengl::conventions::invert_y;
