//! Tests of the lowering passes that are no data files.

#[path = "../common/mod.rs"]
mod common;
mod formulas;
mod limits;
