//! The built-in inputs and outputs.

use glsl_dialect::Extension::*;
use glsl_dialect::{Limit, Limits, Scope};
use glsl_ir::{
    BuiltIn, Constant, Decorations, Flags, Layout, Length, Member, Module, Name, Primitive, Qualifiers, Scalar, Stage,
    Storage, Struct, Type, Variable,
};

use super::{Declared, Environment, Missing};
use glsl_dialect::available::*;
use glsl_dialect::stage::*;

/// How many elements a built-in has.
#[derive(Clone, Copy)]
enum Count {
    /// It is no array.
    One,
    Exactly(u32),
    /// As many as the limit says.
    All(Limit),
    /// As many as the shader declares or uses.
    Implicit,
}

struct Row {
    name: &'static str,
    built_in: BuiltIn,
    storage: Storage,
    precision: Flags,
    count: Count,
    scope: Scope,
}

/// A row reads: stages and dialects, then for each variable its direction, precision, name and meaning.
macro_rules! variables {
    ($($stages:expr, $scope:expr => {
        $($storage:ident $precision:ident $name:ident $([$count:expr])? = $built_in:ident;)*
    })*) => {
        &[$($(Row {
            name: stringify!($name),
            built_in: BuiltIn::$built_in,
            storage: Storage::$storage,
            precision: Flags::$precision,
            count: { use Count::*; [$($count,)? One][0] },
            scope: $scope.only($stages),
        },)*)*]
    };
}

static ROWS: &[Row] = variables! {
    PRE_RASTER, ALWAYS => { Output HIGHP gl_Position = Position; }
    VERTEX, ES_100 => { Output MEDIUMP gl_PointSize = PointSize; }
    VERTEX, ALWAYS => { Output HIGHP gl_PointSize = PointSize; }
    EVALUATION, desktop(110).or(&[ExtTessellationPointSize, OesTessellationPointSize]) => {
        Output HIGHP gl_PointSize = PointSize;
    }
    GEOMETRY, desktop(110).or(&[ExtGeometryPointSize, OesGeometryPointSize]) => {
        Output HIGHP gl_PointSize = PointSize;
    }
    PRE_RASTER, CLIP_DISTANCES => { Output HIGHP gl_ClipDistance[Implicit] = ClipDistance; }
    PRE_RASTER, CULL_DISTANCES => { Output HIGHP gl_CullDistance[Implicit] = CullDistance; }

    FRAGMENT, ES_100 => { Input MEDIUMP gl_FragCoord = FragCoord; }
    FRAGMENT, ALWAYS => {
        Input HIGHP gl_FragCoord = FragCoord;
        Input HIGHP gl_FrontFacing = FrontFacing;
        Input MEDIUMP gl_PointCoord = PointCoord;
    }
    FRAGMENT, since(110, 300) => { Output HIGHP gl_FragDepth = FragDepth; }
    FRAGMENT, DEPRECATED_INTERFACE => {
        Output MEDIUMP gl_FragColor = FragColor;
        Output MEDIUMP gl_FragData[All(Limit::MaxDrawBuffers)] = FragData;
    }

    VERTEX, VULKAN => {
        Input HIGHP gl_VertexIndex = VertexIndex;
        Input HIGHP gl_InstanceIndex = InstanceIndex;
    }
    VERTEX, INTEGERS.opengl_only() => { Input HIGHP gl_VertexID = VertexId; }
    VERTEX, since(140, 300).or(&[ArbDrawInstanced, ExtGpuShader4]).opengl_only() => {
        Input HIGHP gl_InstanceID = InstanceId;
    }
    VERTEX, with(&[ArbDrawInstanced]).opengl_only() => { Input HIGHP gl_InstanceIDARB = InstanceId; }
    VERTEX, desktop(460) => {
        Input HIGHP gl_BaseVertex = BaseVertex;
        Input HIGHP gl_BaseInstance = BaseInstance;
        Input HIGHP gl_DrawID = DrawId;
    }
    VERTEX, with(&[ArbShaderDrawParameters]) => {
        Input HIGHP gl_BaseVertexARB = BaseVertex;
        Input HIGHP gl_BaseInstanceARB = BaseInstance;
        Input HIGHP gl_DrawIDARB = DrawId;
    }
    !COMPUTE, with(&[ExtMultiview]) => { Input HIGHP gl_ViewIndex = ViewIndex; }

    COMPUTE, ALWAYS => {
        Input HIGHP gl_NumWorkGroups = NumWorkGroups;
        Input HIGHP gl_WorkGroupID = WorkGroupId;
        Input HIGHP gl_LocalInvocationID = LocalInvocationId;
        Input HIGHP gl_GlobalInvocationID = GlobalInvocationId;
        Input HIGHP gl_LocalInvocationIndex = LocalInvocationIndex;
    }

    CONTROL | EVALUATION, ALWAYS => {
        Input HIGHP gl_PatchVerticesIn = PatchVertices;
        Input HIGHP gl_PrimitiveID = PrimitiveId;
    }
    CONTROL, ALWAYS => {
        Input HIGHP gl_InvocationID = InvocationId;
        Output HIGHP gl_TessLevelOuter[Exactly(4)] = TessLevelOuter;
        Output HIGHP gl_TessLevelInner[Exactly(2)] = TessLevelInner;
    }
    CONTROL, since(glsl_dialect::NEVER, 320) => { Output HIGHP gl_BoundingBox[Exactly(2)] = BoundingBox; }
    CONTROL, with(&[ExtPrimitiveBoundingBox]) => { Output HIGHP gl_BoundingBoxEXT[Exactly(2)] = BoundingBox; }
    CONTROL, with(&[OesPrimitiveBoundingBox]) => { Output HIGHP gl_BoundingBoxOES[Exactly(2)] = BoundingBox; }
    EVALUATION, ALWAYS => {
        Input HIGHP gl_TessCoord = TessCoord;
        Input HIGHP gl_TessLevelOuter[Exactly(4)] = TessLevelOuter;
        Input HIGHP gl_TessLevelInner[Exactly(2)] = TessLevelInner;
    }

    GEOMETRY, ALWAYS => {
        Input HIGHP gl_PrimitiveIDIn = PrimitiveId;
        Output HIGHP gl_PrimitiveID = PrimitiveId;
        Output HIGHP gl_Layer = Layer;
    }
    GEOMETRY, since(400, 310).or(&[ArbGpuShader5]) => { Input HIGHP gl_InvocationID = InvocationId; }
    GEOMETRY, VIEWPORTS => { Output HIGHP gl_ViewportIndex = ViewportIndex; }
    VERTEX | EVALUATION, with(&[ArbShaderViewportLayerArray]) => {
        Output HIGHP gl_Layer = Layer;
        Output HIGHP gl_ViewportIndex = ViewportIndex;
    }
    VERTEX, with(&[AmdVertexShaderLayer]) => { Output HIGHP gl_Layer = Layer; }
    VERTEX, with(&[AmdVertexShaderViewportIndex]) => { Output HIGHP gl_ViewportIndex = ViewportIndex; }

    FRAGMENT, CLIP_DISTANCES => { Input HIGHP gl_ClipDistance[Implicit] = ClipDistance; }
    FRAGMENT, CULL_DISTANCES => { Input HIGHP gl_CullDistance[Implicit] = CullDistance; }
    FRAGMENT, GEOMETRY_SHADERS.or(&[ExtGpuShader4]) => { Input HIGHP gl_PrimitiveID = PrimitiveId; }
    FRAGMENT, since(430, 320).or(&[ArbFragmentLayerViewport, ExtGeometryShader, OesGeometryShader]) => {
        Input HIGHP gl_Layer = Layer;
    }
    FRAGMENT, desktop(430).or(&[ArbFragmentLayerViewport]) => { Input HIGHP gl_ViewportIndex = ViewportIndex; }
    FRAGMENT, SAMPLE_SHADING => {
        Input LOWP gl_SampleID = SampleId;
        Input MEDIUMP gl_SamplePosition = SamplePosition;
        Output HIGHP gl_SampleMask[Exactly(1)] = SampleMask;
    }
    FRAGMENT, since(400, 320).or(&[ArbGpuShader5, OesSampleVariables]) => {
        Input HIGHP gl_SampleMaskIn[Exactly(1)] = SampleMask;
    }
    FRAGMENT, since(450, 310).or(&[ArbEs31Compatibility]) => {
        Input HIGHP gl_HelperInvocation = HelperInvocation;
    }
    FRAGMENT, with(&[ExtFragDepth]) => { Output HIGHP gl_FragDepthEXT = FragDepth; }
    FRAGMENT, with(&[ArbShaderStencilExport]) => { Output HIGHP gl_FragStencilRefARB = FragStencilRef; }
    FRAGMENT, with(&[ExtShaderFramebufferFetch]) => {
        Input MEDIUMP gl_LastFragData[All(Limit::MaxDrawBuffers)] = LastFragData;
    }
    FRAGMENT, DUAL_SOURCE => {
        Output MEDIUMP gl_SecondaryFragColorEXT = SecondaryFragColor;
        Output MEDIUMP gl_SecondaryFragDataEXT[All(Limit::MaxDualSourceDrawBuffers)] = SecondaryFragData;
    }

    COMPUTE, SUBGROUPS => {
        Input HIGHP gl_NumSubgroups = NumSubgroups;
        Input HIGHP gl_SubgroupID = SubgroupId;
    }
    EVERY_STAGE, SUBGROUPS => {
        Input MEDIUMP gl_SubgroupSize = SubgroupSize;
        Input MEDIUMP gl_SubgroupInvocationID = SubgroupInvocationId;
    }
    EVERY_STAGE, SUBGROUP_BALLOT => {
        Input HIGHP gl_SubgroupEqMask = SubgroupEqMask;
        Input HIGHP gl_SubgroupGeMask = SubgroupGeMask;
        Input HIGHP gl_SubgroupGtMask = SubgroupGtMask;
        Input HIGHP gl_SubgroupLeMask = SubgroupLeMask;
        Input HIGHP gl_SubgroupLtMask = SubgroupLtMask;
    }
    EVERY_STAGE, INVOCATION_BALLOT => {
        Input HIGHP gl_SubGroupSizeARB = SubgroupSize;
        Input HIGHP gl_SubGroupInvocationARB = SubgroupInvocationId;
        Input HIGHP gl_SubGroupEqMaskARB = SubgroupEqMask;
        Input HIGHP gl_SubGroupGeMaskARB = SubgroupGeMask;
        Input HIGHP gl_SubGroupGtMaskARB = SubgroupGtMask;
        Input HIGHP gl_SubGroupLeMaskARB = SubgroupLeMask;
        Input HIGHP gl_SubGroupLtMaskARB = SubgroupLtMask;
    }

    VERTEX, COMPATIBILITY => {
        Input HIGHP gl_Vertex = Vertex;
        Input HIGHP gl_Normal = Normal;
        Input HIGHP gl_FogCoord = FogCoord;
        Input HIGHP gl_MultiTexCoord0 = MultiTexCoord0;
        Input HIGHP gl_MultiTexCoord1 = MultiTexCoord1;
        Input HIGHP gl_MultiTexCoord2 = MultiTexCoord2;
        Input HIGHP gl_MultiTexCoord3 = MultiTexCoord3;
        Input HIGHP gl_MultiTexCoord4 = MultiTexCoord4;
        Input HIGHP gl_MultiTexCoord5 = MultiTexCoord5;
        Input HIGHP gl_MultiTexCoord6 = MultiTexCoord6;
        Input HIGHP gl_MultiTexCoord7 = MultiTexCoord7;
    }
    PRE_RASTER, COMPATIBILITY => {
        Output HIGHP gl_ClipVertex = ClipVertex;
        Output HIGHP gl_FrontColor = FrontColor;
        Output HIGHP gl_BackColor = BackColor;
        Output HIGHP gl_FrontSecondaryColor = FrontSecondaryColor;
        Output HIGHP gl_BackSecondaryColor = BackSecondaryColor;
        Output HIGHP gl_TexCoord[Implicit] = TexCoord;
        Output HIGHP gl_FogFragCoord = FogFragCoord;
    }
    FRAGMENT, COMPATIBILITY => {
        Input HIGHP gl_FogFragCoord = FogFragCoord;
        Input HIGHP gl_TexCoord[Implicit] = TexCoord;
    }
    VERTEX | FRAGMENT, COMPATIBILITY => {
        Input HIGHP gl_Color = Color;
        Input HIGHP gl_SecondaryColor = SecondaryColor;
    }
};

impl Row {
    fn exists(&self, env: &Environment) -> bool {
        // Their extensions exist in later versions too, where declared outputs take their place.
        let is_for_old_outputs =
            matches!(self.built_in, BuiltIn::LastFragData | BuiltIn::SecondaryFragColor | BuiltIn::SecondaryFragData);
        env.is_in(&self.scope) && !(is_for_old_outputs && env.has(&V130))
    }

    fn instantiate(&self, env: &Environment, module: &mut Module) -> Member {
        let length = match self.count {
            Count::One => None,
            Count::Exactly(count) => Some(Length::Fixed(count)),
            Count::All(limit) => Some(Length::Fixed(env.limits.count(limit).max(1))),
            Count::Implicit => Some(Length::Unsized),
        };
        let element = if self.name.ends_with("MaskARB") { Scalar::U64.into() } else { self.built_in.element() };
        let mut decorations = Decorations::default();
        decorations.built_in = Some(self.built_in);
        if element != Type::BOOL {
            decorations.flags = env.precision(self.precision);
        }
        if matches!(self.built_in, BuiltIn::TessLevelOuter | BuiltIn::TessLevelInner | BuiltIn::BoundingBox) {
            decorations.qualifiers = Qualifiers::PATCH;
        } else if env.stage == Stage::Fragment && self.storage == Storage::Input && element.is_integer() {
            decorations.qualifiers = Qualifiers::FLAT;
        }
        let ty = length.map_or(element, |length| module.types.array_of(element, length));
        Member { name: module.add_name(self.name), ty, decorations }
    }
}

/// The name of each row.
pub(super) fn all_names() -> impl Iterator<Item = &'static str> {
    ROWS.iter().map(|row| row.name)
}

/// The names of the inputs and outputs that exist here, for advice on a misspelt one.
pub(crate) fn variable_names(env: &Environment) -> Vec<String> {
    ROWS.iter().filter(|row| row.exists(env)).map(|row| row.name.into()).collect()
}

/// The most elements that a built-in array of implicit size can have.
pub(crate) fn longest(built_in: BuiltIn, limits: &Limits) -> Option<u32> {
    Some(limits.count(match built_in {
        BuiltIn::TexCoord => Limit::MaxTextureCoords,
        BuiltIn::ClipDistance => Limit::MaxClipDistances,
        BuiltIn::CullDistance => Limit::MaxCullDistances,
        _ => return None,
    }))
}

/// The members of `gl_PerVertex` that exist here; for a fragment shader's inputs, those of `gl_PerFragment`.
pub(crate) fn per_vertex_members(env: &Environment, module: &mut Module, storage: Storage) -> Vec<Member> {
    use BuiltIn::*;
    let members: &[BuiltIn] = match (env.stage, storage) {
        (Stage::Fragment, Storage::Input) => &[FogFragCoord, TexCoord, Color, SecondaryColor],
        (Stage::Vertex, Storage::Input) | (Stage::Fragment | Stage::Compute, _) => &[],
        _ => glsl_ir::PER_VERTEX,
    };
    // A control shader has the evaluation shader's outputs, but only inside `gl_out`.
    let env =
        Environment { stage: if env.stage == Stage::TessControl { Stage::TessEvaluation } else { env.stage }, ..*env };
    let row_of = |&built_in: &BuiltIn| ROWS.iter().find(|row| row.built_in == built_in && row.exists(&env));
    members.iter().filter_map(row_of).map(|row| row.instantiate(&env, module)).collect()
}

/// Adds the input or output `name` to `module`.
pub(super) fn declare(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    match name {
        "gl_in" => return declare_vertices(name, Storage::Input, env, module),
        "gl_out" => return declare_vertices(name, Storage::Output, env, module),
        "gl_WorkGroupSize" => return declare_work_group_size(name, env, module),
        _ => {}
    }
    let rows = ROWS.iter().filter(|row| row.name == name);
    let Some(row) = rows.clone().find(|row| row.exists(env)) else {
        rows.clone().next().ok_or(Missing::Unknown)?;
        let is_current = |row: &&Row| row.precision == Flags::HIGHP || rows.clone().count() == 1;
        return Err(Missing::Unavailable(env.explain(rows.clone().filter(is_current).map(|row| row.scope))));
    };
    let Member { name, ty, decorations } = row.instantiate(env, module);
    Ok(Declared::Variable(module.add_global(Variable { decorations, ..Variable::new(name, ty, row.storage) })))
}

/// `gl_in` or `gl_out`.
fn declare_vertices(name: &str, storage: Storage, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    let is_input = storage == Storage::Input;
    env.require(ALWAYS.only(if is_input { CONTROL | EVALUATION | GEOMETRY } else { CONTROL }))?;
    let count = match env.stage {
        Stage::Geometry => module.modes.input_primitive.map(vertices_of),
        _ if is_input => Some(env.limits.count(Limit::MaxPatchVertices).max(1)),
        _ => module.modes.output_vertices,
    };
    let members = per_vertex_members(env, module, storage);
    let block = Struct { name: module.add_name("gl_PerVertex"), members, is_block: true, ..Struct::default() };
    let block = Type::structure(module.types.add_struct(block));
    let ty = module.types.array_of(block, count.map_or(Length::Unsized, Length::Fixed));
    let name = module.add_name(name);
    Ok(Declared::Variable(module.add_global(Variable::new(name, ty, storage))))
}

/// The vertices of a geometry shader's input primitive.
pub(crate) fn vertices_of(primitive: Primitive) -> u32 {
    match primitive {
        Primitive::Points => 1,
        Primitive::Lines | Primitive::LineStrip | Primitive::Isolines => 2,
        Primitive::Triangles | Primitive::TriangleStrip => 3,
        Primitive::LinesAdjacency | Primitive::Quads => 4,
        Primitive::TrianglesAdjacency => 6,
    }
}

/// `gl_WorkGroupSize`: a constant, or if an axis has an id a specialization constant.
fn declare_work_group_size(name: &str, env: &Environment, module: &mut Module) -> Result<Declared, Missing> {
    env.require(ALWAYS.only(COMPUTE))?;
    let ids = module.modes.local_size_ids;
    let is_specialized = ids != [None; 3];
    let sizes = module.modes.local_size.or(is_specialized.then_some([1; 3]));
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
