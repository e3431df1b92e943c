//! The built-in inputs and outputs.
//!
//! Each is a variable of its own, but for the members of `gl_in` and `gl_out`, which are arrays of a block named
//! `gl_PerVertex`. Built-in uniform state (`gl_DepthRange`, `gl_ModelViewMatrix`) is loose uniforms with those names.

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
