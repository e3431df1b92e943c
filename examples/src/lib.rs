//! Runnable examples of glsl-opt.
