//! The tree IR of glsl-opt (internal).
