//! The built-in inputs and outputs.

use glsl_dialect::available::{ALWAYS, SHADING_RATE, with};
use glsl_dialect::stage::{CONTROL, MESH, Stages, WORKGROUP, having};
use glsl_dialect::{Dialect, Extension, Limit, Limits};
use glsl_ir::built_in::{Count, Spelling};
use glsl_ir::{
    BuiltIn, BuiltInTraits, Constant, Decorations, Flags, Layout, Length, Member, Mode, Module, Name, Op, Qualifiers,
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
        Count::Primitives => Some(module.modes.number(Mode::OutputPrimitives).map_or(Length::Unsized, Length::Fixed)),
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

/// A block of built-in inputs or outputs.
#[derive(Clone, Copy)]
pub(crate) struct Interface {
    pub block: &'static str,
    /// It is an array if it has an instance name.
    pub instance: Option<&'static str>,
    pub storage: Storage,
    pub qualifiers: Qualifiers,
}

impl Interface {
    /// Those of `stage`.
    pub fn all(stage: Stage) -> [Self; 2] {
        let of = |block, instance, storage| Self { block, instance, storage, qualifiers: Qualifiers::empty() };
        if stage == Stage::Mesh {
            let primitives = of("gl_MeshPerPrimitiveEXT", Some("gl_MeshPrimitivesEXT"), Storage::Output);
            let primitives = Self { qualifiers: Qualifiers::PER_PRIMITIVE, ..primitives };
            return [of("gl_MeshPerVertexEXT", Some("gl_MeshVerticesEXT"), Storage::Output), primitives];
        }
        let is_fragment = stage.has(StageTraits::FRAGMENTS);
        let block = if is_fragment { "gl_PerFragment" } else { "gl_PerVertex" };
        [
            of(block, (!is_fragment).then_some("gl_in"), Storage::Input),
            of(block, stage.has(StageTraits::SHARED_OUTPUTS).then_some("gl_out"), Storage::Output),
        ]
    }

    /// The members that a redeclaration may list.
    pub fn members(self, env: &Environment, module: &mut Module) -> Vec<Member> {
        if self.qualifiers.is_empty() {
            return per_vertex_members(env, module, self.storage);
        }
        let as_output = |member: &BuiltIn| member.spellings().iter().find(|each| each.storage == Storage::Output);
        glsl_ir::PER_PRIMITIVE.iter().filter_map(as_output).map(|spelling| instantiate(spelling, env, module)).collect()
    }
}

/// The members of `gl_PerVertex` that exist here; for a fragment shader's inputs, those of `gl_PerFragment`.
fn per_vertex_members(env: &Environment, module: &mut Module, storage: Storage) -> Vec<Member> {
    use BuiltIn::*;
    let members: &[BuiltIn] = match storage == Storage::Input {
        true if env.stage.has(StageTraits::FRAGMENTS) => &[FogFragCoord, TexCoord, Color, SecondaryColor],
        true if env.stage.has(StageTraits::ARRAYED_INPUTS) => glsl_ir::PER_VERTEX,
        false if env.stage.is_in(glsl_dialect::stage::FEEDING) => glsl_ir::PER_VERTEX,
        _ => &[],
    };
    // A control or mesh shader has the evaluation shader's outputs, but only inside an array.
    let stage = if env.stage.has(StageTraits::SHARED_OUTPUTS) { Stage::TessEvaluation } else { env.stage };
    let dialect = Dialect { stage, language: env.language };
    let spellings = members.iter().filter_map(|member| member.spellings().iter().find(|each| each.exists(&dialect)));
    spellings.map(|spelling| instantiate(spelling, env, module)).collect()
}

/// Adds the input or output `name` to `module`.
pub(super) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    match name {
        "gl_in" => return declare_vertices(name, having(StageTraits::ARRAYED_INPUTS), env, module),
        "gl_out" => return declare_vertices(name, CONTROL, env, module),
        "gl_MeshVerticesEXT" | "gl_MeshPrimitivesEXT" => return declare_vertices(name, MESH, env, module),
        "gl_ObjectToWorld3x4EXT" => return transposed(BuiltIn::ObjectToWorld, env, module),
        "gl_WorldToObject3x4EXT" => return transposed(BuiltIn::WorldToObject, env, module),
        Mode::OPACITY_MICROMAP_NAME => return opacity_micromap(env, module),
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

/// Whether a built-in block keeps `member`. A shading rate asks much of a device, so it takes its extension.
pub fn is_offered(member: &Member, env: &Environment) -> bool {
    member.decorations.built_in != Some(BuiltIn::PrimitiveShadingRate) || env.language.has(&SHADING_RATE)
}

/// `gl_in`, `gl_out` or their like in a mesh shader.
fn declare_vertices(name: &str, stages: Stages, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    env.require(ALWAYS.only(stages))?;
    let interface = Interface::all(env.stage).into_iter().find(|each| each.instance == Some(name));
    let interface = interface.expect("each of these stages has that block");
    let mut members = interface.members(env, module);
    members.retain(|member| is_offered(member, env));
    let block = Struct { name: module.add_name(interface.block), members, is_block: true, ..Struct::default() };
    let block = Type::structure(module.types.add_struct(block));
    let mut variable = Variable::new(module.add_name(name), block, interface.storage);
    variable.decorations.qualifiers = interface.qualifiers;
    let count = vertex_count(module, &variable, env.limits).map(|count| count.max(1));
    variable.ty = module.types.array_of(block, count.map_or(Length::Unsized, Length::Fixed));
    Ok(Declared::Variable(module.add_global(variable)))
}

/// The length of an array that has an element for each vertex or primitive, if that is known yet.
pub(crate) fn vertex_count(module: &Module, array: &Variable, limits: &Limits) -> Option<u32> {
    if array.storage == Storage::Input && module.stage.has(StageTraits::PATCHES) {
        return Some(limits.count(Limit::MaxPatchVertices));
    }
    module.declared_length(array)
}

fn transposed(matrix: BuiltIn, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    let Declared::Variable(matrix) = super::declare(matrix.name(), env, module)? else {
        unreachable!("it is an input")
    };
    let matrix = module.variable(matrix);
    Ok(Declared::Value(module.operation(Op::Transpose, &[matrix])))
}

fn opacity_micromap(env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    env.require(with(&[Extension::ExtOpacityMicromapRayQueryMode]).scope())?;
    if module.modes.has(Mode::OpacityMicromapId) {
        return Err(Missing::Unavailable("has a `constant_id`, and reading it then is not supported".into()));
    }
    Ok(Declared::Value(module.constant(module.modes.has(Mode::OpacityMicromap))))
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
        return Ok(Declared::Value(constant));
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
