#version 450
// target: vulkan1.1
#extension GL_EXT_shader_quad_control : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_vote : require
layout(quad_derivatives) in;
layout(full_quads) in;
layout(location = 0) in float depth;
layout(location = 0) out vec4 color;
void main() {
    color.xy = vec2(subgroupQuadAll(depth > 0.0), subgroupQuadAny(depth > 1.0));
    color.zw = vec2(subgroupRotate(depth, 1u), subgroupClusteredRotate(depth, 1u, 2u));
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability GroupNonUniform
OpCapability QuadControlKHR
OpCapability GroupNonUniformRotateKHR
OpExtension "SPV_KHR_quad_control"
OpExtension "SPV_KHR_subgroup_rotate"
; Version: 1.6
OpCapability Shader
OpCapability GroupNonUniform
OpCapability QuadControlKHR
OpCapability GroupNonUniformRotateKHR
OpExtension "SPV_KHR_quad_control"
OpExtension "SPV_KHR_subgroup_rotate"
