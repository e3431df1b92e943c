//! The table of intrinsics.

use glsl_dialect::Extension::*;
use glsl_dialect::available::*;
use glsl_dialect::stage::*;
use glsl_dialect::{Availability, Limit};

use super::Collective::{AllEqual, Ballot, Reads, Reduces, Rotates, Swizzles};
use super::Cooperative as Matrix;
use super::Meaning::{self, *};
use super::Scan::{self, All, Clustered, Exclusive, Inclusive};
use super::meaning::{
    all_ones, cube_face_coordinate, cube_face_index, extracted, float_dot, highest, lowest, saturated, saturating_dot,
    unit, wrapping_dot, zero,
};
use super::{Effects, Row, Syntax, Update, lanes_in, rules};
use crate::interpret::Cause;
use crate::library::signature::{Slot, signature};
use crate::library::vocabulary::*;
use crate::library::{Action, Bound, Form, PayloadKind, Presence, Signature, Takes};
use crate::{Component, Op, Scalar, Special, Type};

macro_rules! intrinsics {
    ($($effects:tt in $stages:expr => {
        $($name:ident $(as $syntax:ident $(($symbol:literal))?)? $text:literal $signatures:tt $($other:literal $others:tt)*
        => $meaning:expr $(, where $rule:ident)?;)*
    })*) => {
        named_enum! {
            /// A built-in that has effects, or that depends on more than the values of its arguments, or that is too rare
            /// to be an operation. It is spelled as in GLSL, and takes the same arguments.
            Intrinsic in public_intrinsic { $($($name $text,)*)* }
        }

        pub(super) static ROWS: &[Row] = &[$($(Row {
            effects: intrinsics!(@effects $effects),
            stages: $stages,
            syntax: [$(Syntax::$syntax $(($symbol))?,)? Syntax::Function][0],
            spellings: &[
                ($text, intrinsics!(@signatures $name $stages, $signatures)),
                $(($other, intrinsics!(@signatures $name $stages, $others)),)*
            ],
            meaning: $meaning,
            rule: [$(Some(rules::$rule as rules::Rule),)? None][0],
        },)*)*];

        impl Intrinsic {
            /// The signatures of the GLSL function `name`, if that is an intrinsic.
            pub(crate) fn signatures_of_function(name: &str) -> Option<&'static [Signature]> {
                let intrinsic = match name {
                    $($($text $(| $other)* => Self::$name,)*)*
                    _ => return None,
                };
                let &(_, signatures) = intrinsic.spellings().iter().find(|&&(each, _)| each == name)?;
                matches!(intrinsic.syntax(), Syntax::Function | Syntax::Creator).then_some(signatures)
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

const STREAM: Slot = constant(INT, Bound::Below(Limit::MaxVertexStreams));
const CLUSTER: Slot = constant(UINT, Bound::PowerOfTwo);
const UNSIGNED_T: Slot = value(Form::Unsigned);
const BALLOT: Slot = vector(Scalar::U32, 4);
const LOADED: Slot = taken(Takes::Loaded, T);
const STORED: Slot = taken(Takes::Stored, T);
/// A scope, a set of storage classes, or semantics.
const ORDER: Slot = taken(Takes::Ordering, INT);
const ORDERED: Slot = present(Presence::AllOrNone(3), ORDER);
/// With a second set of storage classes and semantics, for a comparison that fails.
const ORDERED_TWICE: Slot = present(Presence::AllOrNone(5), ORDER);
const ANYTHING: Slot = value(Form::Any);
const ARRAY: Slot = value(Form::AnyArray);
const STATED: Slot = value(Form::Stated);
const FIRST: Slot = value(Form::Like(0));
const MORE_UINTS: Slot = present(Presence::Rest, UINT);
const UVEC2: Slot = vector(Scalar::U32, 2);
const MAT4X3: Slot = value(Form::Fixed(Type::matrix(Scalar::F32, 4, 3)));

const fn special(kind: Special) -> Slot {
    value(Form::Special(kind))
}

const SCENE: Slot = special(Special::AccelerationStructure);
const PAYLOAD: Slot = taken(Takes::Payload(PayloadKind::Ray), ANYTHING);
const CALLABLE_DATA: Slot = taken(Takes::Payload(PayloadKind::Callable), ANYTHING);
const HIT_ATTRIBUTE: Slot = taken(Takes::Payload(PayloadKind::HitObject), ANYTHING);
const QUERY: Slot = taken(Takes::Object, special(Special::RayQuery));
const CHANGED_QUERY: Slot = taken(Takes::Place, QUERY);
const COMMITTED: Slot = constant(BOOL, Bound::Any);
const HIT: Slot = taken(Takes::Object, special(Special::HitObject));
const CHANGED_HIT: Slot = taken(Takes::Place, HIT);
const MATRIX: Slot = special(Special::CooperativeMatrix);
const LAYOUT: Slot = special(Special::TensorLayout);
const VIEW: Slot = special(Special::TensorView);
const FUNCTION: Slot = special(Special::Function);
const OPTIONS: Slot = present(Presence::Rest, ANYTHING);
const DECLARED: Slot = taken(Takes::Declared, OPTIONS);

/// IR may hold it, and SPIR-V has it, but no GLSL that this compiler knows does.
const IR_ONLY: Availability = NOWHERE;
const ATOMICS: Availability = COMPUTE_SHADERS.or(&[ArbShaderStorageBufferObject]);
const LONG_ATOMICS: Availability = with(&[ExtShaderAtomicInt64, NvShaderAtomicInt64, KhrMemoryScopeSemantics]);
const FLOAT_ATOMICS: Availability = with(&[ExtShaderAtomicFloat]);
const FLOAT_ATOMICS_2: Availability = with(&[ExtShaderAtomicFloat2]);
const MOTION_BLUR: Availability = with(&[NvRayTracingMotionBlur]);
const AMD_BALLOT: Availability = with(&[AmdShaderBallot]);
const GCN: Availability = with(&[AmdGcnShader]);
const IMAGE_LEVELS: Availability = with(&[AmdShaderImageLoadStoreLod]);
const EXPECTATIONS: Availability = with(&[ExtExpectAssume]);
const REAL_TIME: Availability = with(&[ExtShaderRealtimeClock]);
const ROTATE: Availability = with(&[KhrShaderSubgroupRotate]);
const QUAD_CONTROL: Availability = with(&[ExtShaderQuadControl]);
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
/// This and the next pass over a NaN.
const MIN: Update = |old, new| if new[0] < old || old.float().is_nan() { new[0] } else { old };
const MAX: Update = |old, new| if old < new[0] || old.float().is_nan() { new[0] } else { old };
const AND: Update = |old, new| old & new[0];
const OR: Update = |old, new| old | new[0];
const XOR: Update = |old, new| old ^ new[0];
const COMPARE_AND_SWAP: Update = |old, new| if old == new[0] { new[1] } else { old };

const fn reduce(scan: Scan, (combine, identity): Reduction) -> Meaning {
    Together(Reduces(scan, combine, identity))
}

const fn each(op: Op) -> Meaning {
    Cooperative(Matrix::Componentwise(op))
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
// GLSL with its signatures, `=> meaning`, and `where` a rule holds that no signature can say.
// A signature reads: `<scalars of T, shapes of T>`, parameters, result, and
// where it exists. Users name the variants, so a new one goes last.
intrinsics! {
    [] in EVERY_STAGE => {
        ArrayLength as Method "length" { (taken(Takes::RuntimeArray, value(Form::AnyArray))) -> INT, BUFFER_BLOCKS; }
            => Length;
        ImageLoad "imageLoad" { <TEXELS, One>(IMAGE, TEXEL, SAMPLE) -> COLOR, IMAGES; } => Load;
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
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
            <WIDE_FLOATS, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS;
            <OF_F16, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        }
        "atomicCounterAddARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterAdd" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(ADD);
        AtomicMin "atomicMin" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
            <FLOATS, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        }
        "atomicCounterMinARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterMin" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(MIN);
        AtomicMax "atomicMax" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
            <FLOATS, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        }
        "atomicCounterMaxARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterMax" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(MAX);
        AtomicAnd "atomicAnd" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
        }
        "atomicCounterAndARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterAnd" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(AND);
        AtomicOr "atomicOr" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
        }
        "atomicCounterOrARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterOr" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(OR);
        AtomicXor "atomicXor" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
        }
        "atomicCounterXorARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterXor" { (COUNTER, UINT) -> UINT, desktop(460); } => Atomic(XOR);
        AtomicExchange "atomicExchange" {
            <WORDS, One>(MEMORY, T, ORDERED) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, ORDERED) -> T, LONG_ATOMICS;
            <WIDE_FLOATS, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS;
            <OF_F16, One>(MEMORY, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        }
        "atomicCounterExchangeARB" { (COUNTER, UINT) -> UINT, COUNTER_OPS; }
        "atomicCounterExchange" { (COUNTER, UINT) -> UINT, desktop(460); } => Exchange;
        AtomicCompSwap "atomicCompSwap" {
            <WORDS, One>(MEMORY, T, T, ORDERED_TWICE) -> T, ATOMICS;
            <LONGS, One>(MEMORY, T, T, ORDERED_TWICE) -> T, LONG_ATOMICS;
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

        ImageStore "imageStore" { <TEXELS, One>(IMAGE, TEXEL, SAMPLE, COLOR) -> VOID, IMAGES; } => Store;
        ImageAtomicAdd "imageAtomicAdd" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, FLOAT_ATOMICS;
        } => Atomic(ADD);
        ImageAtomicMin "imageAtomicMin" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        } => Atomic(MIN);
        ImageAtomicMax "imageAtomicMax" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, FLOAT_ATOMICS_2;
        } => Atomic(MAX);
        ImageAtomicAnd "imageAtomicAnd" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
        } => Atomic(AND);
        ImageAtomicOr "imageAtomicOr" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
        } => Atomic(OR);
        ImageAtomicXor "imageAtomicXor" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
        } => Atomic(XOR);
        ImageAtomicExchange "imageAtomicExchange" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, IMAGE_ATOMICS;
            <FLOAT32, One>(IMAGE, TEXEL, SAMPLE, T, ORDERED) -> T, FLOAT_EXCHANGE;
        } => Exchange;
        ImageAtomicCompSwap "imageAtomicCompSwap" {
            <WHOLE_TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, T, ORDERED_TWICE) -> T, IMAGE_ATOMICS;
        } => Atomic(COMPARE_AND_SWAP);

        MemoryBarrier "memoryBarrier" { (ORDERED) -> VOID, IMAGES.or(&[ArbComputeShader]); } => Nothing;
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
    [OBSERVABLE PINS_CODE] in EVERY_STAGE => {
        RealtimeClockHalves "clockRealtime2x32EXT" { () -> UVEC2, REAL_TIME; } => TICKS;
        RealtimeClock "clockRealtimeEXT" { () -> one(Scalar::U64), REAL_TIME; } => TICKS;
        Time "timeAMD" { () -> one(Scalar::U64), GCN; } => TICKS;
    }

    // Memory.
    [OBSERVABLE ORDERS_MEMORY] in EVERY_STAGE => {
        AtomicLoad "atomicLoad" {
            <TEXELS, One>(LOADED, ORDER, ORDER, ORDER) -> T, MEMORY_SCOPES;
            <FLOATS, One>(LOADED, ORDER, ORDER, ORDER) -> T, FLOAT_ATOMICS;
        } => Load;
        AtomicStore "atomicStore" {
            <TEXELS, One>(STORED, T, ORDER, ORDER, ORDER) -> VOID, MEMORY_SCOPES;
            <FLOATS, One>(STORED, T, ORDER, ORDER, ORDER) -> VOID, FLOAT_ATOMICS;
        } => Store;
        ImageAtomicLoad "imageAtomicLoad" { <TEXELS, One>(IMAGE, TEXEL, SAMPLE, ORDER, ORDER, ORDER) -> T, MEMORY_SCOPES; } => Load;
        ImageAtomicStore "imageAtomicStore" {
            <TEXELS, One>(IMAGE, TEXEL, SAMPLE, T, ORDER, ORDER, ORDER) -> VOID, MEMORY_SCOPES;
        } => Store;
        ImageStoreLod "imageStoreLodAMD" { <TEXELS, One>(IMAGE, TEXEL, INT, COLOR) -> VOID, IMAGE_LEVELS; }
            => Unmodelled, where has_levels;
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT] in EVERY_STAGE => {
        ControlBarrier "controlBarrier" { (ORDER, ORDER, ORDER, ORDER) -> VOID, MEMORY_SCOPES; } => Meaning::Barrier;
    }
    [OBSERVABLE ORDERS_MEMORY] in FRAGMENT => {
        BeginInterlock "beginInvocationInterlockARB" { () -> VOID, INTERLOCKS; } => Nothing;
        EndInterlock "endInvocationInterlockARB" { () -> VOID, INTERLOCKS; } => Nothing;
    }
    [] in EVERY_STAGE => {
        ImageLoadLod "imageLoadLodAMD" { <TEXELS, One>(IMAGE, TEXEL, INT) -> COLOR, IMAGE_LEVELS; } => Unmodelled, where has_levels;
        SparseImageLoad as Sparse "sparseImageLoadARB" { <TEXELS, One>(IMAGE, TEXEL, SAMPLE) -> STATED, SPARSE_TEXTURES; }
            => Unmodelled, where sparse_load;
        SparseImageLoadLod as Sparse "sparseImageLoadLodAMD" { <TEXELS, One>(IMAGE, TEXEL, INT) -> STATED, IMAGE_LEVELS; }
            => Unmodelled, where sparse_load_at_level;
    }

    // Other invocations.
    [CONVERGENT] in EVERY_STAGE => {
        SubgroupRotate "subgroupRotate" { <ANY, Lanes>(T, UINT) -> T, ROTATE; } => Together(Rotates);
        SubgroupClusteredRotate "subgroupClusteredRotate" { <ANY, Lanes>(T, UINT, CLUSTER) -> T, ROTATE; }
            => Together(Rotates);
        SubgroupQuadAll "subgroupQuadAll" { (BOOL) -> BOOL, QUAD_CONTROL; } => reduce(Scan::Quad, BITS_OF_ALL);
        SubgroupQuadAny "subgroupQuadAny" { (BOOL) -> BOOL, QUAD_CONTROL; } => reduce(Scan::Quad, BITS_OF_ANY);
        SwizzleInvocations "swizzleInvocationsAMD" {
            <ALL_32, Lanes>(T, constant(vector(Scalar::U32, 4), Bound::Any)) -> T, AMD_BALLOT;
        } => Together(Swizzles(|own, offsets| own & !3 | offsets[own as usize % 4] & 3));
        SwizzleInvocationsMasked "swizzleInvocationsMaskedAMD" {
            <ALL_32, Lanes>(T, constant(vector(Scalar::U32, 3), Bound::Any)) -> T, AMD_BALLOT;
        } => Together(Swizzles(|own, masks| own & !31 | ((own & masks[0] | masks[1]) ^ masks[2]) & 31));
        WriteInvocation "writeInvocationAMD" { <ALL_32, Lanes>(T, T, UINT) -> T, AMD_BALLOT; }
            => Computes(|call| Ok(call.arguments[usize::from(call.scalar(2).bits == call.lane as u64)].clone()));
        MaskedBitCount "mbcntAMD" { (one(Scalar::U64)) -> UINT, AMD_BALLOT; } => Computes(|call| call.count_ballot_below(call.lane));
        AddInvocations "addInvocationsAMD" { <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT; } => reduce(All, SUM);
        AddInvocationsNonUniform "addInvocationsNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(All, SUM);
        AddInvocationsInclusiveScan "addInvocationsInclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, SUM);
        AddInvocationsInclusiveScanNonUniform "addInvocationsInclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, SUM);
        AddInvocationsExclusiveScan "addInvocationsExclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, SUM);
        AddInvocationsExclusiveScanNonUniform "addInvocationsExclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, SUM);
        MinInvocations "minInvocationsAMD" { <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT; } => reduce(All, LEAST);
        MinInvocationsNonUniform "minInvocationsNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(All, LEAST);
        MinInvocationsInclusiveScan "minInvocationsInclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, LEAST);
        MinInvocationsInclusiveScanNonUniform "minInvocationsInclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, LEAST);
        MinInvocationsExclusiveScan "minInvocationsExclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, LEAST);
        MinInvocationsExclusiveScanNonUniform "minInvocationsExclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, LEAST);
        MaxInvocations "maxInvocationsAMD" { <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT; } => reduce(All, GREATEST);
        MaxInvocationsNonUniform "maxInvocationsNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(All, GREATEST);
        MaxInvocationsInclusiveScan "maxInvocationsInclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, GREATEST);
        MaxInvocationsInclusiveScanNonUniform "maxInvocationsInclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Inclusive, GREATEST);
        MaxInvocationsExclusiveScan "maxInvocationsExclusiveScanAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, GREATEST);
        MaxInvocationsExclusiveScanNonUniform "maxInvocationsExclusiveScanNonUniformAMD" {
            <WIDE_NUMBERS, Lanes>(T) -> T, AMD_BALLOT;
        } => reduce(Exclusive, GREATEST);
    }
    [CONVERGENT] in FRAGMENT => {
        InterpolateAtVertex "interpolateAtVertexAMD" {
            <ALL_32, Lanes>(INTERPOLANT, constant(UINT, Bound::Any)) -> T, EXPLICIT_VERTICES;
            <OF_F16, Lanes>(INTERPOLANT, constant(UINT, Bound::Any)) -> T, EXPLICIT_VERTICES;
        } => First;
    }

    // Values.
    [PURE] in EVERY_STAGE => {
        SparseTexelsResident "sparseTexelsResidentARB" { (INT) -> BOOL, SPARSE_TEXTURES; } => Unmodelled;
        CubeFaceIndex "cubeFaceIndexAMD" { (VEC3) -> FLOAT, GCN; } => Computes(cube_face_index);
        CubeFaceCoord "cubeFaceCoordAMD" { (VEC3) -> VEC2, GCN; } => Computes(cube_face_coordinate);
        Expect "expectEXT" { <BITS, Lanes>(T, T) -> T, EXPECTATIONS; } => Computes(|call| Ok(call.arguments[0].clone()));
        BFloat16Dot "dot" { <OF_BF16, Vector>(T, T) -> PART, BFLOAT16; } => Computes(float_dot);
        ExtractE2m1 "bitcastExtractfe2m1EXT" { <OF_U8, Lanes>(T, UINT) -> shaped(Scalar::E2M1), FLOAT_E2M1; } => Computes(extracted);
    }
    [OBSERVABLE] in EVERY_STAGE => {
        Assume "assumeEXT" { (BOOL) -> VOID, EXPECTATIONS; } => Nothing;
    }
    [CONVERGENT] in EVERY_STAGE => {
        SaturatedConvert "saturatedConvertEXT" { (out(ANYTHING), ANYTHING) -> VOID, FLOAT_E4M3.or(&[ExtFloatE5m2]); }
            => Computes(saturated), where saturated_conversion;
    }

    // Meshes.
    [OBSERVABLE CONVERGENT] in MESH => {
        SetMeshOutputs "SetMeshOutputsEXT" { (UINT, UINT) -> VOID, ALWAYS; } => Unmodelled;
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT ENDS_INVOCATION] in TASK => {
        EmitMeshTasks "EmitMeshTasksEXT" { (UINT, UINT, UINT) -> VOID, ALWAYS; } => Unmodelled;
    }

    // Rays. The shaders that one calls may write any memory.
    [OBSERVABLE ORDERS_MEMORY CHANGES_BUILT_INS] in TRACING => {
        TraceRay "traceRayEXT" {
            (SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, PAYLOAD) -> VOID, ALWAYS;
        } => Unmodelled;
        TraceRayMotion "traceRayMotionNV" {
            (SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, FLOAT, PAYLOAD) -> VOID, MOTION_BLUR;
        } => Unmodelled;
        HitObjectTraceRay "hitObjectTraceRayEXT" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectTraceRayMotion "hitObjectTraceRayMotionEXT" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, FLOAT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectExecuteShader "hitObjectExecuteShaderEXT" {
            (CHANGED_HIT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
    }
    [OBSERVABLE ORDERS_MEMORY CHANGES_BUILT_INS] in TRACING | CALLABLE => {
        ExecuteCallable "executeCallableEXT" { (UINT, CALLABLE_DATA) -> VOID, ALWAYS; } => Unmodelled;
    }
    [OBSERVABLE ORDERS_MEMORY CHANGES_BUILT_INS] in INTERSECTION => {
        ReportIntersection "reportIntersectionEXT" { (FLOAT, UINT) -> BOOL, ALWAYS; } => Unmodelled;
    }
    [OBSERVABLE ENDS_INVOCATION] in ANY_HIT => {
        IgnoreIntersection as Keyword "ignoreIntersectionEXT" { () -> VOID, ALWAYS; } => Unmodelled;
        TerminateRay as Keyword "terminateRayEXT" { () -> VOID, ALWAYS; } => Unmodelled;
    }
    // A call that gives a hint has a row of its own, since its payload comes later.
    [OBSERVABLE ORDERS_MEMORY CHANGES_BUILT_INS] in RAY_GENERATION => {
        ReorderThread "reorderThreadEXT" { (HIT, present(Presence::AllOrNone(2), UINT)) -> VOID, HIT_OBJECTS; } => Unmodelled;
        ReorderThreadByHint as Overloaded("reorderThreadEXT") "reorderThreadByHint" {
            (UINT, UINT) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectReorderExecute "hitObjectReorderExecuteEXT" {
            (CHANGED_HIT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectReorderExecuteByHint as Overloaded("hitObjectReorderExecuteEXT") "hitObjectReorderExecuteByHint" {
            (CHANGED_HIT, UINT, UINT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectTraceReorderExecute "hitObjectTraceReorderExecuteEXT" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectTraceReorderExecuteByHint as Overloaded("hitObjectTraceReorderExecuteEXT") "hitObjectTraceReorderExecuteByHint" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, UINT, UINT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectTraceMotionReorderExecute "hitObjectTraceMotionReorderExecuteEXT" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, FLOAT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectTraceMotionReorderExecuteByHint as Overloaded("hitObjectTraceMotionReorderExecuteEXT") "hitObjectTraceMotionReorderExecuteByHint" {
            (CHANGED_HIT, SCENE, UINT, UINT, UINT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, FLOAT, UINT, UINT, PAYLOAD) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
    }
    [OBSERVABLE] in TRACING => {
        HitObjectRecordEmpty "hitObjectRecordEmptyEXT" { (CHANGED_HIT) -> VOID, HIT_OBJECTS; } => Unmodelled;
        HitObjectRecordMiss "hitObjectRecordMissEXT" {
            (CHANGED_HIT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectRecordMissMotion "hitObjectRecordMissMotionEXT" {
            (CHANGED_HIT, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT, FLOAT) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectRecordFromQuery "hitObjectRecordFromQueryEXT" {
            (CHANGED_HIT, QUERY, UINT, HIT_ATTRIBUTE, present(Presence::Optional, UINT)) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectSetRecordIndex "hitObjectSetShaderBindingTableRecordIndexEXT" {
            (CHANGED_HIT, UINT) -> VOID, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectAttributes "hitObjectGetAttributesEXT" { (HIT, HIT_ATTRIBUTE) -> VOID, HIT_OBJECTS; } => Unmodelled;
    }
    [] in TRACING => {
        HitObjectIsEmpty "hitObjectIsEmptyEXT" { (HIT) -> BOOL, HIT_OBJECTS; } => Unmodelled;
        HitObjectIsMiss "hitObjectIsMissEXT" { (HIT) -> BOOL, HIT_OBJECTS; } => Unmodelled;
        HitObjectIsHit "hitObjectIsHitEXT" { (HIT) -> BOOL, HIT_OBJECTS; } => Unmodelled;
        HitObjectRayTMin "hitObjectGetRayTMinEXT" { (HIT) -> FLOAT, HIT_OBJECTS; } => Unmodelled;
        HitObjectRayTMax "hitObjectGetRayTMaxEXT" { (HIT) -> FLOAT, HIT_OBJECTS; } => Unmodelled;
        HitObjectRayFlags "hitObjectGetRayFlagsEXT" { (HIT) -> UINT, HIT_OBJECTS; } => Unmodelled;
        HitObjectWorldRayOrigin "hitObjectGetWorldRayOriginEXT" { (HIT) -> VEC3, HIT_OBJECTS; } => Unmodelled;
        HitObjectWorldRayDirection "hitObjectGetWorldRayDirectionEXT" { (HIT) -> VEC3, HIT_OBJECTS; } => Unmodelled;
        HitObjectObjectRayOrigin "hitObjectGetObjectRayOriginEXT" { (HIT) -> VEC3, HIT_OBJECTS; } => Unmodelled;
        HitObjectObjectRayDirection "hitObjectGetObjectRayDirectionEXT" { (HIT) -> VEC3, HIT_OBJECTS; } => Unmodelled;
        HitObjectObjectToWorld "hitObjectGetObjectToWorldEXT" { (HIT) -> MAT4X3, HIT_OBJECTS; } => Unmodelled;
        HitObjectWorldToObject "hitObjectGetWorldToObjectEXT" { (HIT) -> MAT4X3, HIT_OBJECTS; } => Unmodelled;
        HitObjectInstanceCustomIndex "hitObjectGetInstanceCustomIndexEXT" { (HIT) -> INT, HIT_OBJECTS; } => Unmodelled;
        HitObjectInstanceId "hitObjectGetInstanceIdEXT" { (HIT) -> INT, HIT_OBJECTS; } => Unmodelled;
        HitObjectGeometryIndex "hitObjectGetGeometryIndexEXT" { (HIT) -> INT, HIT_OBJECTS; } => Unmodelled;
        HitObjectPrimitiveIndex "hitObjectGetPrimitiveIndexEXT" { (HIT) -> INT, HIT_OBJECTS; } => Unmodelled;
        HitObjectHitKind "hitObjectGetHitKindEXT" { (HIT) -> UINT, HIT_OBJECTS; } => Unmodelled;
        HitObjectRecordIndex "hitObjectGetShaderBindingTableRecordIndexEXT" {
            (HIT) -> UINT, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectShaderRecordBufferHandle "hitObjectGetShaderRecordBufferHandleEXT" {
            (HIT) -> UVEC2, HIT_OBJECTS;
        } => Unmodelled;
        HitObjectCurrentTime "hitObjectGetCurrentTimeEXT" { (HIT) -> FLOAT, HIT_OBJECTS; } => Unmodelled;
        HitObjectTriangleVertexPositions "hitObjectGetIntersectionTriangleVertexPositionsEXT" {
            (HIT, out(ARRAY)) -> VOID, HIT_OBJECTS;
        } => Unmodelled, where three_positions;
    }
    [OBSERVABLE] in EVERY_STAGE => {
        RayQueryInitialize "rayQueryInitializeEXT" {
            (CHANGED_QUERY, SCENE, UINT, UINT, VEC3, FLOAT, VEC3, FLOAT) -> VOID, RAY_QUERIES;
        } => Unmodelled;
        RayQueryProceed "rayQueryProceedEXT" { (CHANGED_QUERY) -> BOOL, RAY_QUERIES; } => Unmodelled;
        RayQueryTerminate "rayQueryTerminateEXT" { (CHANGED_QUERY) -> VOID, RAY_QUERIES; } => Unmodelled;
        RayQueryGenerateIntersection "rayQueryGenerateIntersectionEXT" {
            (CHANGED_QUERY, FLOAT) -> VOID, RAY_QUERIES;
        } => Unmodelled;
        RayQueryConfirmIntersection "rayQueryConfirmIntersectionEXT" {
            (CHANGED_QUERY) -> VOID, RAY_QUERIES;
        } => Unmodelled;
    }
    [] in EVERY_STAGE => {
        RayQueryRayTMin "rayQueryGetRayTMinEXT" { (QUERY) -> FLOAT, RAY_QUERIES; } => Unmodelled;
        RayQueryRayFlags "rayQueryGetRayFlagsEXT" { (QUERY) -> UINT, RAY_QUERIES; } => Unmodelled;
        RayQueryWorldRayOrigin "rayQueryGetWorldRayOriginEXT" { (QUERY) -> VEC3, RAY_QUERIES; } => Unmodelled;
        RayQueryWorldRayDirection "rayQueryGetWorldRayDirectionEXT" { (QUERY) -> VEC3, RAY_QUERIES; } => Unmodelled;
        RayQueryCandidateAabbOpaque "rayQueryGetIntersectionCandidateAABBOpaqueEXT" {
            (QUERY) -> BOOL, RAY_QUERIES;
        } => Unmodelled;
        RayQueryType "rayQueryGetIntersectionTypeEXT" { (QUERY, COMMITTED) -> UINT, RAY_QUERIES; } => Unmodelled;
        RayQueryT "rayQueryGetIntersectionTEXT" { (QUERY, COMMITTED) -> FLOAT, RAY_QUERIES; } => Unmodelled;
        RayQueryInstanceCustomIndex "rayQueryGetIntersectionInstanceCustomIndexEXT" {
            (QUERY, COMMITTED) -> INT, RAY_QUERIES;
        } => Unmodelled;
        RayQueryInstanceId "rayQueryGetIntersectionInstanceIdEXT" {
            (QUERY, COMMITTED) -> INT, RAY_QUERIES;
        } => Unmodelled;
        RayQueryRecordOffset "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT" {
            (QUERY, COMMITTED) -> UINT, RAY_QUERIES;
        } => Unmodelled;
        RayQueryGeometryIndex "rayQueryGetIntersectionGeometryIndexEXT" {
            (QUERY, COMMITTED) -> INT, RAY_QUERIES;
        } => Unmodelled;
        RayQueryPrimitiveIndex "rayQueryGetIntersectionPrimitiveIndexEXT" {
            (QUERY, COMMITTED) -> INT, RAY_QUERIES;
        } => Unmodelled;
        RayQueryBarycentrics "rayQueryGetIntersectionBarycentricsEXT" {
            (QUERY, COMMITTED) -> VEC2, RAY_QUERIES;
        } => Unmodelled;
        RayQueryFrontFace "rayQueryGetIntersectionFrontFaceEXT" {
            (QUERY, COMMITTED) -> BOOL, RAY_QUERIES;
        } => Unmodelled;
        RayQueryObjectRayDirection "rayQueryGetIntersectionObjectRayDirectionEXT" {
            (QUERY, COMMITTED) -> VEC3, RAY_QUERIES;
        } => Unmodelled;
        RayQueryObjectRayOrigin "rayQueryGetIntersectionObjectRayOriginEXT" {
            (QUERY, COMMITTED) -> VEC3, RAY_QUERIES;
        } => Unmodelled;
        RayQueryObjectToWorld "rayQueryGetIntersectionObjectToWorldEXT" {
            (QUERY, COMMITTED) -> MAT4X3, RAY_QUERIES;
        } => Unmodelled;
        RayQueryWorldToObject "rayQueryGetIntersectionWorldToObjectEXT" {
            (QUERY, COMMITTED) -> MAT4X3, RAY_QUERIES;
        } => Unmodelled;
        RayQueryTriangleVertexPositions "rayQueryGetIntersectionTriangleVertexPositionsEXT" {
            (QUERY, COMMITTED, out(ARRAY)) -> VOID, with(&[ExtRayTracingPositionFetch]);
        } => Unmodelled, where three_positions;
    }

    // Cooperative matrices. A device may exchange components between invocations for any of these.
    [CONVERGENT] in EVERY_STAGE => {
        MatrixNegate as Operator("-") "coopMatNegate" { (MATRIX) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Neg), where arithmetic;
        MatrixAdd as Operator("+") "coopMatAdd" { (MATRIX, MATRIX) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Add), where arithmetic;
        MatrixSubtract as Operator("-") "coopMatSubtract" { (MATRIX, MATRIX) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Sub), where arithmetic;
        MatrixMultiply as Operator("*") "coopMatMultiply" { (MATRIX, MATRIX) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Mul), where arithmetic;
        MatrixDivide as Operator("/") "coopMatDivide" { (MATRIX, MATRIX) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Div), where arithmetic;
        MatrixScale as Operator("*") "coopMatScale" { (MATRIX, value(Form::AnyNumber)) -> FIRST, COOPERATIVE_MATRICES; }
            => each(Op::Mul), where arithmetic;
        MatrixConvert as Constructor "coopMatConvert" { (MATRIX) -> STATED, COOPERATIVE_MATRICES; }
            => each(Op::Convert), where conversion;
        MatrixLoad "coopMatLoad" {
            (out(MATRIX), taken(Takes::Loaded, ARRAY), UINT, UINT, constant(INT, Bound::Specialized)) -> VOID, COOPERATIVE_MATRICES;
        } => Cooperative(Matrix::Load), where transfer;
        MatrixTranspose "coopMatTransposeNV" { (out(MATRIX), MATRIX) -> VOID, TENSORS; }
            => Cooperative(Matrix::Transpose), where transposition;
    }
    // A product stays even if it is unused, as it does in the modules that ours stand in for.
    [OBSERVABLE CONVERGENT] in EVERY_STAGE => {
        MatrixMulAdd "coopMatMulAdd" {
            (MATRIX, MATRIX, MATRIX, present(Presence::Optional, constant(INT, Bound::Any))) -> value(Form::Like(2)),
                COOPERATIVE_MATRICES;
        } => Cooperative(Matrix::MulAdd), where product;
    }
    // Those that call a function have the effects that it may have.
    [OBSERVABLE ORDERS_MEMORY CONVERGENT] in EVERY_STAGE => {
        MatrixStore "coopMatStore" {
            (MATRIX, taken(Takes::Stored, ARRAY), UINT, UINT, constant(INT, Bound::Specialized)) -> VOID, COOPERATIVE_MATRICES;
        } => Cooperative(Matrix::Store), where transfer;
        MatrixLoadTensor "coopMatLoadTensorNV" {
            (taken(Takes::InOut, MATRIX), taken(Takes::Loaded, ARRAY), UINT, LAYOUT, OPTIONS) -> VOID, TENSORS;
        } => Unmodelled, where tensor_load;
        MatrixStoreTensor "coopMatStoreTensorNV" { (MATRIX, taken(Takes::Stored, ARRAY), UINT, LAYOUT, OPTIONS) -> VOID, TENSORS; }
            => Unmodelled, where tensor_store;
        MatrixReduce "coopMatReduceNV" { (out(MATRIX), MATRIX, constant(INT, Bound::Any), FUNCTION) -> VOID, TENSORS; }
            => Cooperative(Matrix::Reduce), where reduction;
        MatrixPerElement "coopMatPerElementNV" { (out(MATRIX), MATRIX, FUNCTION, OPTIONS) -> VOID, TENSORS; }
            => Cooperative(Matrix::PerElement), where per_element;
    }
    [PURE] in EVERY_STAGE => {
        MatrixLength as Method "coopMatLength" { (MATRIX) -> INT, COOPERATIVE_MATRICES; } => Cooperative(Matrix::Length);
        CreateTensorLayout as Creator "createTensorLayoutNV" { () -> STATED, TENSORS; } => Unmodelled, where creates_layout;
        CreateTensorView as Creator "createTensorViewNV" { () -> STATED, TENSORS; } => Unmodelled, where creates_view;
        TensorLayoutBlockSize "setTensorLayoutBlockSizeNV" { (LAYOUT, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where one_for_each_dimension;
        TensorLayoutDimension "setTensorLayoutDimensionNV" { (LAYOUT, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where one_for_each_dimension;
        TensorLayoutStride "setTensorLayoutStrideNV" { (LAYOUT, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where one_for_each_dimension;
        TensorLayoutSlice "sliceTensorLayoutNV" { (LAYOUT, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where two_for_each_dimension;
        TensorViewDimensions "setTensorViewDimensionsNV" { (VIEW, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where one_for_each_dimension;
        TensorViewStride "setTensorViewStrideNV" { (VIEW, MORE_UINTS) -> FIRST, TENSORS; }
            => Unmodelled, where one_for_each_dimension;
        TensorLayoutClampValue "setTensorLayoutClampValueNV" { (LAYOUT, UINT) -> FIRST, TENSORS; } => Unmodelled;
        TensorViewClip "setTensorViewClipNV" { (VIEW, UINT, UINT, UINT, UINT) -> FIRST, TENSORS; } => Unmodelled;
    }

    // What the shader spells out in SPIR-V.
    [PURE] in EVERY_STAGE => {
        SpirvFunction as Spirv "spirv_function" { (special(Special::Instruction), DECLARED) -> STATED, SPIRV_INTRINSICS; }
            => Unmodelled, where pure_instruction;
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT CHANGES_BUILT_INS] in EVERY_STAGE => {
        SpirvInstruction as Spirv "spirv_instruction" { (special(Special::Instruction), DECLARED) -> STATED, SPIRV_INTRINSICS; }
            => Unmodelled, where instruction;
    }
}
