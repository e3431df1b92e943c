//! The GLSL writer.
