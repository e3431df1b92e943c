//! The built-in inputs and outputs.

use glsl_dialect::available::ALWAYS;
use glsl_dialect::stage::{WORKGROUP, having};
use glsl_dialect::{Dialect, Limit, Limits};
use glsl_ir::built_in::{Count, Spelling};
use glsl_ir::{
    BuiltIn, BuiltInTraits, Constant, Decorations, Flags, Layout, Length, Member, Mode, Module, Name, Qualifiers,
    Stage, StageTraits, Storage, Struct, Type, Variable,
};

use super::{Declared, Environment, Missing};

fn instantiate(spelling: &Spelling, env: &Environment, module: &mut Module) -> Member {
    let Spelling { built_in, name, element, storage, precision, .. } = *spelling;
    let length = match built_in.count() {
        Count::One => None,
        Count::Exactly(count) => Some(Length::Fixed(count)),
        Count::All(limit) => Some(Length::Fixed(env.limits.count(limit).max(1))),
        Count::UpTo(_) => Some(Length::Unsized),
    };
    let mut decorations = Decorations::default();
    decorations.built_in = Some(built_in);
    if element != Type::BOOL {
        decorations.flags = env.precision(precision);
    }
    if built_in.has(BuiltInTraits::PER_PATCH) {
        decorations.qualifiers = Qualifiers::PATCH;
    } else if env.stage.has(StageTraits::FRAGMENTS) && storage == Storage::Input && element.is_integer() {
        decorations.qualifiers = Qualifiers::FLAT;
    }
    let ty = length.map_or(element, |length| module.types.array_of(element, length));
    Member { name: module.add_name(name), ty, decorations }
}

/// The names of the inputs and outputs that exist here, for advice on a misspelt one.
pub(crate) fn variable_names(env: &Environment) -> Vec<String> {
    Spelling::all().filter(|each| each.exists(&env.dialect())).map(|each| each.name.into()).collect()
}

/// The most elements that a built-in array of implicit size can have.
pub(crate) fn longest(built_in: BuiltIn, limits: &Limits) -> Option<u32> {
    if let Count::UpTo(limit) = built_in.count() { Some(limits.count(limit)) } else { None }
}

/// The members of `gl_PerVertex` that exist here; for a fragment shader's inputs, those of `gl_PerFragment`.
pub(crate) fn per_vertex_members(env: &Environment, module: &mut Module, storage: Storage) -> Vec<Member> {
    use BuiltIn::*;
    let members: &[BuiltIn] = match storage == Storage::Input {
        true if env.stage.has(StageTraits::FRAGMENTS) => &[FogFragCoord, TexCoord, Color, SecondaryColor],
        true if env.stage.has(StageTraits::ARRAYED_INPUTS) => glsl_ir::PER_VERTEX,
        false if env.stage.is_in(glsl_dialect::stage::FEEDING) => glsl_ir::PER_VERTEX,
        _ => &[],
    };
    // A control shader has the evaluation shader's outputs, but only inside `gl_out`.
    let stage = if env.stage == Stage::TessControl { Stage::TessEvaluation } else { env.stage };
    let dialect = Dialect { stage, language: env.language };
    let spellings = members.iter().filter_map(|member| member.spellings().iter().find(|each| each.exists(&dialect)));
    spellings.map(|spelling| instantiate(spelling, env, module)).collect()
}

/// Adds the input or output `name` to `module`.
pub(super) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    match name {
        "gl_in" => return declare_vertices(name, Storage::Input, env, module),
        "gl_out" => return declare_vertices(name, Storage::Output, env, module),
        "gl_WorkGroupSize" => return declare_work_group_size(name, env, module),
        _ => {}
    }
    let (dialect, spellings) = (env.dialect(), Spelling::all().filter(|each| each.name == name));
    let Some(spelling) = spellings.clone().find(|each| each.exists(&dialect)) else {
        spellings.clone().next().ok_or(Missing::Unknown)?;
        // One of a lower precision is only ES 1.00's variant, unless there is no other.
        let is_usual = |each: &&Spelling| each.precision == Flags::HIGHP || spellings.clone().count() == 1;
        let scopes = spellings.clone().filter(is_usual).map(|each| each.scope);
        return Err(Missing::Unavailable(dialect.explain(scopes).to_string()));
    };
    let Member { name, ty, decorations } = instantiate(spelling, env, module);
    Ok(Declared::Variable(module.add_global(Variable { decorations, ..Variable::new(name, ty, spelling.storage) })))
}

/// `gl_in` or `gl_out`.
fn declare_vertices(name: &str, storage: Storage, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    env.require(ALWAYS.only(having(storage.arrayed_by())))?;
    let count = vertex_count(module, storage, env.limits).map(|count| count.max(1));
    let members = per_vertex_members(env, module, storage);
    let block = Struct { name: module.add_name("gl_PerVertex"), members, is_block: true, ..Struct::default() };
    let block = Type::structure(module.types.add_struct(block));
    let ty = module.types.array_of(block, count.map_or(Length::Unsized, Length::Fixed));
    let name = module.add_name(name);
    Ok(Declared::Variable(module.add_global(Variable::new(name, ty, storage))))
}

/// The length of the arrays of `storage` that have an element for each vertex, if that is known yet.
pub(crate) fn vertex_count(module: &Module, storage: Storage, limits: &Limits) -> Option<u32> {
    if storage == Storage::Input && module.stage.has(StageTraits::PATCHES) {
        return Some(limits.count(Limit::MaxPatchVertices));
    }
    module.declared_vertices(storage)
}

/// `gl_WorkGroupSize`: a constant, or if an axis has an id a specialization constant.
fn declare_work_group_size(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    env.require(ALWAYS.only(WORKGROUP))?;
    let ids = module.modes.local_size_ids();
    let is_specialized = ids != [None; 3];
    let sizes = module.modes.size(Mode::LocalSize).or(is_specialized.then_some([1; 3]));
    let sizes = sizes.ok_or_else(|| Missing::Unavailable("cannot be used before `local_size_x` is declared".into()))?;
    let (ty, precision) = (BuiltIn::WorkGroupSize.element(), env.precision(Flags::HIGHP));
    if !is_specialized {
        let constant = module.constant(Constant { ty, bits: sizes.into_iter().map(u64::from).collect() });
        module.exprs[constant].flags = precision;
        return Ok(Declared::Constant(constant));
    }
    let axes = [0, 1, 2].map(|axis| {
        let size = module.constant(sizes[axis]);
        let Some(id) = ids[axis] else { return size };
        let mut variable = Variable::new(Name::default(), Type::UINT, Storage::SpecConstant);
        variable.initializer = Some(size);
        variable.decorations.set(Layout::ConstantId, id);
        let variable = module.add_global(variable);
        module.variable(variable)
    });
    let mut variable = Variable::new(module.add_name(name), ty, Storage::SpecConstant);
    variable.initializer = Some(module.construct(ty, &axes));
    variable.decorations.built_in = Some(BuiltIn::WorkGroupSize);
    variable.decorations.flags = precision;
    Ok(Declared::Variable(module.add_global(variable)))
}
