//! The instructions for the IR's intrinsics.

use glsl_ir::{ExprId, ExprKind, Intrinsic, Scalar, ScalarKind, Stage, Type, VarId};
use spirv::{
    Capability, GlslStd450Op as Std, GroupOperation, ImageFormat, ImageOperands, MemorySemantics as Memory,
    NonsemanticDebugprintfOp, Op, Scope, StorageClass,
};

use super::Writer;
use super::code::{Id, Marks};
use super::memory::Access;
use super::operand::{Operand, Operands};

/// The position of the format among the operands of `OpTypeImage`.
const FORMAT: usize = 6;
const ALL_MEMORY: Memory = Memory::UNIFORM_MEMORY.union(Memory::WORKGROUP_MEMORY).union(Memory::IMAGE_MEMORY);

/// The instructions that do one thing to floats, signed integers, unsigned integers and `bool`s.
type ByKind = [Op; 4];

fn for_scalar(ops: ByKind, scalar: Scalar) -> Op {
    match scalar.kind() {
        ScalarKind::Float => ops[0],
        ScalarKind::Signed => ops[1],
        ScalarKind::Unsigned => ops[2],
        ScalarKind::Bool => ops[3],
    }
}

/// How an intrinsic is written.
#[derive(Clone, Copy)]
enum Selection {
    /// An instruction on the values of its arguments, and what it needs.
    Plain(Op, Capability),
    Interpolate(Std),
    /// On the place that is the first argument.
    Atomic(ByKind),
    /// On the texel that the first arguments name.
    ImageAtomic(ByKind),
    MemoryBarrier(Scope, Memory),
    ControlBarrier(Scope),
    Subgroup(ByKind, Option<GroupOperation>, Capability),
    QuadSwap(u32),
    ArrayLength,
    ImageLoad,
    ImageStore,
    NarrowBallot,
    Print,
}

fn select(intrinsic: Intrinsic) -> Selection {
    use Capability as Needs;
    use GroupOperation::{ClusteredReduce, ExclusiveScan, InclusiveScan, Reduce};
    use Intrinsic::*;
    use Selection::{Atomic, ControlBarrier, ImageAtomic, Interpolate, Plain, QuadSwap, Subgroup};
    let barrier = Selection::MemoryBarrier;
    let subgroup = |op, capability| Subgroup([op; 4], None, capability);
    let bit_count = |how| Subgroup([Op::GroupNonUniformBallotBitCount; 4], Some(how), Needs::GroupNonUniformBallot);
    macro_rules! table {
        (
            atomics { $($atomic:ident $image:ident: $float:ident $signed:ident $unsigned:ident,)* }
            reductions { $($reduce:ident $inclusive:ident $exclusive:ident $clustered:ident: $($op:ident)*,)* }
            $($rest:tt)*
        ) => {
            match intrinsic {
                $($atomic => Atomic([Op::$float, Op::$signed, Op::$unsigned, Op::$unsigned]),)*
                $($image => ImageAtomic([Op::$float, Op::$signed, Op::$unsigned, Op::$unsigned]),)*
                $($reduce => Subgroup([$(Op::$op),*], Some(Reduce), Needs::GroupNonUniformArithmetic),)*
                $($inclusive => Subgroup([$(Op::$op),*], Some(InclusiveScan), Needs::GroupNonUniformArithmetic),)*
                $($exclusive => Subgroup([$(Op::$op),*], Some(ExclusiveScan), Needs::GroupNonUniformArithmetic),)*
                $($clustered => Subgroup([$(Op::$op),*], Some(ClusteredReduce), Needs::GroupNonUniformClustered),)*
                $($rest)*
            }
        };
    }
    table! {
        atomics {
            AtomicAdd ImageAtomicAdd: AtomicFAddEXT AtomicIAdd AtomicIAdd,
            AtomicMin ImageAtomicMin: AtomicFMinEXT AtomicSMin AtomicUMin,
            AtomicMax ImageAtomicMax: AtomicFMaxEXT AtomicSMax AtomicUMax,
            AtomicAnd ImageAtomicAnd: AtomicAnd AtomicAnd AtomicAnd,
            AtomicOr ImageAtomicOr: AtomicOr AtomicOr AtomicOr,
            AtomicXor ImageAtomicXor: AtomicXor AtomicXor AtomicXor,
            AtomicExchange ImageAtomicExchange: AtomicExchange AtomicExchange AtomicExchange,
            AtomicCompSwap ImageAtomicCompSwap: AtomicCompareExchange AtomicCompareExchange AtomicCompareExchange,
        }
        reductions {
            SubgroupAdd SubgroupInclusiveAdd SubgroupExclusiveAdd SubgroupClusteredAdd:
                GroupNonUniformFAdd GroupNonUniformIAdd GroupNonUniformIAdd GroupNonUniformLogicalOr,
            SubgroupMul SubgroupInclusiveMul SubgroupExclusiveMul SubgroupClusteredMul:
                GroupNonUniformFMul GroupNonUniformIMul GroupNonUniformIMul GroupNonUniformLogicalAnd,
            SubgroupMin SubgroupInclusiveMin SubgroupExclusiveMin SubgroupClusteredMin:
                GroupNonUniformFMin GroupNonUniformSMin GroupNonUniformUMin GroupNonUniformLogicalAnd,
            SubgroupMax SubgroupInclusiveMax SubgroupExclusiveMax SubgroupClusteredMax:
                GroupNonUniformFMax GroupNonUniformSMax GroupNonUniformUMax GroupNonUniformLogicalOr,
            SubgroupAnd SubgroupInclusiveAnd SubgroupExclusiveAnd SubgroupClusteredAnd:
                GroupNonUniformBitwiseAnd GroupNonUniformBitwiseAnd GroupNonUniformBitwiseAnd GroupNonUniformLogicalAnd,
            SubgroupOr SubgroupInclusiveOr SubgroupExclusiveOr SubgroupClusteredOr:
                GroupNonUniformBitwiseOr GroupNonUniformBitwiseOr GroupNonUniformBitwiseOr GroupNonUniformLogicalOr,
            SubgroupXor SubgroupInclusiveXor SubgroupExclusiveXor SubgroupClusteredXor:
                GroupNonUniformBitwiseXor GroupNonUniformBitwiseXor GroupNonUniformBitwiseXor GroupNonUniformLogicalXor,
        }
        ArrayLength => Selection::ArrayLength,
        ImageLoad => Selection::ImageLoad,
        ImageStore => Selection::ImageStore,
        DebugPrintf => Selection::Print,
        InterpolateAtCentroid => Interpolate(Std::InterpolateAtCentroid),
        InterpolateAtSample => Interpolate(Std::InterpolateAtSample),
        InterpolateAtOffset => Interpolate(Std::InterpolateAtOffset),
        IsHelperInvocation => Plain(Op::IsHelperInvocationEXT, Needs::DemoteToHelperInvocation),
        Demote => Plain(Op::DemoteToHelperInvocation, Needs::DemoteToHelperInvocation),
        EmitVertex => Plain(Op::EmitVertex, Needs::Geometry),
        EndPrimitive => Plain(Op::EndPrimitive, Needs::Geometry),
        EmitStreamVertex => Plain(Op::EmitStreamVertex, Needs::GeometryStreams),
        EndStreamPrimitive => Plain(Op::EndStreamPrimitive, Needs::GeometryStreams),

        CounterRead => Atomic([Op::AtomicLoad; 4]),
        CounterIncrement => Atomic([Op::AtomicIIncrement; 4]),
        CounterDecrement => Atomic([Op::AtomicIDecrement; 4]),
        CounterSubtract => Atomic([Op::AtomicISub; 4]),

        Barrier => ControlBarrier(Scope::Workgroup),
        SubgroupBarrier => ControlBarrier(Scope::Subgroup),
        MemoryBarrier => barrier(Scope::Device, ALL_MEMORY | Memory::ATOMIC_COUNTER_MEMORY),
        MemoryBarrierAtomicCounter => barrier(Scope::Device, Memory::ATOMIC_COUNTER_MEMORY),
        MemoryBarrierBuffer => barrier(Scope::Device, Memory::UNIFORM_MEMORY),
        MemoryBarrierImage => barrier(Scope::Device, Memory::IMAGE_MEMORY),
        MemoryBarrierShared => barrier(Scope::Device, Memory::WORKGROUP_MEMORY),
        GroupMemoryBarrier => barrier(Scope::Workgroup, ALL_MEMORY | Memory::ATOMIC_COUNTER_MEMORY),
        SubgroupMemoryBarrier => barrier(Scope::Subgroup, ALL_MEMORY),
        SubgroupMemoryBarrierBuffer => barrier(Scope::Subgroup, Memory::UNIFORM_MEMORY),
        SubgroupMemoryBarrierImage => barrier(Scope::Subgroup, Memory::IMAGE_MEMORY),
        SubgroupMemoryBarrierShared => barrier(Scope::Subgroup, Memory::WORKGROUP_MEMORY),

        AnyInvocation => Plain(Op::SubgroupAnyKHR, Needs::SubgroupVoteKHR),
        AllInvocations => Plain(Op::SubgroupAllKHR, Needs::SubgroupVoteKHR),
        AllInvocationsEqual => Plain(Op::SubgroupAllEqualKHR, Needs::SubgroupVoteKHR),
        InvocationBallot => Selection::NarrowBallot,
        ReadInvocation => Plain(Op::SubgroupReadInvocationKHR, Needs::SubgroupBallotKHR),
        ReadFirstInvocation => Plain(Op::SubgroupFirstInvocationKHR, Needs::SubgroupBallotKHR),

        SubgroupElect => subgroup(Op::GroupNonUniformElect, Needs::GroupNonUniform),
        SubgroupAll => subgroup(Op::GroupNonUniformAll, Needs::GroupNonUniformVote),
        SubgroupAny => subgroup(Op::GroupNonUniformAny, Needs::GroupNonUniformVote),
        SubgroupAllEqual => subgroup(Op::GroupNonUniformAllEqual, Needs::GroupNonUniformVote),
        SubgroupBroadcast => subgroup(Op::GroupNonUniformBroadcast, Needs::GroupNonUniformBallot),
        SubgroupBroadcastFirst => subgroup(Op::GroupNonUniformBroadcastFirst, Needs::GroupNonUniformBallot),
        SubgroupBallot => subgroup(Op::GroupNonUniformBallot, Needs::GroupNonUniformBallot),
        SubgroupInverseBallot => subgroup(Op::GroupNonUniformInverseBallot, Needs::GroupNonUniformBallot),
        SubgroupBallotBitExtract => subgroup(Op::GroupNonUniformBallotBitExtract, Needs::GroupNonUniformBallot),
        SubgroupBallotBitCount => bit_count(Reduce),
        SubgroupBallotInclusiveBitCount => bit_count(InclusiveScan),
        SubgroupBallotExclusiveBitCount => bit_count(ExclusiveScan),
        SubgroupBallotFindLsb => subgroup(Op::GroupNonUniformBallotFindLSB, Needs::GroupNonUniformBallot),
        SubgroupBallotFindMsb => subgroup(Op::GroupNonUniformBallotFindMSB, Needs::GroupNonUniformBallot),
        SubgroupShuffle => subgroup(Op::GroupNonUniformShuffle, Needs::GroupNonUniformShuffle),
        SubgroupShuffleXor => subgroup(Op::GroupNonUniformShuffleXor, Needs::GroupNonUniformShuffle),
        SubgroupShuffleUp => subgroup(Op::GroupNonUniformShuffleUp, Needs::GroupNonUniformShuffleRelative),
        SubgroupShuffleDown => subgroup(Op::GroupNonUniformShuffleDown, Needs::GroupNonUniformShuffleRelative),
        SubgroupQuadBroadcast => subgroup(Op::GroupNonUniformQuadBroadcast, Needs::GroupNonUniformQuad),
        SubgroupQuadSwapHorizontal => QuadSwap(0),
        SubgroupQuadSwapVertical => QuadSwap(1),
        SubgroupQuadSwapDiagonal => QuadSwap(2),
    }
}

/// What an atomic instruction needs beyond what its type does.
fn atomic_capability(op: Op, scalar: Scalar, class: StorageClass) -> Option<Capability> {
    use Capability::*;
    let by_width = |capabilities: [Capability; 3]| Some(capabilities[scalar.width() as usize / 32]);
    match op {
        Op::AtomicFAddEXT => by_width([AtomicFloat16AddEXT, AtomicFloat32AddEXT, AtomicFloat64AddEXT]),
        Op::AtomicFMinEXT | Op::AtomicFMaxEXT => {
            by_width([AtomicFloat16MinMaxEXT, AtomicFloat32MinMaxEXT, AtomicFloat64MinMaxEXT])
        }
        Op::AtomicLoad | Op::AtomicIIncrement | Op::AtomicIDecrement => None,
        _ if class == StorageClass::AtomicCounter => Some(AtomicStorageOps),
        _ => (scalar.is_integer() && scalar.width() == 64).then_some(Int64Atomics),
    }
}

impl Writer<'_> {
    pub(super) fn intrinsic(&mut self, intrinsic: Intrinsic, arguments: &[ExprId], result: Option<VarId>) {
        let variable = result.map(|result| &self.module[result]);
        if variable.is_none() && !intrinsic.effects().contains(glsl_ir::Effects::OBSERVABLE) {
            return;
        }
        let ty = variable.map_or(Type::VOID, |variable| variable.ty);
        let marks = variable.map_or(Marks::empty(), |variable| self.precision(ty, variable.decorations.flags));
        let value = match select(intrinsic) {
            Selection::Plain(op, capability) => {
                let operands = self.values(arguments);
                let id = if result.is_some() {
                    self.compute(op, ty, marks, &operands)
                } else {
                    self.code.effect(op, Id::NONE, &operands)
                };
                self.requiring(id, capability)
            }
            Selection::Interpolate(op) => self.interpolate(op, arguments, ty, marks),
            Selection::Atomic(ops) => self.memory_atomic(ops, arguments),
            Selection::ImageAtomic(ops) => self.image_atomic(ops, arguments),
            Selection::MemoryBarrier(scope, memory) => return self.memory_barrier(scope, memory),
            Selection::ControlBarrier(scope) => return self.control_barrier(scope),
            Selection::Subgroup(ops, how, capability) => {
                let scalar = arguments.first().map_or(Scalar::Bool, |&first| self.module.ty(first).scalar());
                let mut operands = self.values(arguments);
                operands.insert_many(0, how.map(Operand::from));
                self.subgroup(for_scalar(ops, scalar), ty, marks, operands, capability)
            }
            Selection::QuadSwap(direction) => {
                let operands = Operands::from_slice(operands![self.value(arguments[0]), self.uint(direction)]);
                self.subgroup(Op::GroupNonUniformQuadSwap, ty, marks, operands, Capability::GroupNonUniformQuad)
            }
            Selection::ArrayLength => self.array_length(arguments[0]),
            Selection::ImageLoad => self.image_access(arguments, Some((ty, marks))),
            Selection::ImageStore => self.image_access(arguments, None),
            Selection::NarrowBallot => {
                let operands = self.values(arguments);
                let ballot = self.compute(Op::SubgroupBallotKHR, Type::vector(Scalar::U32, 4), marks, &operands);
                self.require(ballot, Capability::SubgroupBallotKHR);
                self.narrow_ballot(ballot)
            }
            Selection::Print => return self.print(arguments),
        };
        if let Some(result) = result {
            self.assign_variable(result, value);
        }
    }

    fn values(&mut self, arguments: &[ExprId]) -> Operands {
        arguments.iter().map(|&argument| self.value(argument).into()).collect()
    }

    fn requiring(&mut self, id: Id, capability: Capability) -> Id {
        self.require(id, capability);
        id
    }

    /// The address of a place in memory, and its class.
    fn address(&mut self, place: ExprId) -> (Id, StorageClass) {
        match self.access(place, false) {
            Access::Memory(pointer) => (self.chain(&pointer), pointer.class),
            Access::Value(value) => (value, StorageClass::Function),
        }
    }

    fn interpolate(&mut self, op: Std, arguments: &[ExprId], ty: Type, marks: Marks) -> Id {
        let mut operands = self.values(&arguments[1..]);
        operands.insert(0, self.address(arguments[0]).0.into());
        let value = self.compute(Op::ExtInst, ty, marks, &self.standard(op, &operands));
        self.requiring(value, Capability::InterpolationFunction)
    }

    fn memory_atomic(&mut self, ops: ByKind, arguments: &[ExprId]) -> Id {
        let (address, class) = self.address(arguments[0]);
        let ty = if class == StorageClass::AtomicCounter { Type::UINT } else { self.module.ty(arguments[0]) };
        let before = self.atomic(ops, ty, address, class, &arguments[1..]);
        if ops[0] != Op::AtomicIDecrement {
            return before;
        }
        let one = self.uint(1);
        self.compute(Op::ISub, ty, Marks::empty(), operands![before, one])
    }

    fn image_atomic(&mut self, ops: ByKind, arguments: &[ExprId]) -> Id {
        let Some(image) = self.module.ty(arguments[0]).as_image() else { return Id::NONE };
        let (address, coordinate) = (self.address(arguments[0]).0, self.value(arguments[1]));
        let sample = if image.multisampled { self.value(arguments[2]) } else { self.uint(0) };
        let texel = self.ty(image.scalar.into());
        let (ty, marks) = (self.pointer_type(StorageClass::Image, texel), self.code[address].marks);
        let pointer = self.code.value(Op::ImageTexelPointer, ty, marks, operands![address, coordinate, sample]);
        let values = &arguments[2 + usize::from(image.multisampled)..];
        self.atomic(ops, image.scalar.into(), pointer, StorageClass::Image, values)
    }

    /// GLSL's atomics are relaxed, and atomic for the whole device.
    fn atomic(&mut self, ops: ByKind, ty: Type, address: Id, class: StorageClass, values: &[ExprId]) -> Id {
        let (op, relaxed) = (for_scalar(ops, ty.scalar()), self.uint(Memory::RELAXED.bits()));
        let mut operands = Operands::from_slice(operands![address, self.uint(Scope::Device as u32), relaxed]);
        if op == Op::AtomicCompareExchange {
            operands.push(relaxed.into());
        }
        // SPIR-V takes the new value before the one to compare with.
        operands.extend(self.values(values).into_iter().rev());
        let result = self.ty(ty);
        let before = self.code.effect(op, result, &operands);
        if let Some(capability) = atomic_capability(op, ty.scalar(), class) {
            self.require(before, capability);
        }
        before
    }

    fn semantics(&mut self, mut memory: Memory) -> Id {
        if self.options.vulkan && memory.contains(Memory::ATOMIC_COUNTER_MEMORY) {
            memory = (memory - Memory::ATOMIC_COUNTER_MEMORY) | Memory::UNIFORM_MEMORY;
        }
        let id = self.uint((memory | Memory::ACQUIRE_RELEASE).bits());
        if memory.contains(Memory::ATOMIC_COUNTER_MEMORY) { self.requiring(id, Capability::AtomicStorage) } else { id }
    }

    fn memory_barrier(&mut self, scope: Scope, memory: Memory) {
        let operands = operands![self.scope(scope), self.semantics(memory)];
        self.code.effect(Op::MemoryBarrier, Id::NONE, operands);
    }

    fn control_barrier(&mut self, scope: Scope) {
        let (memory_scope, semantics) = match scope {
            Scope::Subgroup => (scope, self.semantics(ALL_MEMORY)),
            // There the barrier itself orders the outputs.
            _ if self.module.stage == Stage::TessControl => (Scope::Invocation, self.uint(Memory::RELAXED.bits())),
            _ => (scope, self.semantics(Memory::WORKGROUP_MEMORY)),
        };
        let operands = operands![self.scope(scope), self.scope(memory_scope), semantics];
        self.code.effect(Op::ControlBarrier, Id::NONE, operands);
    }

    fn scope(&mut self, scope: Scope) -> Id {
        let id = self.uint(scope as u32);
        if scope != Scope::Subgroup {
            return id;
        }
        if !self.is_at_least(3) {
            self.refuse(format_args!("subgroup operations, which need SPIR-V 1.3 (Vulkan 1.1)"));
        }
        self.requiring(id, Capability::GroupNonUniform)
    }

    fn subgroup(&mut self, op: Op, ty: Type, marks: Marks, mut operands: Operands, capability: Capability) -> Id {
        let is_broadcast = matches!(op, Op::GroupNonUniformBroadcast | Op::GroupNonUniformQuadBroadcast);
        if is_broadcast && !self.is_at_least(5) && !self.code.is_constant(operands[1].id()) {
            self.refuse(format_args!("broadcast from an invocation that is not constant, as SPIR-V 1.5 has"));
        }
        operands.insert(0, self.scope(Scope::Subgroup).into());
        let value = self.compute(op, ty, marks, &operands);
        self.requiring(value, capability)
    }

    /// The low half of a `uvec4`, as a `uint64_t`.
    pub(super) fn narrow_ballot(&mut self, ballot: Id) -> Id {
        let low = self.gather(Type::vector(Scalar::U32, 2), self.lanes_of_value(ballot, 2));
        self.compute(Op::Bitcast, Scalar::U64.into(), Marks::empty(), operands![low])
    }

    fn array_length(&mut self, array: ExprId) -> Id {
        let ExprKind::Member(block, member) = self.module[array].kind else {
            self.refuse(format_args!("length of an array of resources"));
            return self.undefined(Type::INT);
        };
        let block = self.address(block).0;
        let length = self.compute(Op::ArrayLength, Type::UINT, Marks::empty(), operands![block, member]);
        self.convert(length, Type::UINT, Type::INT, Marks::empty())
    }

    /// Loads a texel of this type and precision, or without them stores one.
    fn image_access(&mut self, arguments: &[ExprId], loaded: Option<(Type, Marks)>) -> Id {
        let mut operands = self.values(arguments);
        if self.module.ty(arguments[0]).as_image().is_some_and(|image| image.multisampled) {
            let sample = operands.remove(2);
            operands.extend_from_slice(operands![ImageOperands::SAMPLE, sample]);
        }
        let (id, capability) = match loaded {
            Some((ty, marks)) => {
                (self.compute(Op::ImageRead, ty, marks, &operands), Capability::StorageImageReadWithoutFormat)
            }
            None => (self.code.effect(Op::ImageWrite, Id::NONE, &operands), Capability::StorageImageWriteWithoutFormat),
        };
        let format = self.code.operands(self.code[operands[0].id()].ty).get(FORMAT);
        if format == Some(&ImageFormat::Unknown.into()) { self.requiring(id, capability) } else { id }
    }

    fn print(&mut self, arguments: &[ExprId]) {
        self.require_extension("SPV_KHR_non_semantic_info", 6);
        let format = self.constant_index(arguments[0]).and_then(|index| self.module.strings.get(index as usize));
        let (set, format) =
            (self.code.import("NonSemantic.DebugPrintf"), self.code.string(format.map_or("", String::as_str)));
        let mut operands = Operands::from_slice(operands![set, NonsemanticDebugprintfOp::DebugPrintf as u32, format]);
        operands.extend(self.values(&arguments[1..]));
        let void = self.ty(Type::VOID);
        self.code.effect(Op::ExtInst, void, &operands);
    }
}
