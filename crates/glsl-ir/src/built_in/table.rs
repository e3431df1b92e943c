//! The table of built-in inputs and outputs.

use glsl_dialect::Availability;
use glsl_dialect::Extension::*;
use glsl_dialect::Limit::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::*;

use super::Count::*;
use super::{BuiltInTraits, Row, Spelling};
use crate::{Flags, Scalar, Storage, Type};

macro_rules! storage {
    (in) => {
        Storage::Input
    };
    (out) => {
        Storage::Output
    };
    (const) => {
        Storage::SpecConstant
    };
}

macro_rules! built_ins {
    ($($(#[$doc:meta])* $name:ident $text:literal $element:ident $(($count:expr))? [$($trait:ident)*] $(again($again:expr))? {
        $($storage:tt $precision:ident $stages:expr, $available:expr $(, $other:literal $(: $other_element:ident)?)?;)+
    })*) => {
        named_enum! {
            /// A built-in input or output. Its variable keeps the source's spelling, which may be an extension's.
            BuiltIn in public_built_in { $($(#[$doc])* $name $text,)* }
        }

        pub(super) static ROWS: &[Row] = &[$(Row {
            element: $element,
            count: [$($count,)? One][0],
            redeclarable: [$($again,)? NOWHERE][0],
            spellings: &[$(Spelling {
                built_in: BuiltIn::$name,
                name: [$($other,)? $text][0],
                element: [$($($other_element,)?)? $element][0],
                storage: storage!($storage),
                precision: Flags::$precision,
                scope: $available.only($stages),
            }),+],
        }),*];

        pub(super) const TRAITS: &[BuiltInTraits] = &[$(BuiltInTraits::empty()$(.union(BuiltInTraits::$trait))*),*];
    };
}

const BOOL: Type = Type::BOOL;
const INT: Type = Type::INT;
const UINT: Type = Type::UINT;
const UINT64: Type = Type::vector(Scalar::U64, 1);
const UVEC3: Type = Type::vector(Scalar::U32, 3);
const UVEC4: Type = Type::vector(Scalar::U32, 4);
const IVEC2: Type = Type::vector(Scalar::I32, 2);
const UVEC2: Type = Type::vector(Scalar::U32, 2);
const MAT4X3: Type = Type::matrix(Scalar::F32, 4, 3);
const FLOAT: Type = Type::FLOAT;
const VEC2: Type = Type::VEC2;
const VEC3: Type = Type::VEC3;
const VEC4: Type = Type::VEC4;

const GRAPHICS: Stages = having(StageTraits::OUTPUTS);
const ON_A_RAY: Stages = HITS | MISS;
const DENSITY: Availability = with(&[ExtFragmentInvocationDensity]);
const FLAT_COLORS: Availability = desktop(130).or(&[ExtGpuShader4]);

// A row reads: variant, name, type, `(length)` if it is an array, `[traits]`, and where it may be declared `again`. Each
// line inside is one way to have it: direction, precision, stages, dialects, and then any other name and type.
built_ins! {
    VertexId "gl_VertexID" INT [] { in HIGHP VERTEX, INTEGERS.opengl_only(); }
    InstanceId "gl_InstanceID" INT [] {
        in HIGHP VERTEX, since(140, 300).or(&[ArbDrawInstanced, ExtGpuShader4]).opengl_only();
        in HIGHP VERTEX, with(&[ArbDrawInstanced]).opengl_only(), "gl_InstanceIDARB";
        in HIGHP HITS, ALWAYS;
    }
    VertexIndex "gl_VertexIndex" INT [] { in HIGHP VERTEX, VULKAN; }
    InstanceIndex "gl_InstanceIndex" INT [] { in HIGHP VERTEX, VULKAN; }
    BaseVertex "gl_BaseVertex" INT [] {
        in HIGHP VERTEX, desktop(460);
        in HIGHP VERTEX, with(&[ArbShaderDrawParameters]), "gl_BaseVertexARB";
    }
    BaseInstance "gl_BaseInstance" INT [] {
        in HIGHP VERTEX, desktop(460);
        in HIGHP VERTEX, with(&[ArbShaderDrawParameters]), "gl_BaseInstanceARB";
    }
    DrawId "gl_DrawID" INT [] {
        in HIGHP VERTEX | TASK | MESH, desktop(460);
        in HIGHP VERTEX | TASK | MESH, with(&[ArbShaderDrawParameters]), "gl_DrawIDARB";
    }
    ViewIndex "gl_ViewIndex" INT [] { in HIGHP GRAPHICS, with(&[ExtMultiview]); }

    Position "gl_Position" VEC4 [MARKS_BLOCK] again(SEPARATE_SHADERS) { out HIGHP PRE_RASTER, ALWAYS; }
    PointSize "gl_PointSize" FLOAT [MARKS_BLOCK] again(SEPARATE_SHADERS) {
        out MEDIUMP VERTEX, ES_100;
        out HIGHP VERTEX, ALWAYS;
        out HIGHP EVALUATION, DESKTOP.or(&[ExtTessellationPointSize, OesTessellationPointSize]);
        out HIGHP GEOMETRY, DESKTOP.or(&[ExtGeometryPointSize, OesGeometryPointSize]);
    }
    ClipDistance "gl_ClipDistance" FLOAT (UpTo(MaxClipDistances)) [] again(ALWAYS) {
        out HIGHP PRE_RASTER, CLIP_DISTANCES;
        in HIGHP FRAGMENT, CLIP_DISTANCES;
    }
    CullDistance "gl_CullDistance" FLOAT (UpTo(MaxCullDistances)) [] again(ALWAYS) {
        out HIGHP PRE_RASTER, CULL_DISTANCES;
        in HIGHP FRAGMENT, CULL_DISTANCES;
    }
    /// Also `gl_PrimitiveIDIn`.
    PrimitiveId "gl_PrimitiveID" INT [] {
        in HIGHP CONTROL | EVALUATION | HITS, ALWAYS;
        in HIGHP GEOMETRY, ALWAYS, "gl_PrimitiveIDIn";
        out HIGHP GEOMETRY, ALWAYS;
        in HIGHP FRAGMENT, GEOMETRY_SHADERS.or(&[ExtGpuShader4, ExtMeshShader]);
    }
    InvocationId "gl_InvocationID" INT [] {
        in HIGHP CONTROL, ALWAYS;
        in HIGHP GEOMETRY, since(400, 310).or(&[ArbGpuShader5]);
    }
    Layer "gl_Layer" INT [PER_PRIMITIVE] again(VULKAN) {
        out HIGHP GEOMETRY, ALWAYS;
        out HIGHP VERTEX | EVALUATION, with(&[ArbShaderViewportLayerArray]);
        out HIGHP VERTEX, with(&[AmdVertexShaderLayer]);
        in HIGHP FRAGMENT, since(430, 320).or(&[ArbFragmentLayerViewport, ExtGeometryShader, OesGeometryShader]);
    }
    ViewportIndex "gl_ViewportIndex" INT [PER_PRIMITIVE] {
        out HIGHP GEOMETRY, VIEWPORTS;
        out HIGHP VERTEX | EVALUATION, with(&[ArbShaderViewportLayerArray]);
        out HIGHP VERTEX, with(&[AmdVertexShaderViewportIndex]);
        in HIGHP FRAGMENT, desktop(430).or(&[ArbFragmentLayerViewport, OesViewportArray]);
    }

    PatchVertices "gl_PatchVerticesIn" INT [] { in HIGHP CONTROL | EVALUATION, ALWAYS; }
    TessCoord "gl_TessCoord" VEC3 [] { in HIGHP EVALUATION, ALWAYS; }
    TessLevelOuter "gl_TessLevelOuter" FLOAT (Exactly(4)) [PER_PATCH] {
        out HIGHP CONTROL, ALWAYS;
        in HIGHP EVALUATION, ALWAYS;
    }
    TessLevelInner "gl_TessLevelInner" FLOAT (Exactly(2)) [PER_PATCH] {
        out HIGHP CONTROL, ALWAYS;
        in HIGHP EVALUATION, ALWAYS;
    }
    BoundingBox "gl_BoundingBox" VEC4 (Exactly(2)) [PER_PATCH] {
        out HIGHP CONTROL, es(320);
        out HIGHP CONTROL, with(&[ExtPrimitiveBoundingBox]), "gl_BoundingBoxEXT";
        out HIGHP CONTROL, with(&[OesPrimitiveBoundingBox]), "gl_BoundingBoxOES";
    }

    FragCoord "gl_FragCoord" VEC4 [] again(COORDINATE_CONVENTIONS) {
        in MEDIUMP FRAGMENT, ES_100;
        in HIGHP FRAGMENT, ALWAYS;
    }
    FrontFacing "gl_FrontFacing" BOOL [] { in HIGHP FRAGMENT, ALWAYS; }
    PointCoord "gl_PointCoord" VEC2 [] { in MEDIUMP FRAGMENT, ALWAYS; }
    SampleId "gl_SampleID" INT [PER_SAMPLE] { in LOWP FRAGMENT, SAMPLE_SHADING; }
    SamplePosition "gl_SamplePosition" VEC2 [PER_SAMPLE] { in MEDIUMP FRAGMENT, SAMPLE_SHADING; }
    /// Also `gl_SampleMaskIn`.
    SampleMask "gl_SampleMask" INT (Exactly(1)) [] again(VULKAN) {
        out HIGHP FRAGMENT, SAMPLE_SHADING;
        in HIGHP FRAGMENT, since(400, 320).or(&[ArbGpuShader5, OesSampleVariables]), "gl_SampleMaskIn";
    }
    HelperInvocation "gl_HelperInvocation" BOOL [VOLATILE] {
        in HIGHP FRAGMENT, since(450, 310).or(&[ArbEs31Compatibility]);
    }
    FragDepth "gl_FragDepth" FLOAT [] again(CONSERVATIVE_DEPTH) {
        out HIGHP FRAGMENT, since(110, 300);
        out HIGHP FRAGMENT, with(&[ExtFragDepth]), "gl_FragDepthEXT";
    }
    FragStencilRef "gl_FragStencilRefARB" INT [] again(VULKAN) { out HIGHP FRAGMENT, with(&[ArbShaderStencilExport]); }
    FragColor "gl_FragColor" VEC4 [] { out MEDIUMP FRAGMENT, DEPRECATED_INTERFACE; }
    FragData "gl_FragData" VEC4 (All(MaxDrawBuffers)) [] { out MEDIUMP FRAGMENT, DEPRECATED_INTERFACE; }
    LastFragData "gl_LastFragData" VEC4 (All(MaxDrawBuffers)) [BEFORE_130 FETCHED] again(ALWAYS) {
        in MEDIUMP FRAGMENT, ANY_FETCH;
    }
    SecondaryFragColor "gl_SecondaryFragColorEXT" VEC4 [BEFORE_130] { out MEDIUMP FRAGMENT, DUAL_SOURCE; }
    SecondaryFragData "gl_SecondaryFragDataEXT" VEC4 (All(MaxDualSourceDrawBuffers)) [BEFORE_130] {
        out MEDIUMP FRAGMENT, DUAL_SOURCE;
    }

    NumWorkGroups "gl_NumWorkGroups" UVEC3 [SAME_IN_SUBGROUP] { in HIGHP WORKGROUP, ALWAYS; }
    WorkGroupId "gl_WorkGroupID" UVEC3 [SAME_IN_SUBGROUP] { in HIGHP WORKGROUP, ALWAYS; }
    /// Only as a specialization constant; a fixed size is a constant.
    WorkGroupSize "gl_WorkGroupSize" UVEC3 [] { const HIGHP WORKGROUP, ALWAYS; }
    LocalInvocationId "gl_LocalInvocationID" UVEC3 [ALONG_AXES] { in HIGHP WORKGROUP, ALWAYS; }
    GlobalInvocationId "gl_GlobalInvocationID" UVEC3 [ALONG_AXES] { in HIGHP WORKGROUP, ALWAYS; }
    LocalInvocationIndex "gl_LocalInvocationIndex" UINT [] { in HIGHP WORKGROUP, ALWAYS; }

    NumSubgroups "gl_NumSubgroups" UINT [] { in HIGHP WORKGROUP, SUBGROUPS; }
    SubgroupId "gl_SubgroupID" UINT [SAME_IN_SUBGROUP] { in HIGHP WORKGROUP, SUBGROUPS; }
    SubgroupSize "gl_SubgroupSize" UINT [RESCHEDULED] {
        in MEDIUMP EVERY_STAGE, SUBGROUPS;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupSizeARB";
        in HIGHP EVERY_STAGE, with(&[AmdGcnShader]), "gl_SIMDGroupSizeAMD";
    }
    SubgroupInvocationId "gl_SubgroupInvocationID" UINT [RESCHEDULED] {
        in MEDIUMP EVERY_STAGE, SUBGROUPS;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupInvocationARB";
    }
    /// This mask and the next four are a `uvec4`, or with `GL_ARB_shader_ballot` a `uint64_t`.
    SubgroupEqMask "gl_SubgroupEqMask" UVEC4 [RESCHEDULED] {
        in HIGHP EVERY_STAGE, SUBGROUP_BALLOT;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupEqMaskARB": UINT64;
    }
    SubgroupGeMask "gl_SubgroupGeMask" UVEC4 [RESCHEDULED] {
        in HIGHP EVERY_STAGE, SUBGROUP_BALLOT;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupGeMaskARB": UINT64;
    }
    SubgroupGtMask "gl_SubgroupGtMask" UVEC4 [RESCHEDULED] {
        in HIGHP EVERY_STAGE, SUBGROUP_BALLOT;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupGtMaskARB": UINT64;
    }
    SubgroupLeMask "gl_SubgroupLeMask" UVEC4 [RESCHEDULED] {
        in HIGHP EVERY_STAGE, SUBGROUP_BALLOT;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupLeMaskARB": UINT64;
    }
    SubgroupLtMask "gl_SubgroupLtMask" UVEC4 [RESCHEDULED] {
        in HIGHP EVERY_STAGE, SUBGROUP_BALLOT;
        in HIGHP EVERY_STAGE, INVOCATION_BALLOT, "gl_SubGroupLtMaskARB": UINT64;
    }

    Vertex "gl_Vertex" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    Normal "gl_Normal" VEC3 [] { in HIGHP VERTEX, COMPATIBILITY; }
    FogCoord "gl_FogCoord" FLOAT [] { in HIGHP VERTEX, COMPATIBILITY; }
    /// The attribute in a vertex shader, and the interpolated colour in a fragment shader.
    Color "gl_Color" VEC4 [] again(FLAT_COLORS) { in HIGHP VERTEX | FRAGMENT, COMPATIBILITY; }
    SecondaryColor "gl_SecondaryColor" VEC4 [] again(FLAT_COLORS) { in HIGHP VERTEX | FRAGMENT, COMPATIBILITY; }
    MultiTexCoord0 "gl_MultiTexCoord0" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord1 "gl_MultiTexCoord1" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord2 "gl_MultiTexCoord2" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord3 "gl_MultiTexCoord3" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord4 "gl_MultiTexCoord4" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord5 "gl_MultiTexCoord5" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord6 "gl_MultiTexCoord6" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    MultiTexCoord7 "gl_MultiTexCoord7" VEC4 [] { in HIGHP VERTEX, COMPATIBILITY; }
    FrontColor "gl_FrontColor" VEC4 [] again(FLAT_COLORS) { out HIGHP PRE_RASTER, COMPATIBILITY; }
    BackColor "gl_BackColor" VEC4 [] again(FLAT_COLORS) { out HIGHP PRE_RASTER, COMPATIBILITY; }
    FrontSecondaryColor "gl_FrontSecondaryColor" VEC4 [] again(FLAT_COLORS) { out HIGHP PRE_RASTER, COMPATIBILITY; }
    BackSecondaryColor "gl_BackSecondaryColor" VEC4 [] again(FLAT_COLORS) { out HIGHP PRE_RASTER, COMPATIBILITY; }
    TexCoord "gl_TexCoord" VEC4 (UpTo(MaxTextureCoords)) [] again(ALWAYS) {
        out HIGHP PRE_RASTER, COMPATIBILITY;
        in HIGHP FRAGMENT, COMPATIBILITY;
    }
    FogFragCoord "gl_FogFragCoord" FLOAT [] {
        out HIGHP PRE_RASTER, COMPATIBILITY;
        in HIGHP FRAGMENT, COMPATIBILITY;
    }
    ClipVertex "gl_ClipVertex" VEC4 [] { out HIGHP PRE_RASTER, COMPATIBILITY; }

    PrimitiveShadingRate "gl_PrimitiveShadingRateEXT" INT [PER_PRIMITIVE] { out HIGHP VERTEX | GEOMETRY, SHADING_RATE; }
    ShadingRate "gl_ShadingRateEXT" INT [] { in HIGHP FRAGMENT, SHADING_RATE; }

    PointIndices "gl_PrimitivePointIndicesEXT" UINT (Primitives) [] again(ALWAYS) { out HIGHP MESH, ALWAYS; }
    LineIndices "gl_PrimitiveLineIndicesEXT" UVEC2 (Primitives) [] again(ALWAYS) { out HIGHP MESH, ALWAYS; }
    TriangleIndices "gl_PrimitiveTriangleIndicesEXT" UVEC3 (Primitives) [] again(ALWAYS) { out HIGHP MESH, ALWAYS; }
    /// Only as a member of `gl_MeshPrimitivesEXT`.
    CullPrimitive "gl_CullPrimitiveEXT" BOOL [] { out HIGHP MESH, NOWHERE; }

    LaunchId "gl_LaunchIDEXT" UVEC3 [] { in HIGHP RAYS, ALWAYS; }
    LaunchSize "gl_LaunchSizeEXT" UVEC3 [] { in HIGHP RAYS, ALWAYS; }
    InstanceCustomIndex "gl_InstanceCustomIndexEXT" INT [] { in HIGHP HITS, ALWAYS; }
    GeometryIndex "gl_GeometryIndexEXT" INT [] { in HIGHP HITS, ALWAYS; }
    WorldRayOrigin "gl_WorldRayOriginEXT" VEC3 [] { in HIGHP ON_A_RAY, ALWAYS; }
    WorldRayDirection "gl_WorldRayDirectionEXT" VEC3 [] { in HIGHP ON_A_RAY, ALWAYS; }
    ObjectRayOrigin "gl_ObjectRayOriginEXT" VEC3 [] { in HIGHP HITS, ALWAYS; }
    ObjectRayDirection "gl_ObjectRayDirectionEXT" VEC3 [] { in HIGHP HITS, ALWAYS; }
    RayTmin "gl_RayTminEXT" FLOAT [] { in HIGHP ON_A_RAY, ALWAYS; }
    /// Also `gl_HitTEXT`.
    RayTmax "gl_RayTmaxEXT" FLOAT [REPORTED] {
        in HIGHP ON_A_RAY, ALWAYS;
        in HIGHP ANY_HIT | CLOSEST_HIT, ALWAYS, "gl_HitTEXT";
    }
    IncomingRayFlags "gl_IncomingRayFlagsEXT" UINT [] { in HIGHP ON_A_RAY, ALWAYS; }
    HitKind "gl_HitKindEXT" UINT [] { in HIGHP ANY_HIT | CLOSEST_HIT, ALWAYS; }
    /// `gl_ObjectToWorld3x4EXT` is its transpose, and likewise for the next.
    ObjectToWorld "gl_ObjectToWorldEXT" MAT4X3 [] { in HIGHP HITS, ALWAYS; }
    WorldToObject "gl_WorldToObjectEXT" MAT4X3 [] { in HIGHP HITS, ALWAYS; }
    CullMask "gl_CullMaskEXT" UINT [] { in HIGHP ON_A_RAY, with(&[ExtRayCullMask]); }
    HitTriangleVertexPositions "gl_HitTriangleVertexPositionsEXT" VEC3 (Exactly(3)) [] {
        in HIGHP ANY_HIT | CLOSEST_HIT, with(&[ExtRayTracingPositionFetch]);
    }
    CurrentRayTime "gl_CurrentRayTimeNV" FLOAT [] { in HIGHP ON_A_RAY, with(&[NvRayTracingMotionBlur]); }

    DeviceIndex "gl_DeviceIndex" INT [] { in HIGHP EVERY_STAGE, with(&[ExtDeviceGroup]); }
    ViewId "gl_ViewID_OVR" UINT [] { in MEDIUMP GRAPHICS, with(&[OvrMultiview]); }
    FragSize "gl_FragSizeEXT" IVEC2 [] { in HIGHP FRAGMENT, DENSITY; }
    FragInvocationCount "gl_FragInvocationCountEXT" INT [] { in HIGHP FRAGMENT, DENSITY; }
    BaryCoord "gl_BaryCoordEXT" VEC3 [] again(VULKAN) { in HIGHP FRAGMENT, BARYCENTRICS; }
    BaryCoordNoPersp "gl_BaryCoordNoPerspEXT" VEC3 [] again(VULKAN) { in HIGHP FRAGMENT, BARYCENTRICS; }
    BaryCoordNoPerspAmd "gl_BaryCoordNoPerspAMD" VEC2 [] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordNoPerspCentroidAmd "gl_BaryCoordNoPerspCentroidAMD" VEC2 [] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordNoPerspSampleAmd "gl_BaryCoordNoPerspSampleAMD" VEC2 [PER_SAMPLE] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordSmoothAmd "gl_BaryCoordSmoothAMD" VEC2 [] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordSmoothCentroidAmd "gl_BaryCoordSmoothCentroidAMD" VEC2 [] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordSmoothSampleAmd "gl_BaryCoordSmoothSampleAMD" VEC2 [PER_SAMPLE] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }
    BaryCoordPullModelAmd "gl_BaryCoordPullModelAMD" VEC3 [] { in HIGHP FRAGMENT, EXPLICIT_VERTICES; }

    LastFragColor "gl_LastFragColorARM" VEC4 [FETCHED] again(ALWAYS) {
        in MEDIUMP FRAGMENT, with(&[ArmShaderFramebufferFetch]);
    }
}
