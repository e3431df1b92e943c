#version 310 es
#extension GL_EXT_post_depth_coverage : require
layout(early_fragment_tests, post_depth_coverage) in;
void main() {}
// ----
; Version: 1.0
OpCapability Shader
OpCapability SampleMaskPostDepthCoverage
OpExtension "SPV_KHR_post_depth_coverage"
; Version: 1.6
OpCapability Shader
OpCapability SampleMaskPostDepthCoverage
OpExtension "SPV_KHR_post_depth_coverage"
