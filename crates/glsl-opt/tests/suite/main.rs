//! Tests of the library and the command that are no data files, one module a subject.

mod batch;
mod binary;
mod budgets;
mod checker;
mod cli;
mod codes;
#[path = "../common/mod.rs"]
mod common;
mod embedding;
#[cfg(unix)]
mod file_cache;
mod glsl;
mod growth;
mod ir;
mod names;
#[cfg(unix)]
mod paths;
mod preshaders;
mod reflection;
mod source_debug;
mod specialize;
mod spirv;
