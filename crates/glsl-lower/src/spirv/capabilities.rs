//! The capabilities and extensions that the live instructions need.

use std::borrow::Cow;

use glsl_ir::spirv::Spirv;
use smallvec::SmallVec;
use spirv::{AddressingModel, Capability, MemoryModel, Op};

use super::Writer;
use super::code::{Id, Section};
use super::operand::{self, Operand};

/// The version of an extension that never became part of SPIR-V.
pub(super) const NEVER: u8 = u8::MAX;

/// What a module that has an instruction, a type or a mode must declare.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// A capability, with the extension that brings it.
    Capable(Capability),
    /// A capability that is newer than [`Capability`], and its extension.
    Recent(u32, &'static str),
    /// An extension without a capability, before this minor version.
    Extension(&'static str, u8),
}

pub(super) const FLOAT4: Need = Need::Recent(4229, "SPV_EXT_ocp_microscaling_types");
pub(super) const BITCAST_EXTRACT: Need = Need::Recent(4232, "SPV_EXT_ocp_microscaling_types");
pub(super) const DECODE_VECTOR: Need = Need::Recent(5447, "SPV_NV_cooperative_matrix_decode_vector");
pub(super) const MICROMAP_MODE: Need = Need::Recent(6032, "SPV_KHR_opacity_micromap");
pub(super) const EXPLICIT_VERTICES: &str = "SPV_AMD_shader_explicit_vertex_parameter";

/// The extension that brings a capability, and the minor version from which it is not needed.
fn extension(capability: Capability) -> Option<(&'static str, u8)> {
    use Capability::*;
    Some(match capability {
        DrawParameters => ("SPV_KHR_shader_draw_parameters", 3),
        MultiView => ("SPV_KHR_multiview", 3),
        StorageBuffer16BitAccess
        | UniformAndStorageBuffer16BitAccess
        | StoragePushConstant16
        | StorageInputOutput16 => ("SPV_KHR_16bit_storage", 3),
        StorageBuffer8BitAccess | UniformAndStorageBuffer8BitAccess | StoragePushConstant8 => {
            ("SPV_KHR_8bit_storage", 5)
        }
        PhysicalStorageBufferAddresses => ("SPV_KHR_physical_storage_buffer", 5),
        _ if (ShaderNonUniform..=StorageTexelBufferArrayNonUniformIndexing).contains(&capability) => {
            ("SPV_EXT_descriptor_indexing", 5)
        }
        DemoteToHelperInvocation => ("SPV_EXT_demote_to_helper_invocation", 6),
        DotProduct => ("SPV_KHR_integer_dot_product", 6),
        ShaderViewportIndexLayerEXT => ("SPV_EXT_shader_viewport_index_layer", NEVER),
        ShaderClockKHR => ("SPV_KHR_shader_clock", NEVER),
        FragmentShadingRateKHR => ("SPV_KHR_fragment_shading_rate", NEVER),
        StencilExportEXT => ("SPV_EXT_shader_stencil_export", NEVER),
        SubgroupBallotKHR => ("SPV_KHR_shader_ballot", NEVER),
        SubgroupVoteKHR => ("SPV_KHR_subgroup_vote", NEVER),
        AtomicStorageOps => ("SPV_KHR_shader_atomic_counter_ops", NEVER),
        AtomicFloat32AddEXT | AtomicFloat64AddEXT => ("SPV_EXT_shader_atomic_float_add", NEVER),
        AtomicFloat16AddEXT => ("SPV_EXT_shader_atomic_float16_add", NEVER),
        AtomicFloat16MinMaxEXT | AtomicFloat32MinMaxEXT | AtomicFloat64MinMaxEXT => {
            ("SPV_EXT_shader_atomic_float_min_max", NEVER)
        }
        VulkanMemoryModel | VulkanMemoryModelDeviceScope => ("SPV_KHR_vulkan_memory_model", 5),
        DeviceGroup => ("SPV_KHR_device_group", 3),
        MeshShadingEXT => ("SPV_EXT_mesh_shader", NEVER),
        RayTracingKHR => ("SPV_KHR_ray_tracing", NEVER),
        RayQueryKHR => ("SPV_KHR_ray_query", NEVER),
        RayCullMaskKHR => ("SPV_KHR_ray_cull_mask", NEVER),
        RayTracingPositionFetchKHR | RayQueryPositionFetchKHR => ("SPV_KHR_ray_tracing_position_fetch", NEVER),
        RayTracingMotionBlurNV => ("SPV_NV_ray_tracing_motion_blur", NEVER),
        RayTracingOpacityMicromapEXT => ("SPV_EXT_opacity_micromap", NEVER),
        ShaderInvocationReorderEXT => ("SPV_EXT_shader_invocation_reorder", NEVER),
        CooperativeMatrixKHR => ("SPV_KHR_cooperative_matrix", NEVER),
        CooperativeMatrixLayoutsARM => ("SPV_ARM_cooperative_matrix_layouts", NEVER),
        CooperativeMatrixReductionsNV
        | CooperativeMatrixConversionsNV
        | CooperativeMatrixPerElementOperationsNV
        | CooperativeMatrixTensorAddressingNV
        | CooperativeMatrixBlockLoadsNV => ("SPV_NV_cooperative_matrix2", NEVER),
        TensorAddressingNV => ("SPV_NV_tensor_addressing", NEVER),
        BFloat16TypeKHR | BFloat16DotProductKHR | BFloat16CooperativeMatrixKHR => ("SPV_KHR_bfloat16", NEVER),
        Float8EXT | Float8CooperativeMatrixEXT => ("SPV_EXT_float8", NEVER),
        WorkgroupMemoryExplicitLayoutKHR => ("SPV_KHR_workgroup_memory_explicit_layout", NEVER),
        UntypedPointersKHR => ("SPV_KHR_untyped_pointers", NEVER),
        DescriptorHeapEXT => ("SPV_EXT_descriptor_heap", NEVER),
        SampleMaskPostDepthCoverage => ("SPV_KHR_post_depth_coverage", NEVER),
        FragmentShaderPixelInterlockEXT | FragmentShaderSampleInterlockEXT => {
            ("SPV_EXT_fragment_shader_interlock", NEVER)
        }
        FragmentBarycentricKHR => ("SPV_KHR_fragment_shader_barycentric", NEVER),
        FragmentDensityEXT => ("SPV_EXT_fragment_invocation_density", NEVER),
        ComputeDerivativeGroupQuadsKHR | ComputeDerivativeGroupLinearKHR => {
            ("SPV_KHR_compute_shader_derivatives", NEVER)
        }
        QuadControlKHR => ("SPV_KHR_quad_control", NEVER),
        GroupNonUniformRotateKHR => ("SPV_KHR_subgroup_rotate", NEVER),
        ExpectAssumeKHR => ("SPV_KHR_expect_assume", NEVER),
        Int64ImageEXT => ("SPV_EXT_shader_image_int64", NEVER),
        Groups => ("SPV_AMD_shader_ballot", NEVER),
        ImageGatherBiasLodAMD => ("SPV_AMD_texture_gather_bias_lod", NEVER),
        ImageReadWriteLodAMD => ("SPV_AMD_shader_image_load_store_lod", NEVER),
        _ => return None,
    })
}

#[derive(Default)]
pub(super) struct Requirements {
    /// Each counts if its instruction is live.
    capabilities: Vec<(Id, Capability)>,
    /// Likewise, those that [`Capability`] lacks.
    numbers: Vec<(Id, u32)>,
    /// Likewise, the extensions that no capability brings.
    named: Vec<(Id, Cow<'static, str>)>,
    extensions: Vec<Cow<'static, str>>,
}

impl Requirements {
    /// Empties it, and keeps its memory.
    pub fn clear(&mut self) {
        self.capabilities.clear();
        self.numbers.clear();
        self.named.clear();
        self.extensions.clear();
    }
}

impl Writer<'_> {
    /// Declares `capability` if `id` is written.
    pub(super) fn require(&mut self, id: Id, capability: Capability) {
        self.requirements.capabilities.push((id, capability));
    }

    /// Declares an extension, unless SPIR-V 1.`core_version` or later is written.
    pub(super) fn require_extension(&mut self, name: &'static str, core_version: u8) {
        if !self.is_at_least(core_version) {
            self.add_extension(name.into());
        }
    }

    fn add_extension(&mut self, name: Cow<'static, str>) {
        if !self.requirements.extensions.contains(&name) {
            self.requirements.extensions.push(name);
        }
    }

    /// Declares what is needed if `id` is written.
    pub(super) fn need(&mut self, id: Id, need: Need) {
        match need {
            Need::Capable(capability) => self.require(id, capability),
            Need::Recent(number, extension) => {
                self.requirements.numbers.push((id, number));
                self.requirements.named.push((id, extension.into()));
            }
            Need::Extension(_, core_version) if self.is_at_least(core_version) => {}
            Need::Extension(name, _) => self.requirements.named.push((id, name.into())),
        }
    }

    /// Declares what the shader lists for `spirv`, if `id` is written.
    pub(super) fn require_listed(&mut self, id: Id, spirv: &Spirv) {
        for &number in &spirv.capabilities {
            match Capability::from_u32(number) {
                Some(capability) => self.require(id, capability),
                None => self.requirements.numbers.push((id, number)),
            }
        }
        self.requirements.named.extend(spirv.extensions.iter().map(|name| (id, name.clone().into())));
    }

    /// Runs once it is known what is live.
    pub(super) fn declare_capabilities(&mut self) {
        self.require_narrow_scalars();
        let needed = self.requirements.capabilities.iter().filter(|&&(id, _)| self.code.is_live(id));
        let mut capabilities = SmallVec::<[Capability; 16]>::new();
        for &(_, capability) in needed {
            if let Err(at) = capabilities.binary_search(&capability) {
                capabilities.insert(at, capability);
            }
        }
        for &capability in &capabilities {
            self.code.state(Section::Capabilities, Op::Capability, operands![capability]);
            if let Some((name, core_version)) = extension(capability) {
                self.require_extension(name, core_version);
            }
        }
        let numbers = &mut self.requirements.numbers;
        numbers.retain(|&(id, _)| self.code.is_live(id));
        numbers.sort_unstable_by_key(|&(_, number)| number);
        numbers.dedup_by_key(|&mut (_, number)| number);
        for &mut (_, number) in numbers {
            self.code.state(Section::Capabilities, Op::Capability, &[Operand::raw(number)]);
        }
        for (id, name) in std::mem::take(&mut self.requirements.named) {
            if self.code.is_live(id) {
                self.add_extension(name);
            }
        }
        for name in &self.requirements.extensions {
            self.code.state(Section::Extensions, Op::Extension, &operand::text(name));
        }
        let has_addresses = capabilities.contains(&Capability::PhysicalStorageBufferAddresses);
        let addressing =
            if has_addresses { AddressingModel::PhysicalStorageBuffer64 } else { AddressingModel::Logical };
        let model = if self.has_memory_model { MemoryModel::Vulkan } else { MemoryModel::GLSL450 };
        self.code.state(Section::MemoryModel, Op::MemoryModel, operands![addressing, model]);
    }
}
