#version 450
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_fragment_invocation_density : require
#extension GL_EXT_device_group : require
layout(location = 0) pervertexEXT in vec2 corners[];
layout(location = 1) pervertexEXT in Corner { float depth; } blocks[];
layout(location = 0) out vec2 color;
void main() {
    color = corners[0] * gl_BaryCoordEXT.x + corners[2] * gl_BaryCoordNoPerspEXT.z + blocks[1].depth;
    color += gl_FragSizeEXT * gl_FragInvocationCountEXT + gl_DeviceIndex;
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability DeviceGroup
OpCapability FragmentBarycentricKHR
OpCapability FragmentDensityEXT
OpExtension "SPV_KHR_device_group"
OpExtension "SPV_KHR_fragment_shader_barycentric"
OpExtension "SPV_EXT_fragment_invocation_density"
; Version: 1.6
OpCapability Shader
OpCapability DeviceGroup
OpCapability FragmentBarycentricKHR
OpCapability FragmentDensityEXT
OpExtension "SPV_KHR_fragment_shader_barycentric"
OpExtension "SPV_EXT_fragment_invocation_density"
