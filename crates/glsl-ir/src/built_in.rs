//! The built-in inputs and outputs.
//!
//! Each is a variable of its own, but for the members of `gl_in` and `gl_out`, which are arrays of a block named
//! `gl_PerVertex`. Built-in uniform state (`gl_DepthRange`, `gl_ModelViewMatrix`) is loose uniforms with those names.

use crate::{Scalar, Type};

named_enum! {
    /// A built-in input or output. Its variable keeps the source's spelling, which may be an extension's.
    BuiltIn in public_built_in {
        VertexId "gl_VertexID", InstanceId "gl_InstanceID",
        VertexIndex "gl_VertexIndex", InstanceIndex "gl_InstanceIndex",
        BaseVertex "gl_BaseVertex", BaseInstance "gl_BaseInstance", DrawId "gl_DrawID", ViewIndex "gl_ViewIndex",

        Position "gl_Position", PointSize "gl_PointSize",
        ClipDistance "gl_ClipDistance", CullDistance "gl_CullDistance",
        /// Also `gl_PrimitiveIDIn`.
        PrimitiveId "gl_PrimitiveID",
        InvocationId "gl_InvocationID", Layer "gl_Layer", ViewportIndex "gl_ViewportIndex",

        PatchVertices "gl_PatchVerticesIn", TessCoord "gl_TessCoord",
        TessLevelOuter "gl_TessLevelOuter", TessLevelInner "gl_TessLevelInner", BoundingBox "gl_BoundingBox",

        FragCoord "gl_FragCoord", FrontFacing "gl_FrontFacing", PointCoord "gl_PointCoord",
        SampleId "gl_SampleID", SamplePosition "gl_SamplePosition",
        /// Also `gl_SampleMaskIn`.
        SampleMask "gl_SampleMask",
        HelperInvocation "gl_HelperInvocation", FragDepth "gl_FragDepth", FragStencilRef "gl_FragStencilRefARB",
        FragColor "gl_FragColor", FragData "gl_FragData", LastFragData "gl_LastFragData",
        SecondaryFragColor "gl_SecondaryFragColorEXT", SecondaryFragData "gl_SecondaryFragDataEXT",

        NumWorkGroups "gl_NumWorkGroups", WorkGroupId "gl_WorkGroupID",
        /// Only as a specialization constant; a fixed size is a constant.
        WorkGroupSize "gl_WorkGroupSize",
        LocalInvocationId "gl_LocalInvocationID", GlobalInvocationId "gl_GlobalInvocationID",
        LocalInvocationIndex "gl_LocalInvocationIndex",

        NumSubgroups "gl_NumSubgroups", SubgroupId "gl_SubgroupID",
        SubgroupSize "gl_SubgroupSize", SubgroupInvocationId "gl_SubgroupInvocationID",
        /// This mask and the next four are a `uvec4`, or with `GL_ARB_shader_ballot` a `uint64_t`.
        SubgroupEqMask "gl_SubgroupEqMask",
        SubgroupGeMask "gl_SubgroupGeMask", SubgroupGtMask "gl_SubgroupGtMask",
        SubgroupLeMask "gl_SubgroupLeMask", SubgroupLtMask "gl_SubgroupLtMask",

        Vertex "gl_Vertex", Normal "gl_Normal", FogCoord "gl_FogCoord",
        /// The attribute in a vertex shader, and the interpolated colour in a fragment shader.
        Color "gl_Color",
        SecondaryColor "gl_SecondaryColor",
        MultiTexCoord0 "gl_MultiTexCoord0", MultiTexCoord1 "gl_MultiTexCoord1", MultiTexCoord2 "gl_MultiTexCoord2",
        MultiTexCoord3 "gl_MultiTexCoord3", MultiTexCoord4 "gl_MultiTexCoord4", MultiTexCoord5 "gl_MultiTexCoord5",
        MultiTexCoord6 "gl_MultiTexCoord6", MultiTexCoord7 "gl_MultiTexCoord7",
        FrontColor "gl_FrontColor", BackColor "gl_BackColor",
        FrontSecondaryColor "gl_FrontSecondaryColor", BackSecondaryColor "gl_BackSecondaryColor",
        TexCoord "gl_TexCoord", FogFragCoord "gl_FogFragCoord", ClipVertex "gl_ClipVertex",
    }
}

impl BuiltIn {
    /// Its type, or that of its elements if it [is an array](Self::is_array).
    pub fn element(self) -> Type {
        use BuiltIn::*;
        match self {
            FrontFacing | HelperInvocation => Type::BOOL,
            VertexId | InstanceId | VertexIndex | InstanceIndex | BaseVertex | BaseInstance | DrawId | ViewIndex
            | PrimitiveId | InvocationId | Layer | ViewportIndex | PatchVertices | SampleId | SampleMask
            | FragStencilRef => Type::INT,
            LocalInvocationIndex | NumSubgroups | SubgroupId | SubgroupSize | SubgroupInvocationId => Type::UINT,
            NumWorkGroups | WorkGroupId | WorkGroupSize | LocalInvocationId | GlobalInvocationId => {
                Type::vector(Scalar::U32, 3)
            }
            SubgroupEqMask | SubgroupGeMask | SubgroupGtMask | SubgroupLeMask | SubgroupLtMask => {
                Type::vector(Scalar::U32, 4)
            }
            PointSize | ClipDistance | CullDistance | TessLevelOuter | TessLevelInner | FragDepth | FogCoord
            | FogFragCoord => Type::FLOAT,
            PointCoord | SamplePosition => Type::VEC2,
            TessCoord | Normal => Type::VEC3,
            Position | BoundingBox | FragCoord | FragColor | FragData | LastFragData | SecondaryFragColor
            | SecondaryFragData | Vertex | Color | SecondaryColor | MultiTexCoord0 | MultiTexCoord1
            | MultiTexCoord2 | MultiTexCoord3 | MultiTexCoord4 | MultiTexCoord5 | MultiTexCoord6 | MultiTexCoord7
            | FrontColor | BackColor | FrontSecondaryColor | BackSecondaryColor | TexCoord | ClipVertex => Type::VEC4,
        }
    }

    /// Whether it is an array, of a length that the shader or the device may choose.
    pub fn is_array(self) -> bool {
        use BuiltIn::*;
        matches!(self, ClipDistance | CullDistance | TessLevelOuter | TessLevelInner | BoundingBox | SampleMask)
            || matches!(self, FragData | LastFragData | SecondaryFragData | TexCoord)
    }

    /// Whether it is a subgroup's mask in the type that `GL_ARB_shader_ballot` gives it.
    pub fn is_narrow_mask(self, ty: Type) -> bool {
        ty == Scalar::U64.into() && self.element() == Type::vector(Scalar::U32, 4)
    }
}

/// The members that `gl_PerVertex` has in some dialect, in order.
pub const PER_VERTEX: &[BuiltIn] = &[
    BuiltIn::Position,
    BuiltIn::PointSize,
    BuiltIn::ClipDistance,
    BuiltIn::CullDistance,
    BuiltIn::ClipVertex,
    BuiltIn::FrontColor,
    BuiltIn::BackColor,
    BuiltIn::FrontSecondaryColor,
    BuiltIn::BackSecondaryColor,
    BuiltIn::TexCoord,
    BuiltIn::FogFragCoord,
];
