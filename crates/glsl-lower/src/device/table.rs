//! What Vulkan asks of a device for each SPIR-V capability and extension, and where each feature is found.
//!
//! The facts are those of `vk.xml` and the SPIR-V environment appendix, as of Vulkan 1.4.360.

use Need::*;

/// The minor version of an extension that no version of Vulkan has taken in.
pub(super) const NEVER: u8 = u8::MAX;

/// What a capability or a SPIR-V extension needs.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// Every device that reads the module has it, or another row that always comes with it says what it needs.
    Nothing,
    /// A member of one of [`STRUCTURES`].
    Feature(&'static str),
    /// Any of these features. The instructions may call for one of them; if not, the first is taken.
    AnyFeature(&'static [&'static str]),
    /// A feature, before this minor version.
    FeatureBefore(&'static str, u8),
    /// A device extension, before this minor version.
    Extension(&'static str, u8),
    /// A bit of the subgroup operations, less `VK_SUBGROUP_FEATURE_` and `_BIT`.
    Subgroup(&'static str),
    /// Vulkan does not provide for it.
    NotInVulkan,
}

/// The capabilities that are newer than [`spirv::Capability`].
pub(super) const RECENT: [(u32, &str); 4] = [
    (4229, "Float4EXT"),
    (4232, "BitcastExtractEXT"),
    (5447, "CooperativeMatrixDecodeVectorNV"),
    (6032, "RayTracingOpacityMicromapExecutionModeKHR"),
];

/// Capabilities and SPIR-V extensions, between spaces, and what each of them needs.
#[rustfmt::skip]
const NEEDS: &[(&str, Need)] = &[
    ("Matrix Shader InputAttachment Sampled1D Image1D SampledBuffer ImageBuffer ImageQuery DerivativeControl", Nothing),
    ("StorageImageExtendedFormats Groups", Nothing),
    ("AtomicStorage AtomicStorageOps SPV_KHR_shader_atomic_counter_ops ImageRect SampledRect NamedBarrier", NotInVulkan),
    ("CooperativeMatrixLayoutsARM SPV_ARM_cooperative_matrix_layouts", NotInVulkan),

    // Stages and their interfaces.
    ("Geometry", Feature("geometryShader")),
    ("Tessellation", Feature("tessellationShader")),
    ("GeometryPointSize TessellationPointSize", Feature("shaderTessellationAndGeometryPointSize")),
    ("ClipDistance", Feature("shaderClipDistance")),
    ("CullDistance", Feature("shaderCullDistance")),
    ("SampleRateShading InterpolationFunction", Feature("sampleRateShading")),
    ("MultiViewport", Feature("multiViewport")),
    ("ShaderViewportIndex", Feature("shaderOutputViewportIndex")),
    ("ShaderLayer", Feature("shaderOutputLayer")),
    ("ShaderViewportIndexLayerEXT", Extension("VK_EXT_shader_viewport_index_layer", NEVER)),
    ("SPV_EXT_shader_viewport_index_layer", Extension("VK_EXT_shader_viewport_index_layer", 2)),
    ("DrawParameters", Feature("shaderDrawParameters")),
    ("SPV_KHR_shader_draw_parameters", Extension("VK_KHR_shader_draw_parameters", 1)),
    ("MultiView SPV_KHR_multiview", Feature("multiview")),
    ("DeviceGroup SPV_KHR_device_group", Extension("VK_KHR_device_group", 1)),
    ("TransformFeedback", Feature("transformFeedback")),
    ("GeometryStreams", Feature("geometryStreams")),
    ("MeshShadingEXT SPV_EXT_mesh_shader", Extension("VK_EXT_mesh_shader", NEVER)),
    ("ComputeDerivativeGroupQuadsKHR", Feature("computeDerivativeGroupQuads")),
    ("ComputeDerivativeGroupLinearKHR", Feature("computeDerivativeGroupLinear")),
    ("SPV_KHR_compute_shader_derivatives", Extension("VK_KHR_compute_shader_derivatives", NEVER)),

    // Fragments.
    ("DemoteToHelperInvocation SPV_EXT_demote_to_helper_invocation", Feature("shaderDemoteToHelperInvocation")),
    ("SPV_KHR_terminate_invocation", Feature("shaderTerminateInvocation")),
    ("StencilExportEXT SPV_EXT_shader_stencil_export", Extension("VK_EXT_shader_stencil_export", NEVER)),
    ("SampleMaskPostDepthCoverage SPV_KHR_post_depth_coverage", Extension("VK_EXT_post_depth_coverage", NEVER)),
    ("FragmentShaderPixelInterlockEXT", Feature("fragmentShaderPixelInterlock")),
    ("FragmentShaderSampleInterlockEXT", Feature("fragmentShaderSampleInterlock")),
    ("SPV_EXT_fragment_shader_interlock", Extension("VK_EXT_fragment_shader_interlock", NEVER)),
    ("FragmentBarycentricKHR SPV_KHR_fragment_shader_barycentric", Feature("fragmentShaderBarycentric")),
    ("FragmentDensityEXT SPV_EXT_fragment_invocation_density", Feature("fragmentDensityMap")),
    ("FragmentShadingRateKHR SPV_KHR_fragment_shading_rate", AnyFeature(&["pipelineFragmentShadingRate", "primitiveFragmentShadingRate"])),
    ("SPV_AMD_shader_early_and_late_fragment_tests", Feature("shaderEarlyAndLateFragmentTests")),
    ("SPV_AMD_shader_explicit_vertex_parameter", Extension("VK_AMD_shader_explicit_vertex_parameter", NEVER)),

    // Scalars and their storage.
    ("Float64", Feature("shaderFloat64")),
    ("Int64", Feature("shaderInt64")),
    ("Int16", Feature("shaderInt16")),
    ("Float16", Feature("shaderFloat16")),
    ("Int8", Feature("shaderInt8")),
    ("BFloat16TypeKHR SPV_KHR_bfloat16", Feature("shaderBFloat16Type")),
    ("BFloat16DotProductKHR", Feature("shaderBFloat16DotProduct")),
    ("Float8EXT SPV_EXT_float8", Feature("shaderFloat8")),
    ("Float4EXT BitcastExtractEXT", Feature("shaderFloat4")),
    ("SPV_EXT_ocp_microscaling_types", Extension("VK_EXT_shader_ocp_microscaling_types", NEVER)),
    ("StorageBuffer16BitAccess", Feature("storageBuffer16BitAccess")),
    ("UniformAndStorageBuffer16BitAccess", Feature("uniformAndStorageBuffer16BitAccess")),
    ("StoragePushConstant16", Feature("storagePushConstant16")),
    ("StorageInputOutput16", Feature("storageInputOutput16")),
    ("SPV_KHR_16bit_storage", Extension("VK_KHR_16bit_storage", 1)),
    ("StorageBuffer8BitAccess", Feature("storageBuffer8BitAccess")),
    ("UniformAndStorageBuffer8BitAccess", Feature("uniformAndStorageBuffer8BitAccess")),
    ("StoragePushConstant8", Feature("storagePushConstant8")),
    ("SPV_KHR_8bit_storage", Extension("VK_KHR_8bit_storage", 2)),
    ("DotProduct DotProductInputAll DotProductInput4x8Bit DotProductInput4x8BitPacked SPV_KHR_integer_dot_product", Feature("shaderIntegerDotProduct")),

    // Memory.
    ("SPV_KHR_storage_buffer_storage_class", Extension("VK_KHR_storage_buffer_storage_class", 1)),
    ("VulkanMemoryModel SPV_KHR_vulkan_memory_model", Feature("vulkanMemoryModel")),
    ("VulkanMemoryModelDeviceScope", Feature("vulkanMemoryModelDeviceScope")),
    ("PhysicalStorageBufferAddresses SPV_KHR_physical_storage_buffer", Feature("bufferDeviceAddress")),
    ("VariablePointers", Feature("variablePointers")),
    ("VariablePointersStorageBuffer SPV_KHR_variable_pointers", Feature("variablePointersStorageBuffer")),
    ("UntypedPointersKHR SPV_KHR_untyped_pointers", Feature("shaderUntypedPointers")),
    ("WorkgroupMemoryExplicitLayoutKHR SPV_KHR_workgroup_memory_explicit_layout", Feature("workgroupMemoryExplicitLayout")),
    ("WorkgroupMemoryExplicitLayout8BitAccessKHR", Feature("workgroupMemoryExplicitLayout8BitAccess")),
    ("WorkgroupMemoryExplicitLayout16BitAccessKHR", Feature("workgroupMemoryExplicitLayout16BitAccess")),

    // Atomics.
    ("Int64Atomics", AnyFeature(&["shaderBufferInt64Atomics", "shaderSharedInt64Atomics", "shaderImageInt64Atomics"])),
    ("Int64ImageEXT SPV_EXT_shader_image_int64", Feature("shaderImageInt64Atomics")),
    ("AtomicFloat16AddEXT", AnyFeature(&["shaderBufferFloat16AtomicAdd", "shaderSharedFloat16AtomicAdd"])),
    ("AtomicFloat32AddEXT", AnyFeature(&["shaderBufferFloat32AtomicAdd", "shaderSharedFloat32AtomicAdd", "shaderImageFloat32AtomicAdd"])),
    ("AtomicFloat64AddEXT", AnyFeature(&["shaderBufferFloat64AtomicAdd", "shaderSharedFloat64AtomicAdd"])),
    ("AtomicFloat16MinMaxEXT", AnyFeature(&["shaderBufferFloat16AtomicMinMax", "shaderSharedFloat16AtomicMinMax"])),
    ("AtomicFloat32MinMaxEXT", AnyFeature(&["shaderBufferFloat32AtomicMinMax", "shaderSharedFloat32AtomicMinMax", "shaderImageFloat32AtomicMinMax"])),
    ("AtomicFloat64MinMaxEXT", AnyFeature(&["shaderBufferFloat64AtomicMinMax", "shaderSharedFloat64AtomicMinMax"])),
    ("SPV_EXT_shader_atomic_float_add", Extension("VK_EXT_shader_atomic_float", NEVER)),
    ("SPV_EXT_shader_atomic_float16_add SPV_EXT_shader_atomic_float_min_max", Extension("VK_EXT_shader_atomic_float2", NEVER)),

    // Images.
    ("ImageGatherExtended", Feature("shaderImageGatherExtended")),
    ("StorageImageMultisample ImageMSArray", Feature("shaderStorageImageMultisample")),
    ("ImageCubeArray SampledCubeArray", Feature("imageCubeArray")),
    ("SparseResidency", Feature("shaderResourceResidency")),
    ("MinLod", Feature("shaderResourceMinLod")),
    ("StorageImageReadWithoutFormat", FeatureBefore("shaderStorageImageReadWithoutFormat", 3)),
    ("StorageImageWriteWithoutFormat", FeatureBefore("shaderStorageImageWriteWithoutFormat", 3)),
    ("ImageGatherBiasLodAMD SPV_AMD_texture_gather_bias_lod", Extension("VK_AMD_texture_gather_bias_lod", NEVER)),
    ("ImageReadWriteLodAMD SPV_AMD_shader_image_load_store_lod", Extension("VK_AMD_shader_image_load_store_lod", NEVER)),

    // Descriptors.
    ("UniformBufferArrayDynamicIndexing", Feature("shaderUniformBufferArrayDynamicIndexing")),
    ("SampledImageArrayDynamicIndexing", Feature("shaderSampledImageArrayDynamicIndexing")),
    ("StorageBufferArrayDynamicIndexing", Feature("shaderStorageBufferArrayDynamicIndexing")),
    ("StorageImageArrayDynamicIndexing", Feature("shaderStorageImageArrayDynamicIndexing")),
    ("InputAttachmentArrayDynamicIndexing", Feature("shaderInputAttachmentArrayDynamicIndexing")),
    ("UniformTexelBufferArrayDynamicIndexing", Feature("shaderUniformTexelBufferArrayDynamicIndexing")),
    ("StorageTexelBufferArrayDynamicIndexing", Feature("shaderStorageTexelBufferArrayDynamicIndexing")),
    ("UniformBufferArrayNonUniformIndexing", Feature("shaderUniformBufferArrayNonUniformIndexing")),
    ("SampledImageArrayNonUniformIndexing", Feature("shaderSampledImageArrayNonUniformIndexing")),
    ("StorageBufferArrayNonUniformIndexing", Feature("shaderStorageBufferArrayNonUniformIndexing")),
    ("StorageImageArrayNonUniformIndexing", Feature("shaderStorageImageArrayNonUniformIndexing")),
    ("InputAttachmentArrayNonUniformIndexing", Feature("shaderInputAttachmentArrayNonUniformIndexing")),
    ("UniformTexelBufferArrayNonUniformIndexing", Feature("shaderUniformTexelBufferArrayNonUniformIndexing")),
    ("StorageTexelBufferArrayNonUniformIndexing", Feature("shaderStorageTexelBufferArrayNonUniformIndexing")),
    ("RuntimeDescriptorArray", Feature("runtimeDescriptorArray")),
    ("ShaderNonUniform SPV_EXT_descriptor_indexing", Extension("VK_EXT_descriptor_indexing", 2)),
    ("DescriptorHeapEXT SPV_EXT_descriptor_heap", Feature("descriptorHeap")),

    // Subgroups.
    ("GroupNonUniform", Subgroup("BASIC")),
    ("GroupNonUniformVote", Subgroup("VOTE")),
    ("GroupNonUniformArithmetic", Subgroup("ARITHMETIC")),
    ("GroupNonUniformBallot", Subgroup("BALLOT")),
    ("GroupNonUniformShuffle", Subgroup("SHUFFLE")),
    ("GroupNonUniformShuffleRelative", Subgroup("SHUFFLE_RELATIVE")),
    ("GroupNonUniformClustered", Subgroup("CLUSTERED")),
    ("GroupNonUniformQuad", Subgroup("QUAD")),
    ("GroupNonUniformRotateKHR SPV_KHR_subgroup_rotate", Feature("shaderSubgroupRotate")),
    ("QuadControlKHR SPV_KHR_quad_control", Feature("shaderQuadControl")),
    ("SPV_KHR_maximal_reconvergence", Feature("shaderMaximalReconvergence")),
    ("SPV_KHR_subgroup_uniform_control_flow", Feature("shaderSubgroupUniformControlFlow")),
    ("SubgroupBallotKHR SPV_KHR_shader_ballot", Extension("VK_EXT_shader_subgroup_ballot", NEVER)),
    ("SubgroupVoteKHR SPV_KHR_subgroup_vote", Extension("VK_EXT_shader_subgroup_vote", NEVER)),
    ("SPV_AMD_shader_ballot", Extension("VK_AMD_shader_ballot", NEVER)),

    // Rays.
    ("RayTracingKHR SPV_KHR_ray_tracing", Feature("rayTracingPipeline")),
    ("RayQueryKHR SPV_KHR_ray_query", Feature("rayQuery")),
    ("RayTraversalPrimitiveCullingKHR", AnyFeature(&["rayTraversalPrimitiveCulling", "rayQuery"])),
    ("RayCullMaskKHR SPV_KHR_ray_cull_mask", Feature("rayTracingMaintenance1")),
    ("RayTracingPositionFetchKHR RayQueryPositionFetchKHR SPV_KHR_ray_tracing_position_fetch", Feature("rayTracingPositionFetch")),
    ("RayTracingMotionBlurNV SPV_NV_ray_tracing_motion_blur", Feature("rayTracingMotionBlur")),
    ("ShaderInvocationReorderEXT SPV_EXT_shader_invocation_reorder", Feature("rayTracingInvocationReorder")),
    ("RayTracingOpacityMicromapEXT SPV_EXT_opacity_micromap", Extension("VK_EXT_opacity_micromap", NEVER)),
    ("RayTracingOpacityMicromapExecutionModeKHR SPV_KHR_opacity_micromap", Feature("micromap")),

    // Cooperative matrices.
    ("CooperativeMatrixKHR SPV_KHR_cooperative_matrix", Feature("cooperativeMatrix")),
    ("BFloat16CooperativeMatrixKHR", Feature("shaderBFloat16CooperativeMatrix")),
    ("Float8CooperativeMatrixEXT", Feature("shaderFloat8CooperativeMatrix")),
    ("CooperativeMatrixReductionsNV", Feature("cooperativeMatrixReductions")),
    ("CooperativeMatrixConversionsNV", Feature("cooperativeMatrixConversions")),
    ("CooperativeMatrixPerElementOperationsNV", Feature("cooperativeMatrixPerElementOperations")),
    ("CooperativeMatrixBlockLoadsNV", Feature("cooperativeMatrixBlockLoads")),
    ("CooperativeMatrixTensorAddressingNV TensorAddressingNV SPV_NV_tensor_addressing", Feature("cooperativeMatrixTensorAddressing")),
    ("SPV_NV_cooperative_matrix2", Extension("VK_NV_cooperative_matrix2", NEVER)),
    ("CooperativeMatrixDecodeVectorNV SPV_NV_cooperative_matrix_decode_vector", Feature("cooperativeMatrixDecodeVector")),

    // The rest.
    ("ShaderClockKHR SPV_KHR_shader_clock", Extension("VK_KHR_shader_clock", NEVER)),
    ("ExpectAssumeKHR SPV_KHR_expect_assume", Feature("shaderExpectAssume")),
    ("ReplicatedCompositesEXT SPV_EXT_replicated_composites", Feature("shaderReplicatedComposites")),
    ("SPV_KHR_non_semantic_info", Extension("VK_KHR_shader_non_semantic_info", 3)),
    ("SPV_KHR_relaxed_extended_instruction", Feature("shaderRelaxedExtendedInstruction")),
    ("SPV_AMD_gcn_shader", Extension("VK_AMD_gcn_shader", NEVER)),
    ("SPV_AMD_shader_trinary_minmax", Extension("VK_AMD_shader_trinary_minmax", NEVER)),
];

/// A structure of features.
#[derive(Clone, Copy)]
pub(super) struct Structure {
    /// Its name, less `VkPhysicalDevice`.
    pub name: &'static str,
    /// The extension that brings it.
    pub extension: &'static str,
    /// The minor version that has it without the extension.
    pub core: u8,
    /// The members that a shader can need, between spaces.
    members: &'static str,
}

const fn row(name: &'static str, extension: &'static str, core: u8, members: &'static str) -> Structure {
    Structure { name, extension, core, members }
}

#[rustfmt::skip]
const STRUCTURES: &[Structure] = &[
    row("Features", "", 0, "geometryShader tessellationShader sampleRateShading multiViewport imageCubeArray \
        vertexPipelineStoresAndAtomics fragmentStoresAndAtomics shaderTessellationAndGeometryPointSize \
        shaderImageGatherExtended shaderStorageImageMultisample shaderStorageImageReadWithoutFormat \
        shaderStorageImageWriteWithoutFormat shaderUniformBufferArrayDynamicIndexing shaderSampledImageArrayDynamicIndexing \
        shaderStorageBufferArrayDynamicIndexing shaderStorageImageArrayDynamicIndexing shaderClipDistance shaderCullDistance \
        shaderFloat64 shaderInt64 shaderInt16 shaderResourceResidency shaderResourceMinLod"),

    row("16BitStorageFeatures", "VK_KHR_16bit_storage", 1,
        "storageBuffer16BitAccess uniformAndStorageBuffer16BitAccess storagePushConstant16 storageInputOutput16"),
    row("MultiviewFeatures", "VK_KHR_multiview", 1, "multiview"),
    row("ShaderDrawParametersFeatures", "VK_KHR_shader_draw_parameters", 1, "shaderDrawParameters"),
    row("VariablePointersFeatures", "VK_KHR_variable_pointers", 1, "variablePointers variablePointersStorageBuffer"),

    // Only SPIR-V 1.5 can need these, so they have no extension.
    row("Vulkan12Features", "", 2, "shaderOutputViewportIndex shaderOutputLayer subgroupBroadcastDynamicId"),
    row("8BitStorageFeatures", "VK_KHR_8bit_storage", 2, "storageBuffer8BitAccess uniformAndStorageBuffer8BitAccess storagePushConstant8"),
    row("BufferDeviceAddressFeatures", "VK_KHR_buffer_device_address", 2, "bufferDeviceAddress"),
    row("DescriptorIndexingFeatures", "VK_EXT_descriptor_indexing", 2, "runtimeDescriptorArray \
        shaderInputAttachmentArrayDynamicIndexing shaderUniformTexelBufferArrayDynamicIndexing \
        shaderStorageTexelBufferArrayDynamicIndexing shaderUniformBufferArrayNonUniformIndexing \
        shaderSampledImageArrayNonUniformIndexing shaderStorageBufferArrayNonUniformIndexing \
        shaderStorageImageArrayNonUniformIndexing shaderInputAttachmentArrayNonUniformIndexing \
        shaderUniformTexelBufferArrayNonUniformIndexing shaderStorageTexelBufferArrayNonUniformIndexing"),
    row("ScalarBlockLayoutFeatures", "VK_EXT_scalar_block_layout", 2, "scalarBlockLayout"),
    row("ShaderAtomicInt64Features", "VK_KHR_shader_atomic_int64", 2, "shaderBufferInt64Atomics shaderSharedInt64Atomics"),
    row("ShaderFloat16Int8Features", "VK_KHR_shader_float16_int8", 2, "shaderFloat16 shaderInt8"),
    row("ShaderSubgroupExtendedTypesFeatures", "VK_KHR_shader_subgroup_extended_types", 2, "shaderSubgroupExtendedTypes"),
    row("UniformBufferStandardLayoutFeatures", "VK_KHR_uniform_buffer_standard_layout", 2, "uniformBufferStandardLayout"),
    row("VulkanMemoryModelFeatures", "VK_KHR_vulkan_memory_model", 2, "vulkanMemoryModel vulkanMemoryModelDeviceScope"),

    row("Maintenance4Features", "VK_KHR_maintenance4", 3, "maintenance4"),
    row("ShaderDemoteToHelperInvocationFeatures", "VK_EXT_shader_demote_to_helper_invocation", 3, "shaderDemoteToHelperInvocation"),
    row("ShaderIntegerDotProductFeatures", "VK_KHR_shader_integer_dot_product", 3, "shaderIntegerDotProduct"),
    row("ShaderTerminateInvocationFeatures", "VK_KHR_shader_terminate_invocation", 3, "shaderTerminateInvocation"),
    row("ZeroInitializeWorkgroupMemoryFeatures", "VK_KHR_zero_initialize_workgroup_memory", 3, "shaderZeroInitializeWorkgroupMemory"),

    row("DynamicRenderingLocalReadFeatures", "VK_KHR_dynamic_rendering_local_read", 4, "dynamicRenderingLocalRead"),
    row("ShaderExpectAssumeFeatures", "VK_KHR_shader_expect_assume", 4, "shaderExpectAssume"),
    row("ShaderSubgroupRotateFeatures", "VK_KHR_shader_subgroup_rotate", 4, "shaderSubgroupRotate shaderSubgroupRotateClustered"),

    row("ComputeShaderDerivativesFeaturesKHR", "VK_KHR_compute_shader_derivatives", NEVER, "computeDerivativeGroupQuads computeDerivativeGroupLinear"),
    row("CooperativeMatrixFeaturesKHR", "VK_KHR_cooperative_matrix", NEVER, "cooperativeMatrix"),
    row("CooperativeMatrix2FeaturesNV", "VK_NV_cooperative_matrix2", NEVER, "cooperativeMatrixWorkgroupScope \
        cooperativeMatrixReductions cooperativeMatrixConversions cooperativeMatrixPerElementOperations \
        cooperativeMatrixTensorAddressing cooperativeMatrixBlockLoads"),
    row("CooperativeMatrixDecodeVectorFeaturesNV", "VK_NV_cooperative_matrix_decode_vector", NEVER, "cooperativeMatrixDecodeVector"),
    row("DescriptorHeapFeaturesEXT", "VK_EXT_descriptor_heap", NEVER, "descriptorHeap"),
    row("FragmentDensityMapFeaturesEXT", "VK_EXT_fragment_density_map", NEVER, "fragmentDensityMap"),
    row("FragmentShaderBarycentricFeaturesKHR", "VK_KHR_fragment_shader_barycentric", NEVER, "fragmentShaderBarycentric"),
    row("FragmentShaderInterlockFeaturesEXT", "VK_EXT_fragment_shader_interlock", NEVER, "fragmentShaderPixelInterlock fragmentShaderSampleInterlock"),
    row("FragmentShadingRateFeaturesKHR", "VK_KHR_fragment_shading_rate", NEVER, "pipelineFragmentShadingRate primitiveFragmentShadingRate"),
    row("Maintenance8FeaturesKHR", "VK_KHR_maintenance8", NEVER, "maintenance8"),
    row("Maintenance9FeaturesKHR", "VK_KHR_maintenance9", NEVER, "maintenance9"),
    row("MeshShaderFeaturesEXT", "VK_EXT_mesh_shader", NEVER, "taskShader meshShader primitiveFragmentShadingRateMeshShader"),
    row("OpacityMicromapFeaturesKHR", "VK_KHR_opacity_micromap", NEVER, "micromap"),
    row("RayQueryFeaturesKHR", "VK_KHR_ray_query", NEVER, "rayQuery"),
    row("RayTracingInvocationReorderFeaturesEXT", "VK_EXT_ray_tracing_invocation_reorder", NEVER, "rayTracingInvocationReorder"),
    row("RayTracingMaintenance1FeaturesKHR", "VK_KHR_ray_tracing_maintenance1", NEVER, "rayTracingMaintenance1"),
    row("RayTracingMotionBlurFeaturesNV", "VK_NV_ray_tracing_motion_blur", NEVER, "rayTracingMotionBlur"),
    row("RayTracingPipelineFeaturesKHR", "VK_KHR_ray_tracing_pipeline", NEVER, "rayTracingPipeline rayTraversalPrimitiveCulling"),
    row("RayTracingPositionFetchFeaturesKHR", "VK_KHR_ray_tracing_position_fetch", NEVER, "rayTracingPositionFetch"),
    row("ShaderAtomicFloatFeaturesEXT", "VK_EXT_shader_atomic_float", NEVER, "shaderBufferFloat32Atomics \
        shaderBufferFloat32AtomicAdd shaderBufferFloat64Atomics shaderBufferFloat64AtomicAdd shaderSharedFloat32Atomics \
        shaderSharedFloat32AtomicAdd shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd shaderImageFloat32Atomics \
        shaderImageFloat32AtomicAdd"),
    row("ShaderAtomicFloat2FeaturesEXT", "VK_EXT_shader_atomic_float2", NEVER, "shaderBufferFloat16Atomics \
        shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax shaderBufferFloat32AtomicMinMax \
        shaderBufferFloat64AtomicMinMax shaderSharedFloat16Atomics shaderSharedFloat16AtomicAdd \
        shaderSharedFloat16AtomicMinMax shaderSharedFloat32AtomicMinMax shaderSharedFloat64AtomicMinMax \
        shaderImageFloat32AtomicMinMax"),
    row("ShaderBfloat16FeaturesKHR", "VK_KHR_shader_bfloat16", NEVER, "shaderBFloat16Type shaderBFloat16DotProduct shaderBFloat16CooperativeMatrix"),
    row("ShaderClockFeaturesKHR", "VK_KHR_shader_clock", NEVER, "shaderSubgroupClock shaderDeviceClock"),
    row("ShaderEarlyAndLateFragmentTestsFeaturesAMD", "VK_AMD_shader_early_and_late_fragment_tests", NEVER, "shaderEarlyAndLateFragmentTests"),
    row("ShaderFloat8FeaturesEXT", "VK_EXT_shader_float8", NEVER, "shaderFloat8 shaderFloat8CooperativeMatrix"),
    row("ShaderImageAtomicInt64FeaturesEXT", "VK_EXT_shader_image_atomic_int64", NEVER, "shaderImageInt64Atomics"),
    row("ShaderMaximalReconvergenceFeaturesKHR", "VK_KHR_shader_maximal_reconvergence", NEVER, "shaderMaximalReconvergence"),
    row("ShaderOCPMicroscalingTypesFeaturesEXT", "VK_EXT_shader_ocp_microscaling_types", NEVER, "shaderFloat4"),
    row("ShaderQuadControlFeaturesKHR", "VK_KHR_shader_quad_control", NEVER, "shaderQuadControl"),
    row("ShaderRelaxedExtendedInstructionFeaturesKHR", "VK_KHR_shader_relaxed_extended_instruction", NEVER, "shaderRelaxedExtendedInstruction"),
    row("ShaderReplicatedCompositesFeaturesEXT", "VK_EXT_shader_replicated_composites", NEVER, "shaderReplicatedComposites"),
    row("ShaderSubgroupUniformControlFlowFeaturesKHR", "VK_KHR_shader_subgroup_uniform_control_flow", NEVER, "shaderSubgroupUniformControlFlow"),
    row("ShaderUniformBufferUnsizedArrayFeaturesEXT", "VK_EXT_shader_uniform_buffer_unsized_array", NEVER, "shaderUniformBufferUnsizedArray"),
    row("ShaderUntypedPointersFeaturesKHR", "VK_KHR_shader_untyped_pointers", NEVER, "shaderUntypedPointers"),
    row("TransformFeedbackFeaturesEXT", "VK_EXT_transform_feedback", NEVER, "transformFeedback geometryStreams"),
    row("WorkgroupMemoryExplicitLayoutFeaturesKHR", "VK_KHR_workgroup_memory_explicit_layout", NEVER, "workgroupMemoryExplicitLayout \
        workgroupMemoryExplicitLayoutScalarBlockLayout workgroupMemoryExplicitLayout8BitAccess \
        workgroupMemoryExplicitLayout16BitAccess"),
];

fn lists(words: &str, word: &str) -> bool {
    words.split(' ').any(|each| each == word)
}

/// What the capability or SPIR-V extension of this name needs.
pub(super) fn need(name: &str) -> Option<Need> {
    NEEDS.iter().find(|(names, _)| lists(names, name)).map(|&(_, need)| need)
}

/// The structure that has a feature.
pub(super) fn structure(member: &str) -> Option<Structure> {
    STRUCTURES.iter().copied().find(|structure| lists(structure.members, member))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::device::capability_name;

    /// All capabilities have numbers below this.
    const CAPABILITY_BOUND: u32 = 8192;

    fn capabilities() -> BTreeSet<String> {
        (0..CAPABILITY_BOUND).map(capability_name).filter(|name| name.parse::<u32>().is_err()).collect()
    }

    fn text_below(path: &Path) -> String {
        if path.is_file() {
            return fs::read_to_string(path).unwrap();
        }
        fs::read_dir(path).unwrap().map(|entry| text_below(&entry.unwrap().path())).collect()
    }

    #[test]
    fn all_that_the_writer_names_has_a_row() {
        let text = text_below(Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src/spirv")));
        let code: String = text.lines().filter_map(|line| line.split("//").next()).collect::<Vec<_>>().join("\n");
        let capabilities = capabilities();
        let words = code.split(|c: char| !c.is_alphanumeric() && c != '_');
        let named = words.filter(|word| word.starts_with("SPV_") || capabilities.contains(*word)).map(String::from);
        let numbers = code.split("Recent(").skip(1).filter_map(|rest| rest.split(',').next()?.parse().ok());
        let written: BTreeSet<String> = named.chain(numbers.map(capability_name)).collect();
        assert!(["Shader", "Float4EXT", "SPV_KHR_ray_query"].iter().all(|&name| written.contains(name)));
        let missing: Vec<_> = written.iter().filter(|name| need(name).is_none()).collect();
        assert!(missing.is_empty(), "these need a row in device/table.rs: {missing:?}");
    }

    #[test]
    fn rows_name_real_capabilities_and_features_once() {
        let (capabilities, mut seen) = (capabilities(), BTreeSet::new());
        for (names, need) in NEEDS {
            for name in names.split(' ') {
                assert!((name.starts_with("SPV_") || capabilities.contains(name)) && seen.insert(name), "{name}");
            }
            let features = match need {
                Feature(member) | FeatureBefore(member, _) => std::slice::from_ref(member),
                AnyFeature(members) => members,
                Nothing | Extension(..) | Subgroup(_) | NotInVulkan => &[],
            };
            features.iter().for_each(|member| assert!(structure(member).is_some(), "{member}"));
        }
        STRUCTURES.iter().flat_map(|it| it.members.split(' ')).for_each(|name| assert!(seen.insert(name), "{name}"));
    }
}
