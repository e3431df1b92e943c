#version 450
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_post_depth_coverage : require
layout(sample_interlock_ordered, post_depth_coverage) in;
layout(binding = 0) coherent buffer Data { int mask; };
void main() {
    beginInvocationInterlockARB();
    mask ^= gl_SampleMaskIn[0];
    endInvocationInterlockARB();
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability SampleMaskPostDepthCoverage
OpCapability FragmentShaderSampleInterlockEXT
OpExtension "SPV_KHR_post_depth_coverage"
OpExtension "SPV_EXT_fragment_shader_interlock"
; Version: 1.6
OpCapability Shader
OpCapability SampleMaskPostDepthCoverage
OpCapability FragmentShaderSampleInterlockEXT
OpExtension "SPV_KHR_post_depth_coverage"
OpExtension "SPV_EXT_fragment_shader_interlock"
