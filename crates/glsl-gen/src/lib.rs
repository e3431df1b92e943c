//! Generators of well-typed GLSL programs, and an equivalence check for compiler passes.

mod generate;
mod layout;
mod number;
mod outcome;
mod profile;
mod program;
mod strategy;
mod tape;
mod types;

pub use outcome::Outcome;
pub use profile::{Floats, Profile};
pub use program::{Buffer, Program};
pub use strategy::{programs, shrink};
