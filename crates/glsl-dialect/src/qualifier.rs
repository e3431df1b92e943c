//! The table of the qualifiers that are one keyword, and the set of them that a declaration keeps.

use crate::Extension::*;
use crate::Site::{self, *};
use crate::available::*;
use crate::{Availability, feature};

/// The groups of qualifiers, in the order that older versions demand. A declaration has at most one of each, but for
/// those that [are free](Self::is_free).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum QualifierGroup {
    /// `precise`.
    Precise,
    /// `invariant`.
    Invariant,
    /// How an input is interpolated.
    Interpolation,
    /// `layout(...)`.
    Layout,
    /// Where an input is interpolated, or what it belongs to.
    Auxiliary,
    /// Whether an input or output belongs to a primitive, or comes for each of its vertices.
    Rate,
    /// `const`.
    Const,
    /// Where a variable lives.
    Storage,
    /// A precision.
    Precision,
    /// How an image or a buffer is accessed.
    Memory,
    /// `nonuniformEXT`.
    NonUniform,
    /// How a SPIR-V instruction takes an operand.
    Operand,
}

impl QualifierGroup {
    /// Whether its qualifiers may stand anywhere, and several together.
    pub const fn is_free(self) -> bool {
        matches!(self, Self::Memory | Self::NonUniform | Self::Operand)
    }
}

struct Row {
    group: QualifierGroup,
    sites: Sites,
    available: Availability,
    reserved: Availability,
}

/// A set of [`Site`]s, with a bit for each.
type Sites = u64;

const fn on(mut sites: &[Site]) -> Sites {
    let mut set = 0;
    while let [first, rest @ ..] = sites {
        set |= 1 << *first as u32;
        sites = rest;
    }
    set
}

macro_rules! qualifiers {
    (
        kept { $($(#[doc = $doc:literal])* $kept:ident $flag:ident $kept_text:literal $kept_group:ident, $kept_sites:expr, $kept_available:expr, $kept_reserved:expr;)* }
        marks { $($(#[doc = $mark_doc:literal])* $mark:ident;)* }
        others { $($other:ident $text:literal $group:ident, $sites:expr, $available:expr, $reserved:expr;)* }
    ) => {
        named_enum! {
            /// A qualifier that is one keyword.
            QualifierWord { $($(#[doc = $doc])* $kept $kept_text,)* $($other $text,)* }
        }

        const ROWS: &[Row] = &[
            $(Row { group: QualifierGroup::$kept_group, sites: $kept_sites, available: $kept_available, reserved: $kept_reserved },)*
            $(Row { group: QualifierGroup::$group, sites: $sites, available: $available, reserved: $reserved },)*
        ];

        /// The words that are kept come first, so that each has the bit of its position.
        const KEPT: usize = [$($kept_text),*].len();

        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the flags")]
        enum Mark { $($mark,)* }

        bitflags::bitflags! {
            /// What a declaration keeps of its qualifiers without a value. IR text spells each as its name in lower case.
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct Qualifiers: u64 {
                $($(#[doc = $doc])* const $flag = 1 << QualifierWord::$kept as usize;)*
                $($(#[doc = $mark_doc])* const $mark = 1 << (KEPT + Mark::$mark as usize);)*
            }
        }
    };
}

const VARYINGS: Sites = on(&[Input, Output, InMember, OutMember]);
const BLOCKS: Sites = on(&[InBlock, OutBlock, UniformBlock, BufferBlock, SharedBlock, PayloadBlock]);
const DEFAULTS: Sites = on(&[AllInputs, AllOutputs, AllUniforms, AllBuffers, Alone]);
const PAYLOADS: Sites = on(&[Payload, PayloadBlock]);
const TYPED: Sites = !(BLOCKS | DEFAULTS | on(&[Existing, SubroutineUniform]));
const RESOURCES: Sites =
    on(&[Local, Private, Parameter, Field, Uniform, UniformBlock, UniformMember, BufferBlock, BufferMember, Shared]);

const MEMORY: Availability = IMAGES.or(&[ArbShaderStorageBufferObject]);

// A row reads: variant, flag (if it is kept), keyword, group, the declarations that it can stand on, where it is a
// keyword, and where else it is reserved.
qualifiers! {
    kept {
        /// Computed alike in every shader that computes it alike.
        Invariant INVARIANT "invariant" Invariant,
            VARYINGS | on(&[Color, FragCoord, FragDepth, Existing]), since(120, 100), NOWHERE;
        /// Not interpolated.
        Flat FLAT "flat" Interpolation, VARYINGS, INTEGERS, since(130, 100);
        /// Interpolated in screen space.
        NoPerspective NOPERSPECTIVE "noperspective" Interpolation,
            VARYINGS, desktop(130).or(&[ExtGpuShader4, NvShaderNoperspectiveInterpolation]), V130;
        /// Interpolated as usual, and declared so.
        Smooth SMOOTH "smooth" Interpolation, VARYINGS, V130, NOWHERE;
        /// Interpolated within the primitive.
        Centroid CENTROID "centroid" Auxiliary, VARYINGS, V120.or(&[ExtGpuShader4]), NOWHERE;
        /// Interpolated at each sample.
        Sample SAMPLE "sample" Auxiliary, VARYINGS, SAMPLE_INTERPOLATION, since(400, 300);
        /// One for a whole tessellation patch.
        Patch PATCH "patch" Auxiliary, VARYINGS | on(&[InBlock, OutBlock]), TESSELLATION, since(400, 300);
        /// Other invocations see its writes.
        Coherent COHERENT "coherent" Memory, RESOURCES, MEMORY, since(420, 300);
        /// Every access happens.
        Volatile VOLATILE "volatile" Memory, RESOURCES, MEMORY, ALWAYS;
        /// No other variable reaches its memory.
        Restrict RESTRICT "restrict" Memory, RESOURCES, MEMORY, since(420, 300);
        /// Never written.
        ReadOnly READONLY "readonly" Memory, RESOURCES, MEMORY, since(420, 300);
        /// Never read.
        WriteOnly WRITEONLY "writeonly" Memory, RESOURCES, MEMORY, since(420, 300);
        /// One for a whole primitive of a mesh.
        PerPrimitive PER_PRIMITIVE "perprimitiveEXT" Rate, VARYINGS | on(&[InBlock, OutBlock]), MESH_SHADERS, NOWHERE;
        /// Not interpolated: an array with the value of each vertex of the triangle.
        PerVertex PER_VERTEX "pervertexEXT" Rate, on(&[Input, InBlock]), BARYCENTRICS, NOWHERE;
        /// Not interpolated: `interpolateAtVertexAMD` reads it at a vertex.
        Explicit EXPLICIT "__explicitInterpAMD" Interpolation, VARYINGS, EXPLICIT_VERTICES, NOWHERE;
        /// Coherent within the device.
        DeviceCoherent DEVICE_COHERENT "devicecoherent" Memory, RESOURCES, MEMORY_SCOPES, NOWHERE;
        /// Coherent within the queue family.
        QueueFamilyCoherent QUEUE_FAMILY_COHERENT "queuefamilycoherent" Memory, RESOURCES, MEMORY_SCOPES, NOWHERE;
        /// Coherent within the workgroup.
        WorkgroupCoherent WORKGROUP_COHERENT "workgroupcoherent" Memory, RESOURCES, MEMORY_SCOPES, NOWHERE;
        /// Coherent within the subgroup.
        SubgroupCoherent SUBGROUP_COHERENT "subgroupcoherent" Memory, RESOURCES, MEMORY_SCOPES, NOWHERE;
        /// Coherent among the shaders that one ray calls.
        ShaderCallCoherent SHADER_CALL_COHERENT "shadercallcoherent" Memory, RESOURCES, RAY_TRACING, NOWHERE;
        /// Barriers order its accesses.
        NonPrivate NON_PRIVATE "nonprivate" Memory, RESOURCES, MEMORY_SCOPES, NOWHERE;
        /// Not worth caching.
        NonTemporal NON_TEMPORAL "nontemporal" Memory, RESOURCES, with(&[ExtNontemporalKeyword]), NOWHERE;
    }
    marks {
        /// The matrices in this block member are stored row by row.
        ROW_MAJOR;
        /// A fragment output that starts as the framebuffer's value (`inout`).
        FRAMEBUFFER_FETCH;
        /// A built-in that the source declares again.
        REDECLARED;
        /// The compiler chose its location, not the source.
        ASSIGNED_LOCATION;
        /// The compiler chose its binding, not the source.
        ASSIGNED_BINDING;
        /// It stays in the interface, with its stores, even if nothing reads it.
        KEEP;
        /// A `sample` input that the source uses, if only in dead code.
        STATICALLY_USED;
        /// An array of resources that lies over a descriptor heap, and has no binding.
        DESCRIPTOR_HEAP;
        /// Shared memory that starts as zero.
        ZEROED;
        /// What it reads of the framebuffer need only be as new as the last barrier.
        NONCOHERENT;
        /// A fragment output in the YUV colour space.
        YUV;
    }
    others {
        Const "const" Const, on(&[Local, Constant, Parameter]), ALWAYS, ALWAYS;
        In "in" Storage, on(&[Parameter, Attribute, Input, InBlock, InMember, AllInputs, FragCoord]), ALWAYS, ALWAYS;
        Out "out" Storage, on(&[Parameter, Output, Color, OutBlock, OutMember, AllOutputs, FragDepth, FragStencilRef]), ALWAYS, ALWAYS;
        Inout "inout" Storage, on(&[Parameter, Color]), ALWAYS, ALWAYS;
        Attribute "attribute" Storage, on(&[Attribute]), DEPRECATED_INTERFACE, ALWAYS;
        Varying "varying" Storage, on(&[Input, Output, Color, FragCoord]), DEPRECATED_INTERFACE, ALWAYS;
        Uniform "uniform" Storage, on(&[Uniform, UniformBlock, UniformMember, AllUniforms, SubroutineUniform]), ALWAYS, ALWAYS;
        Buffer "buffer" Storage, on(&[BufferBlock, BufferMember, AllBuffers]), BUFFER_BLOCKS, NOWHERE;
        Shared "shared" Storage, on(&[Shared, SharedBlock, SharedMember]), COMPUTE_SHADERS, NOWHERE;
        TaskPayload "taskPayloadSharedEXT" Storage, on(&[Payload]), MESH_SHADERS, NOWHERE;
        RayPayload "rayPayloadEXT" Storage, PAYLOADS, RAY_TRACING, NOWHERE;
        IncomingRayPayload "rayPayloadInEXT" Storage, PAYLOADS, RAY_TRACING, NOWHERE;
        HitAttribute "hitAttributeEXT" Storage, PAYLOADS, RAY_TRACING, NOWHERE;
        CallableData "callableDataEXT" Storage, PAYLOADS, RAY_TRACING, NOWHERE;
        IncomingCallableData "callableDataInEXT" Storage, PAYLOADS, RAY_TRACING, NOWHERE;
        HitObjectAttribute "hitObjectAttributeEXT" Storage, PAYLOADS, HIT_OBJECTS, NOWHERE;
        ByReference "spirv_by_reference" Operand, on(&[Parameter]), SPIRV_INTRINSICS, NOWHERE;
        Literal "spirv_literal" Operand, on(&[Parameter]), SPIRV_INTRINSICS, NOWHERE;
        Precise "precise" Precise, !DEFAULTS, feature::PRECISE.availability, since(400, 310);
        Lowp "lowp" Precision, TYPED, feature::PRECISIONS.availability, since(120, 100);
        Mediump "mediump" Precision, TYPED, feature::PRECISIONS.availability, since(120, 100);
        Highp "highp" Precision, TYPED, feature::PRECISIONS.availability, since(120, 100);
        NonUniform "nonuniformEXT" NonUniform,
            on(&[Local, Private, Parameter, Result, Field, Attribute, Input]), with(&[ExtNonuniformQualifier]), NOWHERE;
    }
}

impl QualifierWord {
    /// Its group.
    #[inline]
    pub const fn group(self) -> QualifierGroup {
        ROWS[self as usize].group
    }

    /// What a declaration keeps of it, which may be nothing.
    #[inline]
    pub const fn kept(self) -> Qualifiers {
        Qualifiers::from_bits_retain(if (self as usize) < KEPT { 1 << self as usize } else { 0 })
    }

    /// Whether it can stand on such a declaration.
    #[inline]
    pub const fn fits(self, site: Site) -> bool {
        ROWS[self as usize].sites & on(&[site]) != 0
    }

    /// Where it is a keyword, and where else it is reserved.
    pub const fn availability(self) -> (Availability, Availability) {
        (ROWS[self as usize].available, ROWS[self as usize].reserved)
    }
}

impl Qualifiers {
    /// Those of images and buffers.
    pub const MEMORY: Self = Self::of(QualifierGroup::Memory);
    /// Those that make writes visible to other invocations, in whatever scope.
    pub const ANY_COHERENT: Self = Self::COHERENT
        .union(Self::DEVICE_COHERENT)
        .union(Self::QUEUE_FAMILY_COHERENT)
        .union(Self::WORKGROUP_COHERENT)
        .union(Self::SUBGROUP_COHERENT)
        .union(Self::SHADER_CALL_COHERENT);
    /// Those that say how an input is interpolated.
    pub const INTERPOLATION: Self = Self::of(QualifierGroup::Interpolation);
    /// Those that say how and where an input is interpolated.
    pub const SAMPLING: Self = Self::INTERPOLATION.union(Self::CENTROID).union(Self::SAMPLE);

    const fn of(group: QualifierGroup) -> Self {
        let (mut set, mut at) = (Self::empty(), 0);
        while at < KEPT {
            if ROWS[at].group as u8 == group as u8 {
                set = set.union(QualifierWord::ALL[at].kept());
            }
            at += 1;
        }
        set
    }

    /// The keywords among them, in the order of the table.
    #[inline]
    pub fn words(self) -> impl Iterator<Item = QualifierWord> {
        let candidates = if self.is_empty() { &[] } else { &QualifierWord::ALL[..KEPT] };
        candidates.iter().copied().filter(move |word| self.contains(word.kept()))
    }
}
