#version 460 compatibility
// target: opengl
out int sum;
void main() {
    sum = gl_MaxComputeWorkGroupCount.x + gl_MaxComputeWorkGroupSize.x;
    sum += gl_MaxVertexAttribs + gl_MaxDrawBuffers + gl_MaxTextureImageUnits + gl_MaxVertexTextureImageUnits;
    sum += gl_MaxCombinedTextureImageUnits + gl_MaxVertexUniformComponents + gl_MaxFragmentUniformComponents;
    sum += gl_MaxVaryingFloats + gl_MaxLights + gl_MaxClipPlanes + gl_MaxTextureUnits + gl_MaxTextureCoords;
    sum += gl_MaxVertexUniformVectors + gl_MaxFragmentUniformVectors + gl_MaxVaryingVectors;
    sum += gl_MinProgramTexelOffset + gl_MaxProgramTexelOffset + gl_MaxVaryingComponents + gl_MaxClipDistances;
    sum += gl_MaxCullDistances + gl_MaxCombinedClipAndCullDistances + gl_MaxVertexOutputComponents;
    sum += gl_MaxFragmentInputComponents + gl_MaxGeometryVaryingComponents + gl_MaxGeometryInputComponents;
    sum += gl_MaxGeometryOutputComponents + gl_MaxGeometryTextureImageUnits + gl_MaxGeometryOutputVertices;
    sum += gl_MaxGeometryTotalOutputComponents + gl_MaxGeometryUniformComponents + gl_MaxPatchVertices;
    sum += gl_MaxTessGenLevel + gl_MaxTessPatchComponents + gl_MaxTessControlTotalOutputComponents;
    sum += gl_MaxTessControlInputComponents + gl_MaxTessControlOutputComponents;
    sum += gl_MaxTessControlTextureImageUnits + gl_MaxTessControlUniformComponents;
    sum += gl_MaxTessEvaluationInputComponents + gl_MaxTessEvaluationOutputComponents;
    sum += gl_MaxTessEvaluationTextureImageUnits + gl_MaxTessEvaluationUniformComponents + gl_MaxViewports;
    sum += gl_MaxVertexAtomicCounters + gl_MaxFragmentAtomicCounters + gl_MaxCombinedAtomicCounters;
    sum += gl_MaxAtomicCounterBindings + gl_MaxGeometryAtomicCounters + gl_MaxTessControlAtomicCounters;
    sum += gl_MaxTessEvaluationAtomicCounters + gl_MaxVertexAtomicCounterBuffers;
    sum += gl_MaxFragmentAtomicCounterBuffers + gl_MaxCombinedAtomicCounterBuffers;
    sum += gl_MaxAtomicCounterBufferSize + gl_MaxGeometryAtomicCounterBuffers;
    sum += gl_MaxTessControlAtomicCounterBuffers + gl_MaxTessEvaluationAtomicCounterBuffers + gl_MaxImageUnits;
    sum += gl_MaxVertexImageUniforms + gl_MaxFragmentImageUniforms + gl_MaxCombinedImageUniforms;
    sum += gl_MaxCombinedImageUnitsAndFragmentOutputs + gl_MaxImageSamples + gl_MaxGeometryImageUniforms;
    sum += gl_MaxTessControlImageUniforms + gl_MaxTessEvaluationImageUniforms + gl_MaxComputeUniformComponents;
    sum += gl_MaxComputeTextureImageUnits + gl_MaxComputeImageUniforms + gl_MaxComputeAtomicCounters;
    sum += gl_MaxComputeAtomicCounterBuffers + gl_MaxCombinedShaderOutputResources;
    sum += gl_MaxTransformFeedbackBuffers + gl_MaxTransformFeedbackInterleavedComponents + gl_MaxSamples;
}
