//! Lowering passes, writers and reflection of glsl-opt (internal).
