//! The capabilities and extensions that the live instructions need.

use glsl_ir::Scalar;
use smallvec::SmallVec;
use spirv::{AddressingModel, Capability, MemoryModel, Op, StorageClass};

use super::Writer;
use super::code::{Id, Section};
use super::operand::{self, Operands};

/// The version of an extension that never became part of SPIR-V.
const NEVER: u8 = u8::MAX;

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
        _ => return None,
    })
}

#[derive(Default)]
pub(super) struct Requirements {
    /// Each counts if its instruction is live.
    capabilities: SmallVec<[(Id, Capability); 4]>,
    extensions: Vec<&'static str>,
}

bitflags::bitflags! {
    /// The scalars that a device may be able to store but not to compute with.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    struct Narrow: u8 {
        const INT8 = 1 << 0;
        const INT16 = 1 << 1;
        const FLOAT16 = 1 << 2;
    }
}

const NARROW: [(Scalar, Narrow, Capability); 5] = [
    (Scalar::I8, Narrow::INT8, Capability::Int8),
    (Scalar::U8, Narrow::INT8, Capability::Int8),
    (Scalar::I16, Narrow::INT16, Capability::Int16),
    (Scalar::U16, Narrow::INT16, Capability::Int16),
    (Scalar::F16, Narrow::FLOAT16, Capability::Float16),
];

/// What it takes to keep scalars of 8 and of 16 bits in a storage class, short of computing with them.
fn storage_capabilities(class: StorageClass, is_buffer_block: bool) -> [Option<Capability>; 2] {
    use Capability::*;
    match class {
        StorageClass::Uniform if is_buffer_block => {
            [Some(UniformAndStorageBuffer8BitAccess), Some(StorageBuffer16BitAccess)]
        }
        StorageClass::Uniform => [Some(UniformAndStorageBuffer8BitAccess), Some(UniformAndStorageBuffer16BitAccess)],
        StorageClass::StorageBuffer | StorageClass::PhysicalStorageBuffer => {
            [Some(StorageBuffer8BitAccess), Some(StorageBuffer16BitAccess)]
        }
        StorageClass::PushConstant => [Some(StoragePushConstant8), Some(StoragePushConstant16)],
        StorageClass::Input | StorageClass::Output => [None, Some(StorageInputOutput16)],
        _ => [None, None],
    }
}

impl Writer<'_> {
    /// Declares `capability` if `id` is written.
    pub(super) fn require(&mut self, id: Id, capability: Capability) {
        self.requirements.capabilities.push((id, capability));
    }

    /// Declares an extension, unless SPIR-V 1.`core_version` or later is written.
    pub(super) fn require_extension(&mut self, name: &'static str, core_version: u8) {
        if !self.is_at_least(core_version) && !self.requirements.extensions.contains(&name) {
            self.requirements.extensions.push(name);
        }
    }

    /// Runs once it is known what is live.
    pub(super) fn declare_capabilities(&mut self) {
        self.require_narrow_scalars();
        let needed = self.requirements.capabilities.iter().filter(|&&(id, _)| self.code.is_live(id));
        let mut capabilities: SmallVec<[Capability; 8]> = needed.map(|&(_, capability)| capability).collect();
        capabilities.sort_unstable();
        capabilities.dedup();
        for &capability in &capabilities {
            self.code.state(Section::Capabilities, Op::Capability, operands![capability]);
            if let Some((name, core_version)) = extension(capability) {
                self.require_extension(name, core_version);
            }
        }
        for name in std::mem::take(&mut self.requirements.extensions) {
            self.code.state(Section::Extensions, Op::Extension, &operand::text(name).collect::<Operands>());
        }
        let has_addresses = capabilities.contains(&Capability::PhysicalStorageBufferAddresses);
        let addressing =
            if has_addresses { AddressingModel::PhysicalStorageBuffer64 } else { AddressingModel::Logical };
        self.code.state(Section::MemoryModel, Op::MemoryModel, operands![addressing, MemoryModel::GLSL450]);
    }

    /// A shader that only loads, stores and converts 8- and 16-bit scalars needs less than one that computes with them.
    fn require_narrow_scalars(&mut self) {
        let declared = NARROW.map(|(scalar, ..)| self.types.numeric(scalar.into()));
        if declared == [Id::NONE; 5] {
            return;
        }
        let code = &self.code;
        // The narrow scalars in each type and value, but not those behind a pointer.
        let mut holds = vec![Narrow::empty(); code.bound()];
        declared.iter().zip(NARROW).for_each(|(id, (_, narrow, _))| holds[id.index()] = narrow);
        holds[Id::NONE.index()] = Narrow::empty();
        let (mut stored, mut computed) = (Narrow::empty(), Narrow::empty());
        for id in code.live() {
            let (instruction, operands) = (&code[id], code.operands(id));
            let ids = || operands.iter().filter_map(|operand| operand.as_id());
            let inputs = ids().fold(Narrow::empty(), |all, input| all | holds[input.index()]);
            let output = holds[instruction.ty.index()];
            let is_aggregate = |ty: Id| matches!(code[ty].op, Op::TypeStruct | Op::TypeArray);
            holds[id.index()] |= output;
            let pointer = match instruction.op {
                Op::Variable => instruction.ty,
                Op::TypePointer if operands[0] == StorageClass::PhysicalStorageBuffer.into() => id,
                Op::TypeVector | Op::TypeMatrix | Op::TypeArray | Op::TypeRuntimeArray | Op::TypeStruct => {
                    holds[id.index()] |= inputs;
                    continue;
                }
                Op::Load if !is_aggregate(instruction.ty) => continue,
                Op::Store if !is_aggregate(code[operands[1].id()].ty) => continue,
                Op::TypePointer | Op::FConvert | Op::SConvert | Op::UConvert => continue,
                _ => {
                    computed |= inputs | output;
                    continue;
                }
            };
            let (class, pointee) = self.pointer_parts(pointer);
            let capabilities = storage_capabilities(class, self.interface.buffer_blocks.contains(&id));
            for (width, capability) in [Narrow::INT8, !Narrow::INT8].into_iter().zip(capabilities) {
                match (holds[pointee.index()] & width, capability) {
                    (scalars, Some(capability)) if !scalars.is_empty() => {
                        self.requirements.capabilities.push((id, capability));
                        stored |= scalars;
                    }
                    (scalars, _) => computed |= scalars,
                }
            }
        }
        for (id, (_, narrow, capability)) in declared.into_iter().zip(NARROW) {
            if id != Id::NONE && (computed | !stored).contains(narrow) {
                self.require(id, capability);
            }
        }
    }
}
