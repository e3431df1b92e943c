#version 450
#extension GL_EXT_fragment_shading_rate : require
layout(location = 0) in vec4 position;
void main() {
    gl_Position = position;
    gl_PrimitiveShadingRateEXT = position.z > 0.5 ? gl_ShadingRateFlag2VerticalPixelsEXT : 0;
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability FragmentShadingRateKHR
OpExtension "SPV_KHR_fragment_shading_rate"
; Version: 1.6
OpCapability Shader
OpCapability FragmentShadingRateKHR
OpExtension "SPV_KHR_fragment_shading_rate"
