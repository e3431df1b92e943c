//! The `glsl` module.
