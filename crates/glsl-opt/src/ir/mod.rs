//! The IR: to walk for a back end of your own, to rewrite in a pass, to build by hand, and to run.
//!
//! A [`Module`] is one shader: global [`Variable`]s, and [`Function`]s of structured [`Statement`]s whose operands are
//! typed [`Expression`] trees. Expressions have no side effects, and are evaluated, whole, when their statement runs.
//! The module names its parts by small ids, and describes each on request.
//!
//! | to | use |
//! | --- | --- |
//! | walk | [`Module::functions`], [`Module::body`], [`Module::expression`], [`Module::variable`], [`Module::type_kind`] |
//! | build | [`Module::new`], [`Module::operation`] and its kin, [`Module::set_body`], then [`Compiler::load_ir`] |
//! | rewrite | [`Module::rewrite_expressions`] or [`Module::rewrite_statements`], within [`Shader::transform`] |
//! | run | [`Shader::run`], [`Shader::run_group`] |
//!
//! ```
//! use glsl_opt::ir::{Expression, Module, Op, StatementKind, Storage, Type, Variable};
//! use glsl_opt::{Compiler, Stage};
//!
//! let mut module = Module::new(Stage::Fragment);
//! let main = module.add_function("main", Type::VOID);
//! module.set_entry(main);
//! let light = module.add_global(Variable::new("light", Type::FLOAT, Storage::Output));
//! let operands = [module.constant(10.0)?, module.constant(20.0)?, module.constant(0.25)?];
//! let (target, value) = (module.read(light), module.operation(Op::Lrp, &operands)?);
//! assert_eq!(module.expression(value), Expression::Constant(12.5.into()));
//! module.set_body(main, vec![StatementKind::Assign { target, mask: None, value }.into()]);
//!
//! let shader = Compiler::default().load_ir(module)?;
//! assert!(shader.to_glsl()?.contains("light = 12.5;"));
//! # Ok::<(), glsl_opt::Error>(())
//! ```
//!
//! The enums here may grow, so a back end needs an arm that refuses what it does not know.
//!
//! [`Compiler::load_ir`]: crate::Compiler::load_ir
//! [`Shader::transform`]: crate::Shader::transform
//! [`Shader::run`]: crate::Shader::run
//! [`Shader::run_group`]: crate::Shader::run_group

// This is a wrapper of `glsl_ir`, which stays free to change how it stores a shader.

mod address;
mod constant;
mod expression;
mod modes;
mod module;
mod rewrite;
mod run;
mod run_group;
mod statement;
mod types;
mod variable;

pub use address::Address;
pub use constant::Constant;
pub use expression::{Expression, Flags, Precision};
pub use glsl_ir::public::{
    BuiltIn, DepthLayout, Dimension, Hint, ImageClass, ImageFormat, Intrinsic, Layout, Op, Packing, Primitive, Role,
    Scalar, Spacing, Storage, TextureOp, Winding,
};
pub use glsl_ir::{ExprId, FunctionId, VarId};
pub use modes::Modes;
pub use module::{Function, Module};
pub use run::{Inputs, Outcome};
pub use run_group::{Access, Group, GroupOutcome};
pub use statement::{Case, Span, Statement, StatementKind};
pub use types::{Image, Length, Member, Struct, Type, TypeKind, TypeParameter};
pub use variable::{Decorations, Qualifier, Variable};

use crate::{Code, Diagnostic, Error, ErrorKind};

/// An error about IR, which has no place in a source.
fn invalid(message: String) -> Error {
    Error::new(ErrorKind::Invalid, vec![Diagnostic::without_place(Code::Invalid, message)])
}
