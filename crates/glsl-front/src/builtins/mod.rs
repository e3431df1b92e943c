//! The built-in functions, variables and constants of every GLSL dialect.
//!
//! All of them are rows of static tables, and each row says where it exists. Nothing is declared ahead of time: a
//! variable enters the module when the source first names it, and an overload is worked out from the types of a call's
//! arguments.

mod call;
mod function;
mod functions;
mod images;
mod limits;
mod names;
mod rows;
mod scope;
mod state;
mod texture_names;
mod textures;
mod variables;

pub(crate) use call::{BadArgument, Call};
pub(crate) use function::{Function, Overload, Passing, function_names};
use glsl_ir::{ExprId, Flags, Module, Stage, VarId};
use glsl_syntax::{Api, Language};
pub use limits::{Limit, Limits};
pub use names::built_in_names;
pub(crate) use scope::stage_name;
pub(crate) use state::declare_struct;
pub(crate) use variables::{longest, per_vertex_members, variable_names, vertices_of};

/// What decides which built-ins there are at one place in a shader.
#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub language: Language,
    pub stage: Stage,
    pub limits: &'a Limits,
}

impl Environment<'_> {
    /// `precision`, where precision has a meaning.
    fn precision(&self, precision: Flags) -> Flags {
        if self.language.version.is_es() || self.language.api == Api::Vulkan { precision } else { Flags::empty() }
    }
}

/// What a built-in name stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Declared {
    Constant(ExprId),
    Variable(VarId),
}

/// Why a name is no built-in here.
#[derive(Clone, Debug)]
pub(crate) enum Missing {
    /// It is none anywhere.
    Unknown,
    /// The rest of a sentence that starts with the name.
    Unavailable(String),
}

/// The built-in variable or constant `name`, added to `module` unless it is there already.
pub(crate) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    if let Some(&known) = module.globals.iter().find(|&&global| &module[module[global].name] == name) {
        return Ok(Declared::Variable(known));
    }
    [variables::declare, limits::declare, state::declare]
        .into_iter()
        .map(|table| table(name, env, module))
        .find(|found| !matches!(found, Err(Missing::Unknown)))
        .unwrap_or(Err(Missing::Unknown))
}
