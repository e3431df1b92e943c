//! Turns the built-in functions, variables and constants of GLSL into IR.
//!
//! All of them are rows of static tables, most in [`glsl_ir::library`] and [`glsl_ir::built_in`], and each row says
//! where it exists. Nothing is declared ahead of time: a variable enters the module when the source first names it.

mod call;
mod intrinsics;
mod state;
mod textures;
mod variables;

pub(crate) use call::{BadArgument, Call};

use glsl_dialect::{Api, Dialect, Limits, NamedConstant, Scope};
use glsl_ir::{Constant, ExprId, Flags, Language, Module, Stage, Type, VarId};

pub(crate) use state::declare_struct;
pub(crate) use variables::{Interface, is_offered, longest, variable_names, vertex_count};

/// What decides which built-ins there are at one place in a shader.
#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub language: Language,
    pub stage: Stage,
    pub limits: &'a Limits,
}

impl Environment<'_> {
    #[inline]
    pub fn dialect(&self) -> Dialect {
        Dialect { language: self.language, stage: self.stage }
    }

    fn require(&self, scope: Scope) -> Result<(), Missing> {
        let dialect = self.dialect();
        if dialect.is_in(&scope) { Ok(()) } else { Err(Missing::Unavailable(dialect.explain([scope]).to_string())) }
    }

    /// The precision of a built-in that has `precision` in GLSL ES.
    pub fn precision(&self, precision: Flags) -> Flags {
        if self.language.version.is_es() {
            precision
        } else if self.language.api == Api::Vulkan {
            Flags::HIGHP
        } else {
            Flags::empty()
        }
    }
}

/// What a built-in name stands for.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Declared {
    /// A constant, or what is computed from an input.
    Value(ExprId),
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
    [variables::declare, declare_constant, state::declare]
        .into_iter()
        .map(|table| table(name, env, module))
        .find(|found| !matches!(found, Err(Missing::Unknown)))
        .unwrap_or(Err(Missing::Unknown))
}

fn declare_constant(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    let NamedConstant { values, scalar, is_mediump, availability } =
        NamedConstant::find(name, env.limits).ok_or(Missing::Unknown)?;
    env.require(availability.scope())?;
    let bits = values.iter().map(|&value| u64::from(value.cast_unsigned())).collect();
    let constant = module.constant(Constant { ty: Type::vector(scalar, values.len() as u8), bits });
    module.exprs[constant].flags = env.precision(if is_mediump { Flags::MEDIUMP } else { Flags::HIGHP });
    Ok(Declared::Value(constant))
}
