//! The table of intrinsics: built-ins that have effects, or that depend on more than the values of their arguments.

bitflags::bitflags! {
    /// What an optimizer must respect.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Effects: u8 {
        /// It must run even if nothing uses its result.
        const OBSERVABLE = 1 << 0;
        /// It writes the place that is its first argument.
        const WRITES_PLACE = 1 << 1;
        /// It may write buffers and images, or make the writes of other invocations visible.
        const ORDERS_MEMORY = 1 << 2;
        /// It reads the outputs, and leaves them undefined.
        const EMITS = 1 << 3;
        /// Its result depends on which other invocations run it.
        const CONVERGENT = 1 << 4;
    }
}

/// What an intrinsic takes. `T` is a scalar or vector type that is the same throughout one call.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A place of scalar type `T` in a buffer or in shared memory, or an atomic counter (then `T` is `uint`).
    Memory,
    /// A place of float type `T` in an input; never a swizzle.
    Interpolant,
    /// A place in a buffer that is an unsized array.
    RuntimeArray,
    /// A storage image, whose scalar is `T`; its integer coordinate; and, if it is multisampled, an `int` sample.
    Texel,
    /// A `T`.
    Value,
    /// Four `T`s in a vector.
    Color,
    /// A `bool`.
    Bool,
    /// An `int`.
    Int,
    /// A `uint`.
    Uint,
    /// A `vec2`.
    Vec2,
    /// A `uvec4` with a bit for each invocation.
    Ballot,
    /// A constant `uint` that is an index into [`Module::strings`](crate::Module::strings), and any number of values.
    Format,
}

/// The [`Argument`] whose type an intrinsic's result has, if it has a result.
pub type Yields = Option<Argument>;

macro_rules! intrinsics {
    ($([$($effect:ident)*] { $($name:ident $text:literal ($($argument:ident),*) $(-> $result:ident)?;)* })*) => {
        named_enum! {
            /// A built-in that has effects, or that depends on more than the values of its arguments. It is spelled as
            /// in GLSL, and takes the same arguments.
            Intrinsic in public_intrinsic { $($($name $text,)*)* }
        }

        impl Intrinsic {
            /// What it takes.
            pub const fn arguments(self) -> &'static [Argument] {
                match self {
                    $($(Self::$name => &[$(Argument::$argument),*],)*)*
                }
            }

            /// What it gives.
            pub const fn yields(self) -> Yields {
                match self {
                    $($(Self::$name => [$(Some(Argument::$result),)? None][0],)*)*
                }
            }

            /// What an optimizer must respect.
            pub const fn effects(self) -> Effects {
                match self {
                    $($(Self::$name)|* => Effects::empty()$(.union(Effects::$effect))*,)*
                }
            }
        }
    };
}

intrinsics! {
    [] {
        ArrayLength "length" (RuntimeArray) -> Int;
        ImageLoad "imageLoad" (Texel) -> Color;
        IsHelperInvocation "helperInvocationEXT" () -> Bool;
    }
    [CONVERGENT] {
        InterpolateAtCentroid "interpolateAtCentroid" (Interpolant) -> Value;
        InterpolateAtSample "interpolateAtSample" (Interpolant, Int) -> Value;
        InterpolateAtOffset "interpolateAtOffset" (Interpolant, Vec2) -> Value;
    }
    [OBSERVABLE] {
        Demote "demote" ();
        DebugPrintf "debugPrintfEXT" (Format);
        EndPrimitive "EndPrimitive" ();
        EndStreamPrimitive "EndStreamPrimitive" (Int);
    }
    [OBSERVABLE EMITS] {
        EmitVertex "EmitVertex" ();
        EmitStreamVertex "EmitStreamVertex" (Int);
    }
    // Each gives the value from before, but for `atomicCounterDecrement`.
    [OBSERVABLE WRITES_PLACE ORDERS_MEMORY] {
        AtomicAdd "atomicAdd" (Memory, Value) -> Value;
        AtomicMin "atomicMin" (Memory, Value) -> Value;
        AtomicMax "atomicMax" (Memory, Value) -> Value;
        AtomicAnd "atomicAnd" (Memory, Value) -> Value;
        AtomicOr "atomicOr" (Memory, Value) -> Value;
        AtomicXor "atomicXor" (Memory, Value) -> Value;
        AtomicExchange "atomicExchange" (Memory, Value) -> Value;
        AtomicCompSwap "atomicCompSwap" (Memory, Value, Value) -> Value;
        CounterRead "atomicCounter" (Memory) -> Value;
        CounterIncrement "atomicCounterIncrement" (Memory) -> Value;
        CounterDecrement "atomicCounterDecrement" (Memory) -> Value;
        CounterSubtract "atomicCounterSubtract" (Memory, Value) -> Value;
    }
    [OBSERVABLE ORDERS_MEMORY] {
        ImageStore "imageStore" (Texel, Color);
        ImageAtomicAdd "imageAtomicAdd" (Texel, Value) -> Value;
        ImageAtomicMin "imageAtomicMin" (Texel, Value) -> Value;
        ImageAtomicMax "imageAtomicMax" (Texel, Value) -> Value;
        ImageAtomicAnd "imageAtomicAnd" (Texel, Value) -> Value;
        ImageAtomicOr "imageAtomicOr" (Texel, Value) -> Value;
        ImageAtomicXor "imageAtomicXor" (Texel, Value) -> Value;
        ImageAtomicExchange "imageAtomicExchange" (Texel, Value) -> Value;
        ImageAtomicCompSwap "imageAtomicCompSwap" (Texel, Value, Value) -> Value;
        MemoryBarrier "memoryBarrier" ();
        MemoryBarrierAtomicCounter "memoryBarrierAtomicCounter" ();
        MemoryBarrierBuffer "memoryBarrierBuffer" ();
        MemoryBarrierImage "memoryBarrierImage" ();
        MemoryBarrierShared "memoryBarrierShared" ();
        GroupMemoryBarrier "groupMemoryBarrier" ();
        SubgroupMemoryBarrier "subgroupMemoryBarrier" ();
        SubgroupMemoryBarrierBuffer "subgroupMemoryBarrierBuffer" ();
        SubgroupMemoryBarrierImage "subgroupMemoryBarrierImage" ();
        SubgroupMemoryBarrierShared "subgroupMemoryBarrierShared" ();
    }
    [OBSERVABLE ORDERS_MEMORY CONVERGENT] {
        Barrier "barrier" ();
        SubgroupBarrier "subgroupBarrier" ();
    }
    // The older extensions have instructions of their own. `ballotARB` gives the low half of its ballot as a `uint64_t`.
    [CONVERGENT] {
        AnyInvocation "anyInvocationARB" (Bool) -> Bool;
        AllInvocations "allInvocationsARB" (Bool) -> Bool;
        AllInvocationsEqual "allInvocationsEqualARB" (Bool) -> Bool;
        InvocationBallot "ballotARB" (Bool) -> Value;
        ReadInvocation "readInvocationARB" (Value, Uint) -> Value;
        ReadFirstInvocation "readFirstInvocationARB" (Value) -> Value;
    }
    [CONVERGENT] {
        SubgroupElect "subgroupElect" () -> Bool;
        SubgroupAll "subgroupAll" (Bool) -> Bool;
        SubgroupAny "subgroupAny" (Bool) -> Bool;
        SubgroupAllEqual "subgroupAllEqual" (Value) -> Bool;
        SubgroupBroadcast "subgroupBroadcast" (Value, Uint) -> Value;
        SubgroupBroadcastFirst "subgroupBroadcastFirst" (Value) -> Value;
        SubgroupBallot "subgroupBallot" (Bool) -> Ballot;
        SubgroupInverseBallot "subgroupInverseBallot" (Ballot) -> Bool;
        SubgroupBallotBitExtract "subgroupBallotBitExtract" (Ballot, Uint) -> Bool;
        SubgroupBallotBitCount "subgroupBallotBitCount" (Ballot) -> Uint;
        SubgroupBallotInclusiveBitCount "subgroupBallotInclusiveBitCount" (Ballot) -> Uint;
        SubgroupBallotExclusiveBitCount "subgroupBallotExclusiveBitCount" (Ballot) -> Uint;
        SubgroupBallotFindLsb "subgroupBallotFindLSB" (Ballot) -> Uint;
        SubgroupBallotFindMsb "subgroupBallotFindMSB" (Ballot) -> Uint;
        SubgroupShuffle "subgroupShuffle" (Value, Uint) -> Value;
        SubgroupShuffleXor "subgroupShuffleXor" (Value, Uint) -> Value;
        SubgroupShuffleUp "subgroupShuffleUp" (Value, Uint) -> Value;
        SubgroupShuffleDown "subgroupShuffleDown" (Value, Uint) -> Value;
        SubgroupAdd "subgroupAdd" (Value) -> Value;
        SubgroupMul "subgroupMul" (Value) -> Value;
        SubgroupMin "subgroupMin" (Value) -> Value;
        SubgroupMax "subgroupMax" (Value) -> Value;
        SubgroupAnd "subgroupAnd" (Value) -> Value;
        SubgroupOr "subgroupOr" (Value) -> Value;
        SubgroupXor "subgroupXor" (Value) -> Value;
        SubgroupInclusiveAdd "subgroupInclusiveAdd" (Value) -> Value;
        SubgroupInclusiveMul "subgroupInclusiveMul" (Value) -> Value;
        SubgroupInclusiveMin "subgroupInclusiveMin" (Value) -> Value;
        SubgroupInclusiveMax "subgroupInclusiveMax" (Value) -> Value;
        SubgroupInclusiveAnd "subgroupInclusiveAnd" (Value) -> Value;
        SubgroupInclusiveOr "subgroupInclusiveOr" (Value) -> Value;
        SubgroupInclusiveXor "subgroupInclusiveXor" (Value) -> Value;
        SubgroupExclusiveAdd "subgroupExclusiveAdd" (Value) -> Value;
        SubgroupExclusiveMul "subgroupExclusiveMul" (Value) -> Value;
        SubgroupExclusiveMin "subgroupExclusiveMin" (Value) -> Value;
        SubgroupExclusiveMax "subgroupExclusiveMax" (Value) -> Value;
        SubgroupExclusiveAnd "subgroupExclusiveAnd" (Value) -> Value;
        SubgroupExclusiveOr "subgroupExclusiveOr" (Value) -> Value;
        SubgroupExclusiveXor "subgroupExclusiveXor" (Value) -> Value;
        SubgroupClusteredAdd "subgroupClusteredAdd" (Value, Uint) -> Value;
        SubgroupClusteredMul "subgroupClusteredMul" (Value, Uint) -> Value;
        SubgroupClusteredMin "subgroupClusteredMin" (Value, Uint) -> Value;
        SubgroupClusteredMax "subgroupClusteredMax" (Value, Uint) -> Value;
        SubgroupClusteredAnd "subgroupClusteredAnd" (Value, Uint) -> Value;
        SubgroupClusteredOr "subgroupClusteredOr" (Value, Uint) -> Value;
        SubgroupClusteredXor "subgroupClusteredXor" (Value, Uint) -> Value;
        SubgroupQuadBroadcast "subgroupQuadBroadcast" (Value, Uint) -> Value;
        SubgroupQuadSwapHorizontal "subgroupQuadSwapHorizontal" (Value) -> Value;
        SubgroupQuadSwapVertical "subgroupQuadSwapVertical" (Value) -> Value;
        SubgroupQuadSwapDiagonal "subgroupQuadSwapDiagonal" (Value) -> Value;
    }
}
