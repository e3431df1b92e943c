//! What single instructions need beyond their capabilities: Vulkan's rules of run-time SPIR-V validation.

use spirv::{BuiltIn, Decoration, Dim, ExecutionMode, ExecutionModel, ImageOperands, Op, Scope, StorageClass};

use super::Needs;
use super::binary::{Binary, Instruction};

/// The `Sampled` operand of a storage image or a subpass input.
const WITHOUT_SAMPLER: u32 = 2;

struct Survey<'a> {
    binary: &'a Binary<'a>,
    needs: &'a mut Needs,
    model: ExecutionModel,
}

pub(super) fn require(binary: &Binary<'_>, needs: &mut Needs) {
    let model = binary.all(Op::EntryPoint).find_map(|entry| ExecutionModel::from_u32(entry.at(0)));
    let mut survey = Survey { binary, needs, model: model.expect("a module has an entry point") };
    binary.instructions().for_each(|instruction| survey.instruction(instruction));
}

impl<'a> Survey<'a> {
    fn instruction(&mut self, it: Instruction<'a>) {
        use Op::*;
        let binary = self.binary;
        let is_between = |first: Op, last: Op| (first as u32..=last as u32).contains(&(it.op as u32));
        let has_scope = |operand, scope: Scope| binary.number(it.at(operand)) == Some(scope as u32);
        match it.op {
            EntryPoint if self.model == ExecutionModel::TaskEXT => self.needs.feature("taskShader"),
            EntryPoint if self.model == ExecutionModel::MeshEXT => self.needs.feature("meshShader"),
            Op::ExecutionMode | ExecutionModeId => self.mode(it.at(1)),
            Decorate => self.decoration(it.at(1), it.at(2)),
            MemberDecorate => self.decoration(it.at(2), it.at(3)),
            Variable => self.variable(it),
            TypeCooperativeMatrixKHR => {
                self.supported_stage("CooperativeMatrixPropertiesKHR", "cooperativeMatrixSupportedStages");
                if has_scope(2, Scope::Workgroup) {
                    self.needs.feature("cooperativeMatrixWorkgroupScope");
                }
            }
            ReadClockKHR if has_scope(2, Scope::Subgroup) => self.needs.feature("shaderSubgroupClock"),
            ReadClockKHR => self.needs.feature("shaderDeviceClock"),
            BitCount | BitReverse | BitFieldInsert | BitFieldSExtract | BitFieldUExtract
                if binary.scalar(binary.type_of(it.at(2))).at(1) != 32 =>
            {
                self.needs.feature("maintenance9");
            }
            ImageSampleImplicitLod
            | ImageSampleExplicitLod
            | ImageSampleProjImplicitLod
            | ImageSampleProjExplicitLod
            | ImageFetch
            | ImageSparseSampleImplicitLod
            | ImageSparseSampleExplicitLod
            | ImageSparseFetch => {
                self.lookup(it.at(4));
            }
            ImageSampleDrefImplicitLod
            | ImageSampleDrefExplicitLod
            | ImageSampleProjDrefImplicitLod
            | ImageSampleProjDrefExplicitLod
            | ImageSparseSampleDrefImplicitLod
            | ImageSparseSampleDrefExplicitLod => {
                self.lookup(it.at(5));
            }
            // What lies over a descriptor heap has no variable of its own to say that it is writable.
            ImageWrite => self.stores(),
            Store => self.store_through(it.at(0)),
            AtomicStore => self.atomic(it.op, it.at(0), binary.type_of(it.at(3))),
            AtomicFAddEXT | AtomicFMinEXT | AtomicFMaxEXT => self.atomic(it.op, it.at(2), binary.ty(it.at(0))),
            _ if is_between(AtomicLoad, AtomicXor) => self.atomic(it.op, it.at(2), binary.ty(it.at(0))),
            GroupNonUniformRotateKHR | GroupNonUniformQuadAllKHR | GroupNonUniformQuadAnyKHR => self.subgroup(it),
            _ if is_between(GroupNonUniformElect, GroupNonUniformQuadSwap) => self.subgroup(it),
            _ => {}
        }
    }

    fn mode(&mut self, mode: u32) {
        if mode == ExecutionMode::LocalSizeId as u32 {
            self.needs.feature("maintenance4");
        } else if mode == ExecutionMode::SubgroupUniformControlFlowKHR as u32 {
            self.supported_stage("SubgroupProperties", "supportedStages");
        } else if [ExecutionMode::DerivativeGroupQuadsKHR as u32, ExecutionMode::DerivativeGroupLinearKHR as u32]
            .contains(&mode)
            && self.model != ExecutionModel::GLCompute
        {
            self.needs.property("ComputeShaderDerivativesPropertiesKHR", "meshAndTaskShaderDerivatives", "VK_TRUE");
        }
    }

    fn decoration(&mut self, decoration: u32, operand: u32) {
        if (decoration, operand) == (Decoration::BuiltIn as u32, BuiltIn::PrimitiveShadingRateKHR as u32) {
            self.needs.feature("primitiveFragmentShadingRate");
            if self.model == ExecutionModel::MeshEXT {
                self.needs.feature("primitiveFragmentShadingRateMeshShader");
            }
        }
    }

    fn variable(&mut self, it: Instruction<'a>) {
        let (binary, id, pointer) = (self.binary, it.at(1), self.binary.ty(it.at(0)));
        let (class, ty) = (pointer.class(), binary.pointee(pointer));
        let members = ty.operands.get(1..).filter(|_| ty.op == Op::TypeStruct).unwrap_or_default();
        let is_writable = |member| binary.decoration(ty.at(0), Some(member as u32), Decoration::NonWritable).is_none();
        let is_buffer = class == Some(StorageClass::StorageBuffer) || binary.has(ty.at(0), Decoration::BufferBlock);
        let is_subpass = ty.op == Op::TypeImage && ty.at(2) == Dim::DimSubpassData as u32;
        let is_storage_image = ty.op == Op::TypeImage && ty.at(6) == WITHOUT_SAMPLER && !is_subpass;
        let is_bound = binary.has(id, Decoration::Binding);
        if is_bound
            && !binary.has(id, Decoration::NonWritable)
            && (is_storage_image || is_buffer && (0..members.len()).any(is_writable))
        {
            self.stores();
        }
        if is_bound && is_subpass && !binary.has(id, Decoration::InputAttachmentIndex) {
            self.needs.feature("dynamicRenderingLocalRead");
        }
        let is_unsized = members.last().is_some_and(|&last| binary.ty(last).op == Op::TypeRuntimeArray);
        if class == Some(StorageClass::Uniform) && !is_buffer && is_unsized {
            self.needs.feature("shaderUniformBufferUnsizedArray");
        }
        let initializer = it.operands.get(3);
        if class == Some(StorageClass::Workgroup) && initializer.is_some() {
            self.needs.feature("shaderZeroInitializeWorkgroupMemory");
        }
    }

    /// A lookup that is no gather, by its mask of image operands.
    fn lookup(&mut self, mask: u32) {
        if mask & ImageOperands::OFFSET.bits() != 0 {
            self.needs.feature("maintenance8");
        }
    }

    fn store_through(&mut self, pointer: u32) {
        if matches!(self.binary.type_of(pointer).class(), Some(StorageClass::StorageBuffer | StorageClass::Image)) {
            self.stores();
        }
    }

    /// The stage may write to a storage buffer or image.
    fn stores(&mut self) {
        use ExecutionModel::*;
        if self.model == Fragment {
            self.needs.feature("fragmentStoresAndAtomics");
        } else if matches!(self.model, Vertex | TessellationControl | TessellationEvaluation | Geometry) {
            self.needs.feature("vertexPipelineStoresAndAtomics");
        }
    }

    fn atomic(&mut self, op: Op, pointer: u32, ty: Instruction<'_>) {
        if op != Op::AtomicLoad {
            self.store_through(pointer);
        }
        let memory = match self.binary.type_of(pointer).class() {
            Some(StorageClass::Image) => "Image",
            Some(StorageClass::Workgroup | StorageClass::TaskPayloadWorkgroupEXT) => "Shared",
            _ => "Buffer",
        };
        let operations = match op {
            Op::AtomicFAddEXT => "AtomicAdd",
            Op::AtomicFMinEXT | Op::AtomicFMaxEXT => "AtomicMinMax",
            _ => "Atomics",
        };
        match (ty.op, ty.at(1)) {
            (Op::TypeInt, 64) => self.needs.feature(&format!("shader{memory}Int64Atomics")),
            (Op::TypeFloat, width) => self.needs.feature(&format!("shader{memory}Float{width}{operations}")),
            _ => {}
        }
    }

    fn subgroup(&mut self, it: Instruction<'a>) {
        let binary = self.binary;
        self.supported_stage("SubgroupProperties", "supportedStages");
        let ty = if it.op == Op::GroupNonUniformAllEqual { binary.type_of(it.at(3)) } else { binary.ty(it.at(0)) };
        let scalar = binary.scalar(ty);
        if matches!((scalar.op, scalar.at(1)), (Op::TypeInt, 8 | 16 | 64) | (Op::TypeFloat, 16)) {
            self.needs.feature("shaderSubgroupExtendedTypes");
        }
        let is_constant =
            |id| matches!(binary.value(id).op, Op::Constant | Op::ConstantNull | Op::SpecConstant | Op::SpecConstantOp);
        if matches!(it.op, Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast) && !is_constant(it.at(4)) {
            self.needs.feature("subgroupBroadcastDynamicId");
        }
        let cluster_size = it.operands.get(5);
        if it.op == Op::GroupNonUniformRotateKHR && cluster_size.is_some() {
            self.needs.feature("shaderSubgroupRotateClustered");
        }
        if matches!(it.op, Op::GroupNonUniformQuadBroadcast | Op::GroupNonUniformQuadSwap)
            && !matches!(self.model, ExecutionModel::Fragment | ExecutionModel::GLCompute)
        {
            self.needs.property("SubgroupProperties", "quadOperationsInAllStages", "VK_TRUE");
        }
    }

    /// A mask of stages must have this one.
    fn supported_stage(&mut self, structure: &str, member: &str) {
        use ExecutionModel::*;
        let bit = match self.model {
            Vertex => "VERTEX_BIT",
            TessellationControl => "TESSELLATION_CONTROL_BIT",
            TessellationEvaluation => "TESSELLATION_EVALUATION_BIT",
            Geometry => "GEOMETRY_BIT",
            Fragment => "FRAGMENT_BIT",
            GLCompute | Kernel => "COMPUTE_BIT",
            TaskEXT | TaskNV => "TASK_BIT_EXT",
            MeshEXT | MeshNV => "MESH_BIT_EXT",
            RayGenerationKHR => "RAYGEN_BIT_KHR",
            IntersectionKHR => "INTERSECTION_BIT_KHR",
            AnyHitKHR => "ANY_HIT_BIT_KHR",
            ClosestHitKHR => "CLOSEST_HIT_BIT_KHR",
            MissKHR => "MISS_BIT_KHR",
            CallableKHR => "CALLABLE_BIT_KHR",
        };
        self.needs.property(structure, member, &format!("VK_SHADER_STAGE_{bit}"));
    }
}
