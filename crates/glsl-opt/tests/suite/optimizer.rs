//! What the optimizer makes of GLSL.
