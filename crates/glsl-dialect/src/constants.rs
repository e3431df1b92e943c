//! The table of the built-in constants that show no limit.

use crate::Extension::*;
use crate::available::*;
use crate::{Availability, Scalar};

/// Constants of one type that exist together, each with its name less `gl_`, and its value.
pub(crate) type Group = (Availability, Scalar, &'static [(&'static str, i32)]);

#[rustfmt::skip]
pub(crate) const CONSTANTS: &[Group] = &[
    (SHADING_RATE, Scalar::I32, &[
        ("ShadingRateFlag2VerticalPixelsEXT", 1), ("ShadingRateFlag4VerticalPixelsEXT", 2),
        ("ShadingRateFlag2HorizontalPixelsEXT", 4), ("ShadingRateFlag4HorizontalPixelsEXT", 8),
    ]),
    (MEMORY_SCOPES, Scalar::I32, &[
        ("ScopeDevice", 1), ("ScopeWorkgroup", 2), ("ScopeSubgroup", 3), ("ScopeInvocation", 4), ("ScopeQueueFamily", 5),
        ("SemanticsRelaxed", 0), ("SemanticsAcquire", 0x2), ("SemanticsRelease", 0x4), ("SemanticsAcquireRelease", 0x8),
        ("SemanticsMakeAvailable", 0x2000), ("SemanticsMakeVisible", 0x4000), ("SemanticsVolatile", 0x8000),
        ("StorageSemanticsNone", 0), ("StorageSemanticsBuffer", 0x40), ("StorageSemanticsShared", 0x100),
        ("StorageSemanticsImage", 0x800), ("StorageSemanticsOutput", 0x1000),
    ]),
    (RAY_TRACING, Scalar::I32, &[("ScopeShaderCallEXT", 6)]),
    (RAY_TRACING, Scalar::U32, &[("HitKindFrontFacingTriangleEXT", 0xFE), ("HitKindBackFacingTriangleEXT", 0xFF)]),
    (ANY_RAYS, Scalar::U32, &[
        ("RayFlagsNoneEXT", 0), ("RayFlagsOpaqueEXT", 1), ("RayFlagsNoOpaqueEXT", 2),
        ("RayFlagsTerminateOnFirstHitEXT", 4), ("RayFlagsSkipClosestHitShaderEXT", 8),
        ("RayFlagsCullBackFacingTrianglesEXT", 16), ("RayFlagsCullFrontFacingTrianglesEXT", 32),
        ("RayFlagsCullOpaqueEXT", 64), ("RayFlagsCullNoOpaqueEXT", 128),
    ]),
    // Shaders use these without their own extensions, which glslang lets pass.
    (ANY_RAYS, Scalar::U32, &[
        ("RayFlagsSkipTrianglesEXT", 256), ("RayFlagsSkipAABBEXT", 512), ("RayFlagsForceOpacityMicromap2StateEXT", 1024),
    ]),
    (RAY_QUERIES, Scalar::U32, &[
        ("RayQueryCandidateIntersectionEXT", 0), ("RayQueryCommittedIntersectionEXT", 1),
        ("RayQueryCommittedIntersectionNoneEXT", 0), ("RayQueryCommittedIntersectionTriangleEXT", 1),
        ("RayQueryCommittedIntersectionGeneratedEXT", 2),
        ("RayQueryCandidateIntersectionTriangleEXT", 0), ("RayQueryCandidateIntersectionAABBEXT", 1),
    ]),
    (COOPERATIVE_MATRICES, Scalar::I32, &[
        ("MatrixUseA", 0), ("MatrixUseB", 1), ("MatrixUseAccumulator", 2), ("MatrixOperandsSaturatingAccumulation", 0x10),
        ("CooperativeMatrixLayoutRowMajor", 0), ("CooperativeMatrixLayoutColumnMajor", 1),
        ("CooperativeMatrixLayoutRowBlockedInterleavedARM", 4202),
        ("CooperativeMatrixLayoutColumnBlockedInterleavedARM", 4203),
    ]),
    (with(&[NvCooperativeMatrix2]), Scalar::I32, &[
        ("CooperativeMatrixClampModeUndefinedNV", 0), ("CooperativeMatrixClampModeConstantNV", 1),
        ("CooperativeMatrixClampModeClampToEdgeNV", 2), ("CooperativeMatrixClampModeRepeatNV", 3),
        ("CooperativeMatrixClampModeMirrorRepeatNV", 4),
        ("CooperativeMatrixReduceRowNV", 1), ("CooperativeMatrixReduceColumnNV", 2),
        ("CooperativeMatrixReduceRowAndColumnNV", 3), ("CooperativeMatrixReduce2x2NV", 4),
    ]),
];
