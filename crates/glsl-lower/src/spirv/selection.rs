//! The table of the instruction that each intrinsic is.

use glsl_ir::{Intrinsic, Scalar, ScalarKind, Type};
use smallvec::{SmallVec, smallvec};
use spirv::{Capability, GlslStd450Op as Std, GroupOperation, MemorySemantics as Memory, Op, Scope};

use super::capabilities::{BITCAST_EXTRACT, EXPLICIT_VERTICES, NEVER, Need};
use super::code::RAW;
use super::cooperative::MatrixOperation;
use super::memory_model::ALL_MEMORY;
use super::operand::Operand;

const GCN: &str = "SPV_AMD_gcn_shader";
const AMD_BALLOT: &str = "SPV_AMD_shader_ballot";
const OP_BITCAST_EXTRACT: u32 = 4195;

/// One part of the operands of an instruction.
#[derive(Clone, Copy)]
pub(super) enum Piece {
    /// Each argument from this position on: the address of a place, or else the value. An `out` one is left out.
    ArgumentsFrom(usize),
    /// The argument at this position, likewise.
    Argument(usize),
    /// The id of this constant.
    Constant(u32),
    /// The id of this scope, which needs SPIR-V 1.3 if it is the subgroup.
    Group(Scope),
    /// This number or enumerant.
    Literal(Operand),
    /// The constant `bool` at this position, as the number 0 or 1.
    Switch(usize),
    /// The id of this set of extended instructions.
    Set(&'static str),
    /// The task's payload, if it has one.
    TaskPayload,
}

/// The instructions that do one thing to floats, signed integers, unsigned integers and `bool`s.
pub(super) type ByKind = [Op; 4];

pub(super) fn for_scalar(ops: ByKind, scalar: Scalar) -> Op {
    match scalar.kind() {
        ScalarKind::Float => ops[0],
        ScalarKind::Signed => ops[1],
        ScalarKind::Unsigned => ops[2],
        ScalarKind::Bool => ops[3],
    }
}

/// How an intrinsic is written.
pub(super) enum Selection {
    /// One instruction, the template of its operands, and what it needs. Its result is the intrinsic's, or else goes to
    /// the `out` argument.
    Instruction(Op, SmallVec<[Piece; 4]>, &'static [Need]),
    Interpolate(Std),
    /// On the place that is the first argument.
    Atomic(ByKind),
    /// On the texel that the first arguments name.
    ImageAtomic(ByKind),
    MemoryBarrier(Scope, Memory),
    ControlBarrier(Scope),
    Subgroup(ByKind, Option<GroupOperation>, Capability),

    /// A barrier whose arguments are its scopes and semantics.
    NamedBarrier(Op),
    /// A load or a store, and whether it names a level.
    Image(Op, bool),
    Matrix(MatrixOperation),
    Saturate,
    /// An instruction that the shader spells out.
    Spelled,
    ArrayLength,
    NarrowBallot,
    Print,
}

/// How `intrinsic` is written, for arguments of these types. `scalar` is what the first is made of.
pub(super) fn select(intrinsic: Intrinsic, types: &[Type], scalar: Scalar) -> Selection {
    use Capability as Needs;
    use GroupOperation::{ClusteredReduce, ExclusiveScan, InclusiveScan, Reduce};
    use Intrinsic::*;
    use Need::*;
    use Piece::*;
    use Selection::{Atomic, ImageAtomic, Instruction, Interpolate, Matrix, Subgroup};
    let plain = |op, needs| Instruction(op, smallvec![ArgumentsFrom(0)], needs);
    let barrier = Selection::MemoryBarrier;
    let subgroup = |op, capability| Subgroup([op; 4], None, capability);
    let bit_count = |how: GroupOperation| {
        let template = smallvec![Group(Scope::Subgroup), Literal(how.into()), Argument(0)];
        Instruction(Op::GroupNonUniformBallotBitCount, template, &[Capable(Needs::GroupNonUniformBallot)])
    };
    let quad_swap = |direction| {
        let template = smallvec![Group(Scope::Subgroup), Argument(0), Constant(direction)];
        Instruction(Op::GroupNonUniformQuadSwap, template, &[Capable(Needs::GroupNonUniformQuad)])
    };
    let extended = |set, number, needs| {
        Instruction(Op::ExtInst, smallvec![Set(set), Literal(Operand::raw(number)), ArgumentsFrom(0)], needs)
    };
    let gcn = |number| extended(GCN, number, &[Extension(GCN, NEVER)]);
    let amd_ballot = |number| extended(AMD_BALLOT, number, &[Extension(AMD_BALLOT, NEVER)]);
    let by_kind = |[float, signed, unsigned]: [Op; 3]| for_scalar([float, signed, unsigned, unsigned], scalar);
    let group = |ops, how: GroupOperation| {
        Instruction(
            by_kind(ops),
            smallvec![Constant(Scope::Subgroup as u32), Literal(how.into()), Argument(0)],
            &[Capable(Needs::Groups)],
        )
    };
    let of_intersection = |op, needs| Instruction(op, smallvec![Argument(0), Switch(1)], needs);
    // SPIR-V takes the payload, which GLSL takes last, before the hint and its bits.
    let with_hint = |op, needs| {
        let payload = types.len() - 1;
        Instruction(op, (0..payload - 2).chain([payload, payload - 2, payload - 1]).map(Argument).collect(), needs)
    };
    const MOTION: &[Need] = &[Capable(Needs::RayTracingMotionBlurNV)];
    const REORDER: &[Need] = &[Capable(Needs::ShaderInvocationReorderEXT)];
    macro_rules! table {
        (
            atomics { $($atomic:ident $image:ident: $float:ident $signed:ident $unsigned:ident,)* }
            reductions { $($reduce:ident $inclusive:ident $exclusive:ident $clustered:ident: $($op:ident)*,)* }
            groups { $($all:ident $upto:ident $before:ident: $($group:ident)*,)* }
            plain { $($own:ident $same:ident,)* }
            of_intersection { $($getter:ident $get:ident,)* }
            $($rest:tt)*
        ) => {
            match intrinsic {
                $($atomic => Atomic([Op::$float, Op::$signed, Op::$unsigned, Op::$unsigned]),)*
                $($image => ImageAtomic([Op::$float, Op::$signed, Op::$unsigned, Op::$unsigned]),)*
                $($reduce => Subgroup([$(Op::$op),*], Some(Reduce), Needs::GroupNonUniformArithmetic),)*
                $($inclusive => Subgroup([$(Op::$op),*], Some(InclusiveScan), Needs::GroupNonUniformArithmetic),)*
                $($exclusive => Subgroup([$(Op::$op),*], Some(ExclusiveScan), Needs::GroupNonUniformArithmetic),)*
                $($clustered => Subgroup([$(Op::$op),*], Some(ClusteredReduce), Needs::GroupNonUniformClustered),)*
                $($all => group([$(Op::$group),*], Reduce),)*
                $($upto => group([$(Op::$group),*], InclusiveScan),)*
                $($before => group([$(Op::$group),*], ExclusiveScan),)*
                $($own => plain(Op::$same, &[]),)*
                $($getter => of_intersection(Op::$get, &[]),)*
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
        groups {
            AddInvocations AddInvocationsInclusiveScan AddInvocationsExclusiveScan:
                GroupFAdd GroupIAdd GroupIAdd,
            AddInvocationsNonUniform AddInvocationsInclusiveScanNonUniform AddInvocationsExclusiveScanNonUniform:
                GroupFAddNonUniformAMD GroupIAddNonUniformAMD GroupIAddNonUniformAMD,
            MinInvocations MinInvocationsInclusiveScan MinInvocationsExclusiveScan:
                GroupFMin GroupSMin GroupUMin,
            MinInvocationsNonUniform MinInvocationsInclusiveScanNonUniform MinInvocationsExclusiveScanNonUniform:
                GroupFMinNonUniformAMD GroupSMinNonUniformAMD GroupUMinNonUniformAMD,
            MaxInvocations MaxInvocationsInclusiveScan MaxInvocationsExclusiveScan:
                GroupFMax GroupSMax GroupUMax,
            MaxInvocationsNonUniform MaxInvocationsInclusiveScanNonUniform MaxInvocationsExclusiveScanNonUniform:
                GroupFMaxNonUniformAMD GroupSMaxNonUniformAMD GroupUMaxNonUniformAMD,
        }
        // Their stages or the types of their operands bring what these need.
        plain {
            SetMeshOutputs SetMeshOutputsEXT,
            TraceRay TraceRayKHR,
            ExecuteCallable ExecuteCallableKHR,
            ReportIntersection ReportIntersectionKHR,
            IgnoreIntersection IgnoreIntersectionKHR,
            TerminateRay TerminateRayKHR,
            BeginInterlock BeginInvocationInterlockEXT,
            EndInterlock EndInvocationInterlockEXT,
            RayQueryInitialize RayQueryInitializeKHR,
            RayQueryProceed RayQueryProceedKHR,
            RayQueryTerminate RayQueryTerminateKHR,
            RayQueryGenerateIntersection RayQueryGenerateIntersectionKHR,
            RayQueryConfirmIntersection RayQueryConfirmIntersectionKHR,
            HitObjectIsEmpty HitObjectIsEmptyEXT,
            HitObjectIsMiss HitObjectIsMissEXT,
            HitObjectIsHit HitObjectIsHitEXT,
            HitObjectRayTMin HitObjectGetRayTMinEXT,
            HitObjectRayTMax HitObjectGetRayTMaxEXT,
            HitObjectRayFlags HitObjectGetRayFlagsEXT,
            HitObjectWorldRayOrigin HitObjectGetWorldRayOriginEXT,
            HitObjectWorldRayDirection HitObjectGetWorldRayDirectionEXT,
            HitObjectObjectRayOrigin HitObjectGetObjectRayOriginEXT,
            HitObjectObjectRayDirection HitObjectGetObjectRayDirectionEXT,
            HitObjectObjectToWorld HitObjectGetObjectToWorldEXT,
            HitObjectWorldToObject HitObjectGetWorldToObjectEXT,
            HitObjectInstanceCustomIndex HitObjectGetInstanceCustomIndexEXT,
            HitObjectInstanceId HitObjectGetInstanceIdEXT,
            HitObjectGeometryIndex HitObjectGetGeometryIndexEXT,
            HitObjectPrimitiveIndex HitObjectGetPrimitiveIndexEXT,
            HitObjectHitKind HitObjectGetHitKindEXT,
            HitObjectRecordIndex HitObjectGetShaderBindingTableRecordIndexEXT,
            HitObjectShaderRecordBufferHandle HitObjectGetShaderRecordBufferHandleEXT,
            HitObjectCurrentTime HitObjectGetCurrentTimeEXT,
            RayQueryRayTMin RayQueryGetRayTMinKHR,
            RayQueryRayFlags RayQueryGetRayFlagsKHR,
            RayQueryWorldRayOrigin RayQueryGetWorldRayOriginKHR,
            RayQueryWorldRayDirection RayQueryGetWorldRayDirectionKHR,
            RayQueryCandidateAabbOpaque RayQueryGetIntersectionCandidateAABBOpaqueKHR,
            HitObjectTraceRay HitObjectTraceRayEXT,
            HitObjectExecuteShader HitObjectExecuteShaderEXT,
            HitObjectRecordEmpty HitObjectRecordEmptyEXT,
            HitObjectRecordMiss HitObjectRecordMissEXT,
            HitObjectRecordFromQuery HitObjectRecordFromQueryEXT,
            HitObjectTraceReorderExecute HitObjectTraceReorderExecuteEXT,
            HitObjectReorderExecute HitObjectReorderExecuteShaderEXT,
            HitObjectSetRecordIndex HitObjectSetShaderBindingTableRecordIndexEXT,
            HitObjectAttributes HitObjectGetAttributesEXT,
            HitObjectTriangleVertexPositions HitObjectGetIntersectionTriangleVertexPositionsEXT,
            ReorderThread ReorderThreadWithHitObjectEXT,
            MatrixScale MatrixTimesScalar,
            CreateTensorLayout CreateTensorLayoutNV,
            CreateTensorView CreateTensorViewNV,
            TensorLayoutBlockSize TensorLayoutSetBlockSizeNV,
            TensorLayoutDimension TensorLayoutSetDimensionNV,
            TensorLayoutStride TensorLayoutSetStrideNV,
            TensorLayoutSlice TensorLayoutSliceNV,
            TensorLayoutClampValue TensorLayoutSetClampValueNV,
            TensorViewDimensions TensorViewSetDimensionNV,
            TensorViewStride TensorViewSetStrideNV,
            TensorViewClip TensorViewSetClipNV,
        }
        of_intersection {
            RayQueryType RayQueryGetIntersectionTypeKHR,
            RayQueryT RayQueryGetIntersectionTKHR,
            RayQueryInstanceCustomIndex RayQueryGetIntersectionInstanceCustomIndexKHR,
            RayQueryInstanceId RayQueryGetIntersectionInstanceIdKHR,
            RayQueryRecordOffset RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR,
            RayQueryGeometryIndex RayQueryGetIntersectionGeometryIndexKHR,
            RayQueryPrimitiveIndex RayQueryGetIntersectionPrimitiveIndexKHR,
            RayQueryBarycentrics RayQueryGetIntersectionBarycentricsKHR,
            RayQueryFrontFace RayQueryGetIntersectionFrontFaceKHR,
            RayQueryObjectRayDirection RayQueryGetIntersectionObjectRayDirectionKHR,
            RayQueryObjectRayOrigin RayQueryGetIntersectionObjectRayOriginKHR,
            RayQueryObjectToWorld RayQueryGetIntersectionObjectToWorldKHR,
            RayQueryWorldToObject RayQueryGetIntersectionWorldToObjectKHR,
        }
        ArrayLength => Selection::ArrayLength,
        ImageLoad => Selection::Image(Op::ImageRead, false),
        ImageLoadLod => Selection::Image(Op::ImageRead, true),
        SparseImageLoad => Selection::Image(Op::ImageSparseRead, false),
        SparseImageLoadLod => Selection::Image(Op::ImageSparseRead, true),
        ImageStore => Selection::Image(Op::ImageWrite, false),
        ImageStoreLod => Selection::Image(Op::ImageWrite, true),
        SparseTexelsResident => plain(Op::ImageSparseTexelsResident, &[Capable(Needs::SparseResidency)]),
        DebugPrintf => Selection::Print,
        InterpolateAtCentroid => Interpolate(Std::InterpolateAtCentroid),
        InterpolateAtSample => Interpolate(Std::InterpolateAtSample),
        InterpolateAtOffset => Interpolate(Std::InterpolateAtOffset),
        IsHelperInvocation => plain(Op::IsHelperInvocationEXT, &[Capable(Needs::DemoteToHelperInvocation)]),
        Demote => plain(Op::DemoteToHelperInvocation, &[Capable(Needs::DemoteToHelperInvocation)]),
        Terminate => plain(Op::TerminateInvocation, &[Extension("SPV_KHR_terminate_invocation", 6)]),
        EmitVertex => plain(Op::EmitVertex, &[Capable(Needs::Geometry)]),
        EndPrimitive => plain(Op::EndPrimitive, &[Capable(Needs::Geometry)]),
        EmitStreamVertex => plain(Op::EmitStreamVertex, &[Capable(Needs::GeometryStreams)]),
        EndStreamPrimitive => plain(Op::EndStreamPrimitive, &[Capable(Needs::GeometryStreams)]),

        CounterRead | AtomicLoad => Atomic([Op::AtomicLoad; 4]),
        AtomicStore => Atomic([Op::AtomicStore; 4]),
        ImageAtomicLoad => ImageAtomic([Op::AtomicLoad; 4]),
        ImageAtomicStore => ImageAtomic([Op::AtomicStore; 4]),
        CounterIncrement => Atomic([Op::AtomicIIncrement; 4]),
        CounterDecrement => Atomic([Op::AtomicIDecrement; 4]),
        CounterSubtract => Atomic([Op::AtomicISub; 4]),

        Barrier => Selection::ControlBarrier(Scope::Workgroup),
        SubgroupBarrier => Selection::ControlBarrier(Scope::Subgroup),
        ControlBarrier => Selection::NamedBarrier(Op::ControlBarrier),
        MemoryBarrier if !types.is_empty() => Selection::NamedBarrier(Op::MemoryBarrier),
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

        AnyInvocation => plain(Op::SubgroupAnyKHR, &[Capable(Needs::SubgroupVoteKHR)]),
        AllInvocations => plain(Op::SubgroupAllKHR, &[Capable(Needs::SubgroupVoteKHR)]),
        AllInvocationsEqual => plain(Op::SubgroupAllEqualKHR, &[Capable(Needs::SubgroupVoteKHR)]),
        InvocationBallot => Selection::NarrowBallot,
        ReadInvocation => plain(Op::SubgroupReadInvocationKHR, &[Capable(Needs::SubgroupBallotKHR)]),
        ReadFirstInvocation => plain(Op::SubgroupFirstInvocationKHR, &[Capable(Needs::SubgroupBallotKHR)]),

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
        SubgroupQuadSwapHorizontal => quad_swap(0),
        SubgroupQuadSwapVertical => quad_swap(1),
        SubgroupQuadSwapDiagonal => quad_swap(2),

        ClockHalves | Clock => Instruction(Op::ReadClockKHR, smallvec![Constant(Scope::Subgroup as u32)], &[Capable(Needs::ShaderClockKHR)]),
        IntegerDot | PackedDot => dot_product([Op::UDot, Op::SUDot, Op::SDot], types),
        IntegerDotSaturating | PackedDotSaturating => dot_product([Op::UDotAccSat, Op::SUDotAccSat, Op::SDotAccSat], types),
        BFloat16Dot => plain(Op::Dot, &[Capable(Needs::BFloat16DotProductKHR)]),
        ExtractE2m1 => Instruction(RAW, smallvec![Literal(Operand::raw(OP_BITCAST_EXTRACT)), ArgumentsFrom(0)], &[BITCAST_EXTRACT]),
        SaturatedConvert => Selection::Saturate,
        Expect => plain(Op::ExpectKHR, &[Capable(Needs::ExpectAssumeKHR)]),
        Assume => plain(Op::AssumeTrueKHR, &[Capable(Needs::ExpectAssumeKHR)]),
        RealtimeClockHalves | RealtimeClock => {
            Instruction(Op::ReadClockKHR, smallvec![Constant(Scope::Device as u32)], &[Capable(Needs::ShaderClockKHR)])
        }
        SubgroupRotate | SubgroupClusteredRotate => subgroup(Op::GroupNonUniformRotateKHR, Needs::GroupNonUniformRotateKHR),
        SubgroupQuadAll => plain(Op::GroupNonUniformQuadAllKHR, &[Capable(Needs::QuadControlKHR)]),
        SubgroupQuadAny => plain(Op::GroupNonUniformQuadAnyKHR, &[Capable(Needs::QuadControlKHR)]),

        CubeFaceIndex => gcn(1),
        CubeFaceCoord => gcn(2),
        Time => gcn(3),
        SwizzleInvocations => amd_ballot(1),
        SwizzleInvocationsMasked => amd_ballot(2),
        WriteInvocation => amd_ballot(3),
        MaskedBitCount => amd_ballot(4),
        InterpolateAtVertex => extended(EXPLICIT_VERTICES, 1, &[Extension(EXPLICIT_VERTICES, NEVER)]),

        EmitMeshTasks => Instruction(Op::EmitMeshTasksEXT, smallvec![ArgumentsFrom(0), TaskPayload], &[]),
        RayQueryTriangleVertexPositions => {
            of_intersection(Op::RayQueryGetIntersectionTriangleVertexPositionsKHR, &[Capable(Needs::RayQueryPositionFetchKHR)])
        }
        TraceRayMotion => plain(Op::TraceRayMotionNV, MOTION),
        HitObjectTraceRayMotion => plain(Op::HitObjectTraceRayMotionEXT, MOTION),
        HitObjectRecordMissMotion => plain(Op::HitObjectRecordMissMotionEXT, MOTION),
        HitObjectTraceMotionReorderExecute => plain(Op::HitObjectTraceMotionReorderExecuteEXT, MOTION),
        HitObjectTraceMotionReorderExecuteByHint => with_hint(Op::HitObjectTraceMotionReorderExecuteEXT, MOTION),
        HitObjectTraceReorderExecuteByHint => with_hint(Op::HitObjectTraceReorderExecuteEXT, REORDER),
        HitObjectReorderExecuteByHint => with_hint(Op::HitObjectReorderExecuteShaderEXT, REORDER),
        ReorderThreadByHint => plain(Op::ReorderThreadWithHintEXT, REORDER),

        MatrixNegate => plain(by_kind([Op::FNegate, Op::SNegate, Op::SNegate]), &[]),
        MatrixAdd => plain(by_kind([Op::FAdd, Op::IAdd, Op::IAdd]), &[]),
        MatrixSubtract => plain(by_kind([Op::FSub, Op::ISub, Op::ISub]), &[]),
        MatrixMultiply => plain(by_kind([Op::FMul, Op::IMul, Op::IMul]), &[]),
        MatrixDivide => plain(by_kind([Op::FDiv, Op::SDiv, Op::UDiv]), &[]),
        MatrixTranspose => plain(Op::CooperativeMatrixTransposeNV, &[Capable(Needs::CooperativeMatrixConversionsNV)]),
        MatrixPerElement => plain(Op::CooperativeMatrixPerElementOpNV, &[Capable(Needs::CooperativeMatrixPerElementOperationsNV)]),
        MatrixConvert => Matrix(MatrixOperation::Convert),
        MatrixLength => Matrix(MatrixOperation::Length),
        MatrixMulAdd => Matrix(MatrixOperation::MulAdd),
        MatrixReduce => Matrix(MatrixOperation::Reduce),
        MatrixLoad => Matrix(MatrixOperation::Load),
        MatrixStore => Matrix(MatrixOperation::Store),
        MatrixLoadTensor => Matrix(MatrixOperation::LoadTensor),
        MatrixStoreTensor => Matrix(MatrixOperation::StoreTensor),

        SpirvFunction | SpirvInstruction => Selection::Spelled,
    }
}

/// `ops` are for no signed factor, one and two. Where there is one, it comes first.
fn dot_product(ops: [Op; 3], types: &[Type]) -> Selection {
    use Capability::*;
    let [first, second] = [0, 1].map(|at| usize::from(types[at].scalar().is_signed()));
    let order = if first < second { [1, 0] } else { [0, 1] };
    let mut template = smallvec![Piece::Argument(order[0]), Piece::Argument(order[1]), Piece::ArgumentsFrom(2)];
    let needs = match (types[0].rows(), types[0].scalar().width()) {
        (1, _) => {
            template.push(Piece::Literal(spirv::PackedVectorFormat::PackedVectorFormat4x8Bit.into()));
            &[Need::Capable(DotProduct), Need::Capable(DotProductInput4x8BitPacked)]
        }
        (4, 8) => &[Need::Capable(DotProduct), Need::Capable(DotProductInput4x8Bit)],
        _ => &[Need::Capable(DotProduct), Need::Capable(DotProductInputAll)],
    };
    Selection::Instruction(ops[first + second], template, needs)
}
