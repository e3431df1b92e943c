//! The table of the instruction that each intrinsic is.

use glsl_ir::{Intrinsic, Scalar, ScalarKind, Type};
use smallvec::{SmallVec, smallvec};
use spirv::{Capability, GlslStd450Op as Std, GroupOperation, MemorySemantics as Memory, Op, Scope};

use super::operand::Operand;

pub(super) const ALL_MEMORY: Memory =
    Memory::UNIFORM_MEMORY.union(Memory::WORKGROUP_MEMORY).union(Memory::IMAGE_MEMORY);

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
}

/// What a module that has an instruction must declare.
#[derive(Clone, Copy)]
pub(super) enum Need {
    /// A capability, with the extension that brings it.
    Capable(Capability),
    /// An extension without a capability, before this minor version.
    Extension(&'static str, u8),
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

    ArrayLength,
    ImageLoad,
    ImageStore,
    NarrowBallot,
    Print,
}

/// How `intrinsic` is written, for arguments of these types.
pub(super) fn select(intrinsic: Intrinsic, types: &[Type]) -> Selection {
    use Capability as Needs;
    use GroupOperation::{ClusteredReduce, ExclusiveScan, InclusiveScan, Reduce};
    use Intrinsic::*;
    use Need::*;
    use Piece::*;
    use Selection::{Atomic, ControlBarrier, ImageAtomic, Instruction, Interpolate, Subgroup};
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
        IsHelperInvocation => plain(Op::IsHelperInvocationEXT, &[Capable(Needs::DemoteToHelperInvocation)]),
        Demote => plain(Op::DemoteToHelperInvocation, &[Capable(Needs::DemoteToHelperInvocation)]),
        Terminate => plain(Op::TerminateInvocation, &[Extension("SPV_KHR_terminate_invocation", 6)]),
        EmitVertex => plain(Op::EmitVertex, &[Capable(Needs::Geometry)]),
        EndPrimitive => plain(Op::EndPrimitive, &[Capable(Needs::Geometry)]),
        EmitStreamVertex => plain(Op::EmitStreamVertex, &[Capable(Needs::GeometryStreams)]),
        EndStreamPrimitive => plain(Op::EndStreamPrimitive, &[Capable(Needs::GeometryStreams)]),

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
