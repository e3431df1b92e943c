//! The table of intrinsics.

use glsl_dialect::Extension::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::*;
use glsl_dialect::{Availability, Limit};

use super::Collective::{AllEqual, Ballot, Reads, Reduces};
use super::Meaning::{self, *};
use super::Scan::{self, All, Clustered, Exclusive, Inclusive};
use super::meaning::{all_ones, highest, lowest, saturating_dot, unit, wrapping_dot, zero};
use super::{Effects, Row, Syntax, Update, lanes_in};
use crate::interpret::Cause;
use crate::library::signature::{Slot, signature};
use crate::library::vocabulary::*;
use crate::library::{Action, Bound, Form, Presence, Signature, Takes};
use crate::{Component, Scalar, Type};

macro_rules! intrinsics {
    ($($effects:tt in $stages:expr => {
        $($name:ident $(as $syntax:ident)? $text:literal $signatures:tt $($other:literal $others:tt)* => $meaning:expr;)*
    })*) => {
        named_enum! {
            /// A built-in that has effects, or that depends on more than the values of its arguments, or that is too rare
            /// to be an operation. It is spelled as in GLSL, and takes the same arguments.
            Intrinsic in public_intrinsic { $($($name $text,)*)* }
        }

        pub(super) static ROWS: &[Row] = &[$($(Row {
            effects: intrinsics!(@effects $effects),
            stages: $stages,
            syntax: [$(Syntax::$syntax,)? Syntax::Function][0],
            spellings: &[
                ($text, intrinsics!(@signatures $name $stages, $signatures)),
                $(($other, intrinsics!(@signatures $name $stages, $others)),)*
            ],
            meaning: $meaning,
        },)*)*];

        impl Intrinsic {
            /// The signatures of the GLSL function `name`, if that is an intrinsic.
            pub(crate) fn signatures_of_function(name: &str) -> Option<&'static [Signature]> {
                let intrinsic = match name {
                    $($($text $(| $other)* => Self::$name,)*)*
                    _ => return None,
                };
                let &(_, signatures) = intrinsic.spellings().iter().find(|&&(each, _)| each == name)?;
                (intrinsic.syntax() == Syntax::Function).then_some(signatures)
            }
        }
    };
    (@effects [$($effect:ident)*]) => { Effects::empty()$(.union(Effects::$effect))* };
    (@signatures $name:ident $stages:expr, {
        $($(<$scalars:ident, $shapes:ident>)? ($($parameter:expr),*) -> $result:expr, $available:expr;)+
    }) => {
        &[$(signature!(
            $(<$scalars, $shapes>)? ($($parameter),*) -> $result, $available.only($stages), Action::Run(Intrinsic::$name)
        )),+]
    };
}

const MEMORY: Slot = taken(Takes::Memory, T);
const COUNTER: Slot = taken(Takes::Memory, value(Form::Fixed(Type::ATOMIC_COUNTER)));
const INTERPOLANT: Slot = taken(Takes::Interpolant, T);
const IMAGE: Slot = value(Form::Image);
const TEXEL: Slot = value(Form::Coordinate);
const SAMPLE: Slot = present(Presence::IfMultisampled, INT);
const COLOR: Slot = value(Form::Color);
const STREAM: Slot = constant(INT, Bound::Below(Limit::MaxVertexStreams));
const CLUSTER: Slot = constant(UINT, Bound::PowerOfTwo);
const UNSIGNED_T: Slot = value(Form::Unsigned);
const BALLOT: Slot = vector(Scalar::U32, 4);

/// IR may hold it, and SPIR-V has it, but no GLSL that this compiler knows does.
const IR_ONLY: Availability = NOWHERE;
const ATOMICS: Availability = COMPUTE_SHADERS.or(&[ArbShaderStorageBufferObject]);
const LONG_ATOMICS: Availability = with(&[ExtShaderAtomicInt64]);
const FLOAT_ATOMICS: Availability = with(&[ExtShaderAtomicFloat]);
const IMAGE_ATOMICS: Availability = since(420, 320).or(&[ArbShaderImageLoadStore, OesShaderImageAtomic]);
const FLOAT_EXCHANGE: Availability =
    since(450, 320).or(&[ArbEs31Compatibility, OesShaderImageAtomic, ExtShaderAtomicFloat]);
const DOT_PRODUCT: Availability = with(&[ExtIntegerDotProduct]);
const COUNTER_OPS: Availability = with(&[ArbShaderAtomicCounterOps]);
const GROUP_VOTE: Availability = with(&[ArbShaderGroupVote]);
const VOTE: Availability = with(&[KhrShaderSubgroupVote]);
const SHUFFLE: Availability = with(&[KhrShaderSubgroupShuffle]);
const RELATIVE: Availability = with(&[KhrShaderSubgroupShuffleRelative]);
const ARITHMETIC: Availability = with(&[KhrShaderSubgroupArithmetic]);
const CLUSTERED: Availability = with(&[KhrShaderSubgroupClustered]);
const QUAD: Availability = with(&[KhrShaderSubgroupQuad]);

const ADD: Update = |old, new| old + new[0];
const MUL: Update = |old, new| old * new[0];
const MIN: Update = |old, new| if new[0] < old { new[0] } else { old };
const MAX: Update = |old, new| if old < new[0] { new[0] } else { old };
const AND: Update = |old, new| old & new[0];
const OR: Update = |old, new| old | new[0];
const XOR: Update = |old, new| old ^ new[0];
const COMPARE_AND_SWAP: Update = |old, new| if old == new[0] { new[1] } else { old };

const fn reduce(scan: Scan, (combine, identity): Reduction) -> Meaning {
    Together(Reduces(scan, combine, identity))
}

type Reduction = (Update, fn(Scalar) -> Component);

const SUM: Reduction = (ADD, zero);
const PRODUCT: Reduction = (MUL, unit);
const LEAST: Reduction = (MIN, highest);
const GREATEST: Reduction = (MAX, lowest);
const BITS_OF_ALL: Reduction = (AND, all_ones);
const BITS_OF_ANY: Reduction = (OR, zero);
const PARITY: Reduction = (XOR, zero);

const READ_FIRST: Meaning = Together(Reads(|_, _| None));
const READ_NAMED: Meaning = Together(Reads(|_, named| Some(named)));
const EXTRACT_BIT: Meaning = Computes(|call| {
    let lane = lanes_in(call.subgroup).find(|&lane| lane as u64 == call.scalar(1).bits);
    call.give((call.ballot() >> lane.ok_or(Cause::OutOfRange)?) as u64)
});
/// Any count will do that never falls.
const TICKS: Meaning = Computes(|call| call.give(call.effects_before));

// A group reads: `[effects] in stages`. A row reads: variant, syntax if it is no plain function, each of its names in
// GLSL with its signatures, and `=> meaning`. A signature reads: `<scalars of T, shapes of T>`, parameters, result, and
// where it exists. Users name the variants, so a new one goes last.
intrinsics! {
    [] in EVERY_STAGE => {
        ArrayLength as Method "length" { (taken(Takes::RuntimeArray, value(Form::AnyArray))) -> INT, BUFFER_BLOCKS; }
            => Length;
        ImageLoad "imageLoad" { <ALL_32, One>(IMAGE, TEXEL, SAMPLE) -> COLOR, IMAGES; } => Load;
    }
    [] in FRAGMENT => {
        IsHelperInvocation "helperInvocationEXT" { () -> BOOL, DEMOTE; }
            => Computes(|call| call.give(call.is_helper.into()));
    }
    [CONVERGENT] in FRAGMENT => {
        InterpolateAtCentroid "interpolateAtCentroid" {
            <SINGLES, Lanes>(INTERPOLANT) -> T, SAMPLE_INTERPOLATION;
        } => First;
        InterpolateAtSample "interpolateAtSample" {
            <SINGLES, Lanes>(INTERPOLANT, INT) -> T, SAMPLE_INTERPOLATION;
        } => First;
        InterpolateAtOffset "interpolateAtOffset" {
            <SINGLES, Lanes>(INTERPOLANT, VEC2) -> T, SAMPLE_INTERPOLATION;
        } => First;
    }
    [OBSERVABLE CHANGES_BUILT_INS] in FRAGMENT => {
        Demote as Keyword "demote" { () -> VOID, DEMOTE; } => Discard;
    }
    [OBSERVABLE] in EVERY_STAGE => {
        DebugPrintf as Formatted "debugPrintfEXT" {
            (taken(Takes::String, UINT), present(Presence::Rest, value(Form::AnyNumber))) -> VOID, DEBUG_PRINTF;
        } => Print;
    }
    [OBSERVABLE] in GEOMETRY => {
        EndPrimitive "EndPrimitive" { () -> VOID, ALWAYS; } => EndPrimitive;
        EndStreamPrimitive "EndStreamPrimitive" { (STREAM) -> VOID, STREAMS; } => EndPrimitive;
    }
    [OBSERVABLE EMITS] in GEOMETRY => {
        EmitVertex "EmitVertex" { () -> VOID, ALWAYS; } => Emit;
        EmitStreamVertex "EmitStreamVertex" { (STREAM) -> VOID, STREAMS; } => Emit;
    }
    [OBSERVABLE ORDERS_MEMORY] in EVERY_STAGE => {
        AtomicAdd "atomicAdd" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
            <WIDE_FLOATS, One>(MEMORY, T) -> T, FLOAT_ATOMICS;
            <OF_F16, One>(MEMORY, T) -> T, IR_ONLY;
        }
        "atomicCounterAddARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterAdd" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(ADD);
        AtomicMin "atomicMin" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
            <FLOATS, One>(MEMORY, T) -> T, IR_ONLY;
        }
        "atomicCounterMinARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterMin" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(MIN);
        AtomicMax "atomicMax" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
            <FLOATS, One>(MEMORY, T) -> T, IR_ONLY;
        }
        "atomicCounterMaxARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterMax" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(MAX);
        AtomicAnd "atomicAnd" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
        }
        "atomicCounterAndARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterAnd" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(AND);
        AtomicOr "atomicOr" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
        }
        "atomicCounterOrARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterOr" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(OR);
        AtomicXor "atomicXor" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
        }
        "atomicCounterXorARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterXor" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(XOR);
        AtomicExchange "atomicExchange" {
            <WORDS, One>(MEMORY, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T) -> T, LONG_ATOMICS;
            <WIDE_FLOATS, One>(MEMORY, T) -> T, FLOAT_ATOMICS;
            <OF_F16, One>(MEMORY, T) -> T, IR_ONLY;
        }
        "atomicCounterExchangeARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterExchange" { (COUNTER, UINT) -> UINT, desktop(460); } => Exchange;
        AtomicCompSwap "atomicCompSwap" {
            <WORDS, One>(MEMORY, T, T) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, T) -> T, LONG_ATOMICS;
        }
        "atomicCounterCompSwapARB" { (COUNTER, UINT, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterCompSwap" { (COUNTER, UINT, UINT) -> UINT, desktop(460); } => Atomic(COMPARE_AND_SWAP);

        CounterRead "atomicCounter" { (COUNTER) -> UINT, COUNTERS; <WORDS, One>(MEMORY) -> T, IR_ONLY; } => Load;
        CounterIncrement "atomicCounterIncrement" { (COUNTER) -> UINT, COUNTERS; <WORDS, One>(MEMORY) -> T, IR_ONLY; }
            => Atomic(|old, _| old + unit(old.scalar));
        CounterDecrement "atomicCounterDecrement" { (COUNTER) -> UINT, COUNTERS; <WORDS, One>(MEMORY) -> T, IR_ONLY; }
            => AtomicThenLoad(|old, _| old - unit(old.scalar));
        CounterSubtract "atomicCounterSubtract" {
            (COUNTER, UINT) -> UINT, desktop(460);
            <WORDS, One>(MEMORY, T) -> T, IR_ONLY;
        }
        "atomicCounterSubtractARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; } => Atomic(|old, new| old - new[0]);

        ImageStore "imageStore" { <ALL_32, One>(IMAGE, TEXEL, SAMPLE, COLOR) -> VOID, IMAGES; } => Store;
        ImageAtomicAdd "imageAtomicAdd" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T) -> T, FLOAT_ATOMICS;
        } => Atomic(ADD);
        ImageAtomicMin "imageAtomicMin" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IR_ONLY;
        } => Atomic(MIN);
        ImageAtomicMax "imageAtomicMax" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IR_ONLY;
        } => Atomic(MAX);
        ImageAtomicAnd "imageAtomicAnd" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
        } => Atomic(AND);
        ImageAtomicOr "imageAtomicOr" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
        } => Atomic(OR);
        ImageAtomicXor "imageAtomicXor" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
        } => Atomic(XOR);
        ImageAtomicExchange "imageAtomicExchange" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T) -> T, FLOAT_EXCHANGE;
        } => Exchange;
        ImageAtomicCompSwap "imageAtomicCompSwap" {
            <WORDS, One>(IMAGE, TEXEL, SAMPLE, T, T) -> T, IMAGE_ATOMICS;
        } => Atomic(COMPARE_AND_SWAP);

        MemoryBarrier "memoryBarrier" { () -> VOID, IMAGES.or(&[ArbComputeShader]); } => Nothing;
        MemoryBarrierAtomicCounter "memoryBarrierAtomicCounter" { () -> VOID, COMPUTE_SHADERS; } => Nothing;
        MemoryBarrierBuffer "memoryBarrierBuffer" { () -> VOID, COMPUTE_SHADERS; } => Nothing;
        MemoryBarrierImage "memoryBarrierImage" { () -> VOID, COMPUTE_SHADERS; } => Nothing;
    }
    [OBSERVABLE ORDERS_MEMORY] in WORKGROUP => {
        MemoryBarrierShared "memoryBarrierShared" { () -> VOID, ALWAYS; } => Nothing;
        GroupMemoryBarrier "groupMemoryBarrier" { () -> VOID, ALWAYS; } => Nothing;
    }
    [OBSERVABLE ORDERS_MEMORY] in EVERY_STAGE => {
        SubgroupMemoryBarrier "subgroupMemoryBarrier" { () -> VOID, SUBGROUPS; } => Nothing;
        SubgroupMemoryBarrierBuffer "subgroupMemoryBarrierBuffer" { () -> VOID, SUBGROUPS; } => Nothing;
        SubgroupMemoryBarrierImage "subgroupMemoryBarrierImage" { () -> VOID, SUBGROUPS; } => Nothing;
    }
    [OBSERVABLE ORDERS_MEMORY] in WORKGROUP => {
        SubgroupMemoryBarrierShared "subgroupMemoryBarrierShared" { () -> VOID, SUBGROUPS; } => Nothing;
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT] in WORKGROUP | CONTROL => {
        Barrier "barrier" { () -> VOID, ALWAYS; } => Meaning::Barrier;
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT] in EVERY_STAGE => {
        SubgroupBarrier "subgroupBarrier" { () -> VOID, SUBGROUPS; } => Nothing;
    }
    [CONVERGENT] in EVERY_STAGE => {
        AnyInvocation "anyInvocationARB" { (BOOL) -> BOOL, GROUP_VOTE; }
        "anyInvocation" { (BOOL) -> BOOL, desktop(460); } => reduce(All, BITS_OF_ANY);
        AllInvocations "allInvocationsARB" { (BOOL) -> BOOL, GROUP_VOTE; }
        "allInvocations" { (BOOL) -> BOOL, desktop(460); } => reduce(All, BITS_OF_ALL);
        AllInvocationsEqual "allInvocationsEqualARB" { (BOOL) -> BOOL, GROUP_VOTE; }
        "allInvocationsEqual" { (BOOL) -> BOOL, desktop(460); } => Together(AllEqual);
        InvocationBallot "ballotARB" { (BOOL) -> one(Scalar::U64), INVOCATION_BALLOT; } => Together(Ballot);
        ReadInvocation "readInvocationARB" {
            <ALL_32, Lanes>(T, UINT) -> T, INVOCATION_BALLOT;
            <ANY, Lanes>(T, UINT) -> T, IR_ONLY;
        } => READ_NAMED;
        ReadFirstInvocation "readFirstInvocationARB" {
            <ALL_32, Lanes>(T) -> T, INVOCATION_BALLOT;
            <ANY, Lanes>(T) -> T, IR_ONLY;
        } => READ_FIRST;

        SubgroupElect "subgroupElect" { () -> BOOL, SUBGROUPS; }
            => Computes(|call| call.give((lanes_in(call.active).next() == Some(call.lane)).into()));
        SubgroupAll "subgroupAll" { (BOOL) -> BOOL, VOTE; } => reduce(All, BITS_OF_ALL);
        SubgroupAny "subgroupAny" { (BOOL) -> BOOL, VOTE; } => reduce(All, BITS_OF_ANY);
        SubgroupAllEqual "subgroupAllEqual" { <ANY, Lanes>(T) -> BOOL, VOTE; } => Together(AllEqual);
        SubgroupBroadcast "subgroupBroadcast" { <ANY, Lanes>(T, UINT) -> T, SUBGROUP_BALLOT; } => READ_NAMED;
        SubgroupBroadcastFirst "subgroupBroadcastFirst" { <ANY, Lanes>(T) -> T, SUBGROUP_BALLOT; } => READ_FIRST;
        SubgroupBallot "subgroupBallot" { (BOOL) -> BALLOT, SUBGROUP_BALLOT; } => Together(Ballot);
        SubgroupInverseBallot "subgroupInverseBallot" { (BALLOT) -> BOOL, SUBGROUP_BALLOT; }
            => Computes(|call| call.give((call.ballot() >> call.lane) as u64));
        SubgroupBallotBitExtract "subgroupBallotBitExtract" { (BALLOT, UINT) -> BOOL, SUBGROUP_BALLOT; }
            => EXTRACT_BIT;
        SubgroupBallotBitCount "subgroupBallotBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT; }
            => Computes(|call| call.count_ballot_below(usize::MAX));
        SubgroupBallotInclusiveBitCount "subgroupBallotInclusiveBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT; }
            => Computes(|call| call.count_ballot_below(call.lane + 1));
        SubgroupBallotExclusiveBitCount "subgroupBallotExclusiveBitCount" { (BALLOT) -> UINT, SUBGROUP_BALLOT; }
            => Computes(|call| call.count_ballot_below(call.lane));
        SubgroupBallotFindLsb "subgroupBallotFindLSB" { (BALLOT) -> UINT, SUBGROUP_BALLOT; }
            => Computes(|call| call.give(lanes_in(call.ballot()).next().ok_or(Cause::OutOfRange)? as u64));
        SubgroupBallotFindMsb "subgroupBallotFindMSB" { (BALLOT) -> UINT, SUBGROUP_BALLOT; }
            => Computes(|call| call.give(lanes_in(call.ballot()).last().ok_or(Cause::OutOfRange)? as u64));
        SubgroupShuffle "subgroupShuffle" { <ANY, Lanes>(T, UINT) -> T, SHUFFLE; } => READ_NAMED;
        SubgroupShuffleXor "subgroupShuffleXor" { <ANY, Lanes>(T, UINT) -> T, SHUFFLE; }
            => Together(Reads(|own, mask| Some(own ^ mask)));
        SubgroupShuffleUp "subgroupShuffleUp" { <ANY, Lanes>(T, UINT) -> T, RELATIVE; }
            => Together(Reads(|own, delta| Some(own - delta)));
        SubgroupShuffleDown "subgroupShuffleDown" { <ANY, Lanes>(T, UINT) -> T, RELATIVE; }
            => Together(Reads(|own, delta| Some(own + delta)));
        SubgroupAdd "subgroupAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, SUM);
        SubgroupMul "subgroupMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, PRODUCT);
        SubgroupMin "subgroupMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, LEAST);
        SubgroupMax "subgroupMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, GREATEST);
        SubgroupAnd "subgroupAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, BITS_OF_ALL);
        SubgroupOr "subgroupOr" { <BITS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, BITS_OF_ANY);
        SubgroupXor "subgroupXor" { <BITS, Lanes>(T) -> T, ARITHMETIC; } => reduce(All, PARITY);
        SubgroupInclusiveAdd "subgroupInclusiveAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, SUM);
        SubgroupInclusiveMul "subgroupInclusiveMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, PRODUCT);
        SubgroupInclusiveMin "subgroupInclusiveMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, LEAST);
        SubgroupInclusiveMax "subgroupInclusiveMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, GREATEST);
        SubgroupInclusiveAnd "subgroupInclusiveAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, BITS_OF_ALL);
        SubgroupInclusiveOr "subgroupInclusiveOr" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, BITS_OF_ANY);
        SubgroupInclusiveXor "subgroupInclusiveXor" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Inclusive, PARITY);
        SubgroupExclusiveAdd "subgroupExclusiveAdd" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, SUM);
        SubgroupExclusiveMul "subgroupExclusiveMul" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, PRODUCT);
        SubgroupExclusiveMin "subgroupExclusiveMin" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, LEAST);
        SubgroupExclusiveMax "subgroupExclusiveMax" { <NUMBERS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, GREATEST);
        SubgroupExclusiveAnd "subgroupExclusiveAnd" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, BITS_OF_ALL);
        SubgroupExclusiveOr "subgroupExclusiveOr" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, BITS_OF_ANY);
        SubgroupExclusiveXor "subgroupExclusiveXor" { <BITS, Lanes>(T) -> T, ARITHMETIC; }
            => reduce(Exclusive, PARITY);
        SubgroupClusteredAdd "subgroupClusteredAdd" { <NUMBERS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, SUM);
        SubgroupClusteredMul "subgroupClusteredMul" { <NUMBERS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, PRODUCT);
        SubgroupClusteredMin "subgroupClusteredMin" { <NUMBERS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, LEAST);
        SubgroupClusteredMax "subgroupClusteredMax" { <NUMBERS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, GREATEST);
        SubgroupClusteredAnd "subgroupClusteredAnd" { <BITS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, BITS_OF_ALL);
        SubgroupClusteredOr "subgroupClusteredOr" { <BITS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, BITS_OF_ANY);
        SubgroupClusteredXor "subgroupClusteredXor" { <BITS, Lanes>(T, CLUSTER) -> T, CLUSTERED; }
            => reduce(Clustered, PARITY);
        SubgroupQuadBroadcast "subgroupQuadBroadcast" { <ANY, Lanes>(T, UINT) -> T, QUAD; }
            => Together(Reads(|own, place| Some(if place < 4 { own & !3 | place } else { -1 })));
        SubgroupQuadSwapHorizontal "subgroupQuadSwapHorizontal" { <ANY, Lanes>(T) -> T, QUAD; }
            => Together(Reads(|own, _| Some(own ^ 1)));
        SubgroupQuadSwapVertical "subgroupQuadSwapVertical" { <ANY, Lanes>(T) -> T, QUAD; }
            => Together(Reads(|own, _| Some(own ^ 2)));
        SubgroupQuadSwapDiagonal "subgroupQuadSwapDiagonal" { <ANY, Lanes>(T) -> T, QUAD; }
            => Together(Reads(|own, _| Some(own ^ 3)));
    }
    // Like `discard`, which a driver may also take to mean `demote`.
    [OBSERVABLE ENDS_INVOCATION] in FRAGMENT => {
        Terminate as Keyword "terminateInvocation" { () -> VOID, TERMINATE; } => Discard;
    }
    [PURE] in EVERY_STAGE => {
        IntegerDot "dotEXT" {
            <SHORT_UNSIGNED, Vector>(T, T) -> UINT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(T, T) -> INT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(T, UNSIGNED_T) -> INT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(UNSIGNED_T, T) -> INT, DOT_PRODUCT;
            <OF_U64, Vector>(T, T) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(T, T) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(T, UNSIGNED_T) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(UNSIGNED_T, T) -> PART, DOT_PRODUCT;
        } => Computes(wrapping_dot);
        IntegerDotSaturating "dotAccSatEXT" {
            <SHORT_UNSIGNED, Vector>(T, T, UINT) -> UINT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(T, T, INT) -> INT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(T, UNSIGNED_T, INT) -> INT, DOT_PRODUCT;
            <SHORT_SIGNED, Vector>(UNSIGNED_T, T, INT) -> INT, DOT_PRODUCT;
            <OF_U64, Vector>(T, T, PART) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(T, T, PART) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(T, UNSIGNED_T, PART) -> PART, DOT_PRODUCT;
            <OF_I64, Vector>(UNSIGNED_T, T, PART) -> PART, DOT_PRODUCT;
        } => Computes(saturating_dot);
        PackedDot "dotPacked4x8EXT" {
            (UINT, UINT) -> UINT, DOT_PRODUCT;
            (INT, INT) -> INT, DOT_PRODUCT;
            (INT, UINT) -> INT, DOT_PRODUCT;
            (UINT, INT) -> INT, DOT_PRODUCT;
        } => Computes(wrapping_dot);
        PackedDotSaturating "dotPacked4x8AccSatEXT" {
            (UINT, UINT, UINT) -> UINT, DOT_PRODUCT;
            (INT, INT, INT) -> INT, DOT_PRODUCT;
            (INT, UINT, INT) -> INT, DOT_PRODUCT;
            (UINT, INT, INT) -> INT, DOT_PRODUCT;
        } => Computes(saturating_dot);
    }
    [OBSERVABLE PINS_CODE] in EVERY_STAGE => {
        ClockHalves "clock2x32ARB" { () -> vector(Scalar::U32, 2), with(&[ArbShaderClock]); } => TICKS;
        Clock "clockARB" { () -> one(Scalar::U64), with(&[ArbShaderClock]); } => TICKS;
    }
}
