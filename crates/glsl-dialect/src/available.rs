//! The words that tables are written in, and the availabilities that more than one table shares.

use crate::Extension::{self, *};
use crate::{Availability, NEVER};

/// From these desktop and ES versions on.
pub const fn since(desktop: u16, es: u16) -> Availability {
    Availability::since(desktop, es)
}

/// In desktop GLSL from this version on.
pub const fn desktop(version: u16) -> Availability {
    since(version, NEVER)
}

/// In GLSL ES from this version on.
pub const fn es(version: u16) -> Availability {
    since(NEVER, version)
}

/// Only with one of these extensions.
pub const fn with(extensions: &[Extension]) -> Availability {
    Availability::with(extensions)
}

macro_rules! shared {
    ($($(#[$doc:meta])* $name:ident $availability:expr;)*) => {
        $(#[doc = concat!("`", stringify!($availability), "`.")] $(#[$doc])* pub const $name: Availability = $availability;)*
    };
}

shared! {
    ALWAYS Availability::ALWAYS;
    NOWHERE Availability::NOWHERE;
    DESKTOP desktop(110);
    VULKAN ALWAYS.vulkan_only();
    COMPATIBILITY DESKTOP.core_until(110).opengl_only().or(&[ArbCompatibility]);
    /// What 1.30 deprecated, but drivers keep in the core profile up to 4.10.
    DEPRECATED_INTERFACE ALWAYS.core_until(420).es_until(300);
    DEPRECATED DEPRECATED_INTERFACE.opengl_only();
    DEPRECATED_DESKTOP DESKTOP.core_until(420).opengl_only();
    ES_100 es(100).es_until(300).opengl_only();
    V120 since(120, 300);
    V130 since(130, 300);

    SHADER4 with(&[ExtGpuShader4]);
    INTEGERS V130.or(&[ExtGpuShader4]);
    BIT_ENCODING since(330, 300).or(&[ArbShaderBitEncoding, ArbGpuShader5]);
    /// The part of `GL_ARB_gpu_shader5` that ES 3.10 has.
    BIT_FIELDS since(400, 310).or(&[ArbGpuShader5]);
    SHADER5 since(400, 320).or(&[ArbGpuShader5, ExtGpuShader5, OesGpuShader5]);
    DOUBLES desktop(400).or(&[ArbGpuShaderFp64, ExtShaderExplicitArithmeticTypesFloat64]);
    INT64_TYPES with(&[ArbGpuShaderInt64, ExtShaderExplicitArithmeticTypesInt64]);
    /// A ballot is 64 bits wide, and of no use without functions that take it apart.
    INT64 INT64_TYPES.or(&[ArbShaderBallot]);
    INT16 with(&[ExtShaderExplicitArithmeticTypesInt16, AmdGpuShaderInt16]);
    INT8 with(&[ExtShaderExplicitArithmeticTypesInt8]);
    FLOAT16 with(&[ExtShaderExplicitArithmeticTypesFloat16, AmdGpuShaderHalfFloat]);
    BFLOAT16 with(&[ExtBfloat16]);
    FLOAT_E4M3 with(&[ExtFloatE4m3]);
    FLOAT_E5M2 with(&[ExtFloatE5m2]);
    FLOAT_E2M1 with(&[ExtFloatE2m1]);

    GEOMETRY_SHADERS since(150, 320).or(&[ExtGeometryShader, OesGeometryShader]);
    TESSELLATION since(400, 320).or(&[ArbTessellationShader, ExtTessellationShader, OesTessellationShader]);
    COMPUTE_SHADERS since(430, 310).or(&[ArbComputeShader]);
    UNIFORM_BLOCKS since(140, 300).or(&[ArbUniformBufferObject]);
    BUFFER_BLOCKS since(430, 310).or(&[ArbShaderStorageBufferObject]);
    COUNTERS since(420, 310).or(&[ArbShaderAtomicCounters]);
    IMAGES since(420, 310).or(&[ArbShaderImageLoadStore]);
    DESKTOP_IMAGES desktop(420).or(&[ArbShaderImageLoadStore]);
    ENHANCED_LAYOUTS desktop(440).or(&[ArbEnhancedLayouts]);
    SEPARATE_SHADERS since(410, 310).or(&[ArbSeparateShaderObjects, ExtSeparateShaderObjects]);
    STREAMS desktop(400).or(&[ArbGpuShader5]);
    SAMPLE_SHADING since(400, 320).or(&[ArbSampleShading, OesSampleVariables]);
    SAMPLE_INTERPOLATION since(400, 320).or(&[ArbGpuShader5, OesShaderMultisampleInterpolation]);
    COORDINATE_CONVENTIONS desktop(150).or(&[ArbFragmentCoordConventions]);
    CONSERVATIVE_DEPTH desktop(420).or(&[ArbConservativeDepth, AmdConservativeDepth, ExtConservativeDepth]);
    CLIP_DISTANCES desktop(130).or(&[ExtClipCullDistance]);
    CULL_DISTANCES desktop(450).or(&[ArbCullDistance, ExtClipCullDistance]);
    VIEWPORTS desktop(410).or(&[ArbViewportArray, OesViewportArray]);
    DUAL_SOURCE with(&[ExtBlendFuncExtended]);
    ANY_FETCH with(&[ExtShaderFramebufferFetch, ExtShaderFramebufferFetchNonCoherent]);
    YUV with(&[ExtYuvTarget]);
    DEMOTE with(&[ExtDemoteToHelperInvocation]);
    TERMINATE with(&[ExtTerminateInvocation]);
    DEBUG_PRINTF with(&[ExtDebugPrintf]);
    SHADING_RATE with(&[ExtFragmentShadingRate]);
    INVOCATION_BALLOT with(&[ArbShaderBallot]);
    SUBGROUPS with(&[KhrShaderSubgroupBasic]);
    SUBGROUP_BALLOT with(&[KhrShaderSubgroupBallot]);

    MESH_SHADERS with(&[ExtMeshShader]);
    RAY_TRACING with(&[ExtRayTracing]);
    RAY_QUERIES with(&[ExtRayQuery]);
    ANY_RAYS with(&[ExtRayTracing, ExtRayQuery]);
    HIT_OBJECTS with(&[ExtShaderInvocationReorder]);
    MEMORY_SCOPES with(&[KhrMemoryScopeSemantics]);
    COOPERATIVE_MATRICES with(&[KhrCooperativeMatrix]);
    TENSORS with(&[NvCooperativeMatrix2]);
    SPIRV_INTRINSICS with(&[ExtSpirvIntrinsics]);
    COMPUTE_DERIVATIVES with(&[KhrComputeShaderDerivatives]);
    BARYCENTRICS with(&[ExtFragmentShaderBarycentric]);
    EXPLICIT_VERTICES with(&[AmdShaderExplicitVertexParameter]);
    INTERLOCKS with(&[ArbFragmentShaderInterlock]);
    LONG_IMAGES with(&[ExtShaderImageInt64]);
    SPARSE_TEXTURES with(&[ArbSparseTexture2]);
}
