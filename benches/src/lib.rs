//! Benchmarks of glsl-opt.
