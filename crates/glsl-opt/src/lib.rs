//! An optimizing GLSL compiler with SPIR-V, TGSI and GLSL output.
