//! The C interface of glsl-opt. `include/glsl_opt.h` documents it, and says what each pointer must be.
//!
//! Handles cross the boundary as `Option<Box<T>>` and `Option<&T>`, which are C's nullable pointers.

mod boundary;
mod buffer;
mod compile;
mod diagnostic;
#[cfg(all(test, unix))]
mod header_tests;
mod include;
mod interface;
mod object;
mod options;
mod places;
mod preshader;
mod state;
mod version;
