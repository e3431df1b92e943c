//! Tests that go from GLSL text to an output, one module a subject. Their data is in `tests/data/<subject>/`.

pub mod golden;

mod builtins;
mod checker;
mod cli;
mod embedding;
mod glsl;
mod ir;
mod linker;
mod optimizer;
mod reflection;
mod specialize;
mod spirv;
mod tgsi;
