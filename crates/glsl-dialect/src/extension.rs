//! The table of extensions, and sets of them.

use std::fmt;

use crate::available::{ALWAYS, DESKTOP, VULKAN, desktop, es, since};
use crate::{Api, Availability, Version};

struct Row {
    extension: Extension,
    /// Also the name of the macro that is defined wherever the extension is offered.
    name: &'static str,
    offered: Availability,
    implies: &'static [Extension],
}

macro_rules! extensions {
    ($($variant:ident $name:literal $offered:expr $(=> [$($implied:ident),*])?;)*) => {
        /// An extension that this compiler knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub enum Extension {
            $(#[doc = concat!("`", $name, "`")] $variant,)*
        }

        const COUNT: usize = [$($name),*].len();

        static ROWS: &[Row] = &[$(Row {
            extension: Extension::$variant,
            name: $name,
            offered: $offered,
            implies: &[$($(Extension::$implied),*)?],
        },)*];
    };
}

// Sorted by name. A row says where the extension may be enabled, and which others that enables.
extensions! {
    AmdConservativeDepth "GL_AMD_conservative_depth" DESKTOP;
    AmdGcnShader "GL_AMD_gcn_shader" DESKTOP;
    AmdGpuShaderHalfFloat "GL_AMD_gpu_shader_half_float" DESKTOP;
    AmdGpuShaderInt16 "GL_AMD_gpu_shader_int16" DESKTOP;
    AmdShaderBallot "GL_AMD_shader_ballot" DESKTOP;
    AmdShaderEarlyAndLateFragmentTests "GL_AMD_shader_early_and_late_fragment_tests" VULKAN;
    AmdShaderExplicitVertexParameter "GL_AMD_shader_explicit_vertex_parameter" DESKTOP;
    AmdShaderImageLoadStoreLod "GL_AMD_shader_image_load_store_lod" DESKTOP;
    AmdShaderTrinaryMinmax "GL_AMD_shader_trinary_minmax" DESKTOP;
    AmdTextureGatherBiasLod "GL_AMD_texture_gather_bias_lod" DESKTOP;
    AmdVertexShaderLayer "GL_AMD_vertex_shader_layer" DESKTOP;
    AmdVertexShaderViewportIndex "GL_AMD_vertex_shader_viewport_index" DESKTOP;
    AndroidExtensionPackEs31a "GL_ANDROID_extension_pack_es31a" es(310) => [
        ExtGeometryShader,
        ExtGpuShader5,
        ExtPrimitiveBoundingBox,
        ExtShaderIoBlocks,
        ExtTessellationShader,
        ExtTextureBuffer,
        ExtTextureCubeMapArray,
        KhrBlendEquationAdvanced,
        OesSampleVariables,
        OesShaderImageAtomic,
        OesShaderMultisampleInterpolation,
        OesTextureStorageMultisample2dArray
    ];
    ArbEs31Compatibility "GL_ARB_ES3_1_compatibility" DESKTOP;
    ArbArraysOfArrays "GL_ARB_arrays_of_arrays" DESKTOP;
    ArbCompatibility "GL_ARB_compatibility" DESKTOP.opengl_only();
    ArbComputeShader "GL_ARB_compute_shader" DESKTOP;
    ArbConservativeDepth "GL_ARB_conservative_depth" DESKTOP;
    ArbCullDistance "GL_ARB_cull_distance" DESKTOP;
    ArbDerivativeControl "GL_ARB_derivative_control" DESKTOP;
    ArbDrawBuffers "GL_ARB_draw_buffers" DESKTOP;
    ArbDrawInstanced "GL_ARB_draw_instanced" DESKTOP;
    ArbEnhancedLayouts "GL_ARB_enhanced_layouts" DESKTOP;
    ArbExplicitAttribLocation "GL_ARB_explicit_attrib_location" DESKTOP;
    ArbExplicitUniformLocation "GL_ARB_explicit_uniform_location" DESKTOP;
    ArbFragmentCoordConventions "GL_ARB_fragment_coord_conventions" DESKTOP;
    ArbFragmentLayerViewport "GL_ARB_fragment_layer_viewport" DESKTOP;
    ArbFragmentShaderInterlock "GL_ARB_fragment_shader_interlock" DESKTOP;
    ArbGpuShader5 "GL_ARB_gpu_shader5" DESKTOP;
    ArbGpuShaderFp64 "GL_ARB_gpu_shader_fp64" DESKTOP;
    ArbGpuShaderInt64 "GL_ARB_gpu_shader_int64" DESKTOP;
    ArbPostDepthCoverage "GL_ARB_post_depth_coverage" DESKTOP;
    ArbSampleShading "GL_ARB_sample_shading" DESKTOP;
    ArbSeparateShaderObjects "GL_ARB_separate_shader_objects" DESKTOP;
    ArbShaderAtomicCounterOps "GL_ARB_shader_atomic_counter_ops" DESKTOP;
    ArbShaderAtomicCounters "GL_ARB_shader_atomic_counters" DESKTOP;
    ArbShaderBallot "GL_ARB_shader_ballot" DESKTOP;
    ArbShaderBitEncoding "GL_ARB_shader_bit_encoding" DESKTOP;
    ArbShaderClock "GL_ARB_shader_clock" DESKTOP;
    ArbShaderDrawParameters "GL_ARB_shader_draw_parameters" DESKTOP;
    ArbShaderGroupVote "GL_ARB_shader_group_vote" DESKTOP;
    ArbShaderImageLoadStore "GL_ARB_shader_image_load_store" DESKTOP;
    ArbShaderImageSize "GL_ARB_shader_image_size" DESKTOP;
    ArbShaderPrecision "GL_ARB_shader_precision" DESKTOP;
    ArbShaderStencilExport "GL_ARB_shader_stencil_export" DESKTOP;
    ArbShaderStorageBufferObject "GL_ARB_shader_storage_buffer_object" DESKTOP;
    ArbShaderSubroutine "GL_ARB_shader_subroutine" desktop(150).opengl_only();
    ArbShaderTextureImageSamples "GL_ARB_shader_texture_image_samples" DESKTOP;
    ArbShaderTextureLod "GL_ARB_shader_texture_lod" DESKTOP;
    ArbShaderViewportLayerArray "GL_ARB_shader_viewport_layer_array" DESKTOP;
    ArbShadingLanguage420pack "GL_ARB_shading_language_420pack" DESKTOP;
    ArbShadingLanguageInclude "GL_ARB_shading_language_include" DESKTOP => [GoogleCppStyleLineDirective];
    ArbShadingLanguagePacking "GL_ARB_shading_language_packing" DESKTOP;
    ArbSparseTexture2 "GL_ARB_sparse_texture2" DESKTOP;
    ArbSparseTextureClamp "GL_ARB_sparse_texture_clamp" DESKTOP;
    ArbTessellationShader "GL_ARB_tessellation_shader" DESKTOP;
    ArbTextureCubeMapArray "GL_ARB_texture_cube_map_array" DESKTOP;
    ArbTextureGather "GL_ARB_texture_gather" DESKTOP;
    ArbTextureMultisample "GL_ARB_texture_multisample" DESKTOP;
    ArbTextureQueryLevels "GL_ARB_texture_query_levels" DESKTOP;
    ArbTextureQueryLod "GL_ARB_texture_query_lod" DESKTOP;
    ArbTextureRectangle "GL_ARB_texture_rectangle" DESKTOP;
    ArbUniformBufferObject "GL_ARB_uniform_buffer_object" DESKTOP;
    ArbVertexAttrib64bit "GL_ARB_vertex_attrib_64bit" DESKTOP;
    ArbViewportArray "GL_ARB_viewport_array" DESKTOP;
    ArmShaderFramebufferFetch "GL_ARM_shader_framebuffer_fetch" es(100).opengl_only();
    ExtYuvTarget "GL_EXT_YUV_target" es(300);
    ExtBfloat16 "GL_EXT_bfloat16" VULKAN;
    ExtBlendFuncExtended "GL_EXT_blend_func_extended" es(100);
    ExtBufferReference "GL_EXT_buffer_reference" VULKAN;
    ExtBufferReference2 "GL_EXT_buffer_reference2" VULKAN => [ExtBufferReference];
    ExtBufferReferenceUvec2 "GL_EXT_buffer_reference_uvec2" VULKAN => [ExtBufferReference];
    ExtClipCullDistance "GL_EXT_clip_cull_distance" es(300);
    ExtConservativeDepth "GL_EXT_conservative_depth" es(300);
    ExtControlFlowAttributes "GL_EXT_control_flow_attributes" VULKAN;
    ExtControlFlowAttributes2 "GL_EXT_control_flow_attributes2" VULKAN => [ExtControlFlowAttributes];
    ExtDebugPrintf "GL_EXT_debug_printf" VULKAN;
    ExtDemoteToHelperInvocation "GL_EXT_demote_to_helper_invocation" VULKAN;
    ExtDescriptorHeap "GL_EXT_descriptor_heap" VULKAN;
    ExtDeviceGroup "GL_EXT_device_group" VULKAN;
    ExtDrawBuffers "GL_EXT_draw_buffers" es(100);
    ExtExpectAssume "GL_EXT_expect_assume" VULKAN;
    ExtFloatE2m1 "GL_EXT_float_e2m1" VULKAN;
    ExtFloatE4m3 "GL_EXT_float_e4m3" VULKAN;
    ExtFloatE5m2 "GL_EXT_float_e5m2" VULKAN;
    ExtFragDepth "GL_EXT_frag_depth" es(100);
    ExtFragmentInvocationDensity "GL_EXT_fragment_invocation_density" VULKAN;
    ExtFragmentShaderBarycentric "GL_EXT_fragment_shader_barycentric" VULKAN;
    ExtFragmentShadingRate "GL_EXT_fragment_shading_rate" since(450, 310).vulkan_only();
    ExtFunctionControlAttributes "GL_EXT_function_control_attributes" VULKAN;
    ExtGeometryPointSize "GL_EXT_geometry_point_size" es(310);
    ExtGeometryShader "GL_EXT_geometry_shader" es(310) => [ExtShaderIoBlocks];
    ExtGpuShader4 "GL_EXT_gpu_shader4" DESKTOP.opengl_only();
    ExtGpuShader5 "GL_EXT_gpu_shader5" es(310);
    ExtIntegerDotProduct "GL_EXT_integer_dot_product" since(450, 300).vulkan_only();
    ExtMaximalReconvergence "GL_EXT_maximal_reconvergence" VULKAN;
    ExtMeshShader "GL_EXT_mesh_shader" VULKAN;
    ExtMultiview "GL_EXT_multiview" VULKAN;
    ExtNontemporalKeyword "GL_EXT_nontemporal_keyword" VULKAN;
    ExtNonuniformQualifier "GL_EXT_nonuniform_qualifier" VULKAN;
    ExtNullInitializer "GL_EXT_null_initializer" VULKAN;
    ExtOpacityMicromap "GL_EXT_opacity_micromap" VULKAN;
    ExtOpacityMicromapRayQueryMode "GL_EXT_opacity_micromap_ray_query_mode" VULKAN;
    ExtPostDepthCoverage "GL_EXT_post_depth_coverage" since(140, 310);
    ExtPrimitiveBoundingBox "GL_EXT_primitive_bounding_box" es(310);
    ExtRayCullMask "GL_EXT_ray_cull_mask" VULKAN;
    ExtRayFlagsPrimitiveCulling "GL_EXT_ray_flags_primitive_culling" VULKAN;
    ExtRayQuery "GL_EXT_ray_query" VULKAN;
    ExtRayTracing "GL_EXT_ray_tracing" VULKAN;
    ExtRayTracingPositionFetch "GL_EXT_ray_tracing_position_fetch" VULKAN;
    ExtSamplerlessTextureFunctions "GL_EXT_samplerless_texture_functions" VULKAN;
    ExtScalarBlockLayout "GL_EXT_scalar_block_layout" VULKAN;
    ExtSeparateShaderObjects "GL_EXT_separate_shader_objects" es(100);
    ExtShader16bitStorage "GL_EXT_shader_16bit_storage" VULKAN;
    ExtShader8bitStorage "GL_EXT_shader_8bit_storage" VULKAN;
    ExtShaderAtomicFloat "GL_EXT_shader_atomic_float" VULKAN;
    ExtShaderAtomicFloat2 "GL_EXT_shader_atomic_float2" VULKAN => [ExtShaderAtomicFloat];
    ExtShaderAtomicInt64 "GL_EXT_shader_atomic_int64" VULKAN;
    ExtShaderExplicitArithmeticTypes "GL_EXT_shader_explicit_arithmetic_types" VULKAN => [
        ExtShaderExplicitArithmeticTypesFloat16,
        ExtShaderExplicitArithmeticTypesFloat32,
        ExtShaderExplicitArithmeticTypesFloat64,
        ExtShaderExplicitArithmeticTypesInt16,
        ExtShaderExplicitArithmeticTypesInt32,
        ExtShaderExplicitArithmeticTypesInt64,
        ExtShaderExplicitArithmeticTypesInt8
    ];
    ExtShaderExplicitArithmeticTypesFloat16 "GL_EXT_shader_explicit_arithmetic_types_float16" VULKAN;
    ExtShaderExplicitArithmeticTypesFloat32 "GL_EXT_shader_explicit_arithmetic_types_float32" VULKAN;
    ExtShaderExplicitArithmeticTypesFloat64 "GL_EXT_shader_explicit_arithmetic_types_float64" VULKAN;
    ExtShaderExplicitArithmeticTypesInt16 "GL_EXT_shader_explicit_arithmetic_types_int16" VULKAN;
    ExtShaderExplicitArithmeticTypesInt32 "GL_EXT_shader_explicit_arithmetic_types_int32" VULKAN;
    ExtShaderExplicitArithmeticTypesInt64 "GL_EXT_shader_explicit_arithmetic_types_int64" VULKAN;
    ExtShaderExplicitArithmeticTypesInt8 "GL_EXT_shader_explicit_arithmetic_types_int8" VULKAN;
    ExtShaderFramebufferFetch "GL_EXT_shader_framebuffer_fetch" since(110, 100).opengl_only();
    ExtShaderFramebufferFetchNonCoherent "GL_EXT_shader_framebuffer_fetch_non_coherent" since(110, 100).opengl_only();
    ExtShaderImageInt64 "GL_EXT_shader_image_int64" VULKAN;
    ExtShaderImageLoadFormatted "GL_EXT_shader_image_load_formatted" VULKAN;
    ExtShaderImplicitConversions "GL_EXT_shader_implicit_conversions" es(310);
    ExtShaderIntegerMix "GL_EXT_shader_integer_mix" since(130, 300);
    ExtShaderInvocationReorder "GL_EXT_shader_invocation_reorder" VULKAN;
    ExtShaderIoBlocks "GL_EXT_shader_io_blocks" es(310);
    ExtShaderNonConstantGlobalInitializers "GL_EXT_shader_non_constant_global_initializers" es(100);
    ExtShaderQuadControl "GL_EXT_shader_quad_control" VULKAN;
    ExtShaderRealtimeClock "GL_EXT_shader_realtime_clock" VULKAN;
    ExtShaderSubgroupExtendedTypesFloat16 "GL_EXT_shader_subgroup_extended_types_float16" VULKAN => [
        ExtShaderExplicitArithmeticTypesFloat16
    ];
    ExtShaderSubgroupExtendedTypesInt16 "GL_EXT_shader_subgroup_extended_types_int16" VULKAN => [
        ExtShaderExplicitArithmeticTypesInt16
    ];
    ExtShaderSubgroupExtendedTypesInt64 "GL_EXT_shader_subgroup_extended_types_int64" VULKAN => [
        ExtShaderExplicitArithmeticTypesInt64
    ];
    ExtShaderSubgroupExtendedTypesInt8 "GL_EXT_shader_subgroup_extended_types_int8" VULKAN => [
        ExtShaderExplicitArithmeticTypesInt8
    ];
    ExtShaderTextureLod "GL_EXT_shader_texture_lod" es(100);
    ExtShadowSamplers "GL_EXT_shadow_samplers" es(100);
    ExtSharedMemoryBlock "GL_EXT_shared_memory_block" VULKAN;
    ExtSpecConstantComposites "GL_EXT_spec_constant_composites" VULKAN;
    ExtSpirvIntrinsics "GL_EXT_spirv_intrinsics" VULKAN;
    ExtSubgroupUniformControlFlow "GL_EXT_subgroup_uniform_control_flow" VULKAN;
    ExtTerminateInvocation "GL_EXT_terminate_invocation" VULKAN;
    ExtTessellationPointSize "GL_EXT_tessellation_point_size" es(310);
    ExtTessellationShader "GL_EXT_tessellation_shader" es(310) => [ExtShaderIoBlocks];
    ExtTextureArray "GL_EXT_texture_array" DESKTOP;
    ExtTextureBuffer "GL_EXT_texture_buffer" es(310);
    ExtTextureCubeMapArray "GL_EXT_texture_cube_map_array" es(310);
    ExtTextureNorm16 "GL_EXT_texture_norm16" es(310);
    ExtTextureOffsetNonConst "GL_EXT_texture_offset_non_const" VULKAN;
    ExtTextureShadowLod "GL_EXT_texture_shadow_lod" since(130, 300);
    ExtUniformBufferUnsizedArray "GL_EXT_uniform_buffer_unsized_array" VULKAN;
    GoogleCppStyleLineDirective "GL_GOOGLE_cpp_style_line_directive" ALWAYS;
    GoogleIncludeDirective "GL_GOOGLE_include_directive" ALWAYS => [GoogleCppStyleLineDirective];
    KhrBlendEquationAdvanced "GL_KHR_blend_equation_advanced" since(150, 300);
    KhrComputeShaderDerivatives "GL_KHR_compute_shader_derivatives" VULKAN;
    KhrCooperativeMatrix "GL_KHR_cooperative_matrix" VULKAN;
    KhrMemoryScopeSemantics "GL_KHR_memory_scope_semantics" VULKAN;
    KhrShaderSubgroupArithmetic "GL_KHR_shader_subgroup_arithmetic" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupBallot "GL_KHR_shader_subgroup_ballot" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupBasic "GL_KHR_shader_subgroup_basic" VULKAN;
    KhrShaderSubgroupClustered "GL_KHR_shader_subgroup_clustered" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupQuad "GL_KHR_shader_subgroup_quad" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupRotate "GL_KHR_shader_subgroup_rotate" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupShuffle "GL_KHR_shader_subgroup_shuffle" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupShuffleRelative "GL_KHR_shader_subgroup_shuffle_relative" VULKAN => [KhrShaderSubgroupBasic];
    KhrShaderSubgroupVote "GL_KHR_shader_subgroup_vote" VULKAN => [KhrShaderSubgroupBasic];
    NvCooperativeMatrix2 "GL_NV_cooperative_matrix2" VULKAN => [KhrCooperativeMatrix];
    NvCooperativeMatrixDecodeVector "GL_NV_cooperative_matrix_decode_vector" VULKAN => [NvCooperativeMatrix2];
    NvImageFormats "GL_NV_image_formats" es(310);
    NvRayTracingMotionBlur "GL_NV_ray_tracing_motion_blur" VULKAN;
    NvShaderAtomicInt64 "GL_NV_shader_atomic_int64" DESKTOP;
    NvShaderNoperspectiveInterpolation "GL_NV_shader_noperspective_interpolation" es(300);
    OesEglImageExternal "GL_OES_EGL_image_external" es(100);
    OesEglImageExternalEssl3 "GL_OES_EGL_image_external_essl3" es(300);
    OesGeometryPointSize "GL_OES_geometry_point_size" es(310);
    OesGeometryShader "GL_OES_geometry_shader" es(310) => [OesShaderIoBlocks];
    OesGpuShader5 "GL_OES_gpu_shader5" es(310);
    OesPrimitiveBoundingBox "GL_OES_primitive_bounding_box" es(310);
    OesSampleVariables "GL_OES_sample_variables" es(300);
    OesShaderImageAtomic "GL_OES_shader_image_atomic" es(310);
    OesShaderIoBlocks "GL_OES_shader_io_blocks" es(310);
    OesShaderMultisampleInterpolation "GL_OES_shader_multisample_interpolation" es(300);
    OesStandardDerivatives "GL_OES_standard_derivatives" es(100);
    OesTessellationPointSize "GL_OES_tessellation_point_size" es(310);
    OesTessellationShader "GL_OES_tessellation_shader" es(310) => [OesShaderIoBlocks];
    OesTexture3d "GL_OES_texture_3D" es(100);
    OesTextureBuffer "GL_OES_texture_buffer" es(310);
    OesTextureCubeMapArray "GL_OES_texture_cube_map_array" es(310);
    OesTextureStorageMultisample2dArray "GL_OES_texture_storage_multisample_2d_array" es(310);
    OesViewportArray "GL_OES_viewport_array" es(310);
    OvrMultiview "GL_OVR_multiview" since(130, 300);
    OvrMultiview2 "GL_OVR_multiview2" since(130, 300) => [OvrMultiview];
}

impl Extension {
    /// The extension of this name, `GL_` included.
    pub fn from_name(name: &str) -> Option<Self> {
        ROWS.binary_search_by_key(&name, |row| row.name).ok().map(|index| ROWS[index].extension)
    }

    /// The name, `GL_` included.
    pub fn name(self) -> &'static str {
        ROWS[self as usize].name
    }

    /// Whether a shader of this version may enable the extension.
    pub fn is_offered(self, version: Version, api: Api) -> bool {
        let offered = &ROWS[self as usize].offered;
        offered.suits(api) && offered.is_part_of(version)
    }

    /// Whether the extension exists under this API's rules.
    pub fn suits(self, api: Api) -> bool {
        ROWS[self as usize].offered.suits(api)
    }

    /// The extension and all that enabling it enables.
    pub fn with_implied(self) -> ExtensionSet {
        let implied = ROWS[self as usize].implies.iter().map(|each| each.with_implied());
        implied.fold(ExtensionSet::of(&[self]), ExtensionSet::union)
    }
}

const WORDS: usize = COUNT.div_ceil(64);

/// A set of extensions, with a bit for each row of the table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct ExtensionSet([u64; WORDS]);

impl ExtensionSet {
    /// No extension.
    pub const EMPTY: Self = Self([0; WORDS]);
    /// Every extension.
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The set of these extensions.
    pub const fn of(mut extensions: &[Extension]) -> Self {
        let mut set = Self::EMPTY;
        while let [first, rest @ ..] = extensions {
            set.insert(*first);
            extensions = rest;
        }
        set
    }

    /// Adds an extension.
    pub const fn insert(&mut self, extension: Extension) {
        self.0[extension as usize / 64] |= 1 << (extension as usize % 64);
    }

    /// Whether the extension is in the set.
    pub const fn contains(self, extension: Extension) -> bool {
        self.0[extension as usize / 64] >> (extension as usize % 64) & 1 != 0
    }

    /// The extensions in either set.
    pub const fn union(mut self, other: Self) -> Self {
        let mut word = 0;
        while word < WORDS {
            self.0[word] |= other.0[word];
            word += 1;
        }
        self
    }

    /// The extensions that are not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    /// Whether an extension is in both sets.
    #[inline]
    pub fn intersects(self, other: Self) -> bool {
        (0..WORDS).any(|word| self.0[word] & other.0[word] != 0)
    }

    /// The members, by name.
    pub fn iter(self) -> impl Iterator<Item = Extension> {
        ROWS.iter().map(|row| row.extension).filter(move |&extension| self.contains(extension))
    }
}

impl FromIterator<Extension> for ExtensionSet {
    fn from_iter<I: IntoIterator<Item = Extension>>(extensions: I) -> Self {
        extensions.into_iter().fold(Self::EMPTY, |set, extension| set.union(Self::of(&[extension])))
    }
}

impl fmt::Debug for ExtensionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_is_found_by_its_name() {
        for extension in ExtensionSet::ALL.iter() {
            assert_eq!(Extension::from_name(extension.name()), Some(extension));
        }
    }
}
