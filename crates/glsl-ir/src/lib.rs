//! The typed tree IR of glsl-opt: its types, its operations and their meaning, and the tools that every stage shares.
//!
//! Internal: programs use `glsl_opt::ir`, which wraps it.
//!
//! A [`Module`] is one shader. It owns arenas of expressions, variables and functions, which refer to each other by
//! id. Passes append to the arenas and leave what they replace behind, so a reader starts from [`Module::globals`]
//! and [`Module::functions`] and never iterates over `exprs` or `variables`.

#[macro_use]
extern crate glsl_dialect;

#[macro_use]
mod arena;

mod build;
pub mod built_in;
mod component;
mod constant;
pub mod debug;
pub mod edit;
mod expr;
pub mod feedback;
mod hint;
mod image;
pub mod interpret;
pub mod intrinsic;
pub mod layout;
pub mod layout_qualifier;
pub mod library;
pub mod locations;
pub mod modes;
mod module;
mod narrow_float;
pub mod ops;
mod precision;
pub mod public;
pub mod spirv;
mod stmt;
mod storage;
pub mod subroutine;
pub mod text;
mod types;
pub mod validate;
mod variable;

pub use arena::{Arena, Id, SideTable};
pub use built_in::{BuiltIn, BuiltInTraits, PER_PRIMITIVE, PER_VERTEX};
pub use component::Component;
pub use constant::{ConstId, Constant, Constants};
pub use expr::{Expr, ExprId, ExprKind, ExprList, Flags, MAX_EXPRESSION_DEPTH, Operands, SHALLOW_DEPTH, Swizzle};
pub use glsl_dialect::{
    Dimension, ImageClass, ImageType, Language, Opacity, QualifierWord, Qualifiers, Scalar, ScalarKind, Special, Stage,
    StageTraits,
};
pub use hint::{Hint, LoopHints, Promise};
pub use image::{ImageFormat, Role, Roles, Texture, TextureOp};
pub use intrinsic::{Effects, Intrinsic};
pub use modes::{DepthLayout, Mode, ModeValue, Modes, Primitive, Spacing, Winding};
pub use module::{Function, FunctionId, Module, Name};
pub use ops::Op;
pub use stmt::{Block, Case, MAX_NESTING, Span, Stmt, StmtKind, WriteMask, visit_statements};
pub use storage::{Storage, StorageTraits};
pub use types::{
    ArrayId, CooperativeMatrix, Length, Member, Packing, Struct, StructId, Type, TypeKind, TypeParameter, Types,
};
pub use variable::{Decorations, Layout, VarId, Variable};

/// Runs `fail` in a function of its own, so that the code which words a message does not lie among the code that runs.
#[cold]
#[inline(never)]
pub fn out_of_line<T>(fail: impl FnOnce() -> T) -> T {
    fail()
}
