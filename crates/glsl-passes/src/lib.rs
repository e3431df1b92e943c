//! The optimizer of glsl-opt (internal).
