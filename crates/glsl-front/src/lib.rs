//! Checker and linker of glsl-opt (internal).
