#version 450
// target: vulkan1.1
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2, derivative_group_quadsKHR) in;
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) buffer Data { vec4 colors[4]; };
void main() {
    vec2 at = gl_LocalInvocationID.xy;
    colors[gl_LocalInvocationIndex] = texture(plane, at) + fwidth(at.x);
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability ComputeDerivativeGroupQuadsKHR
OpExtension "SPV_KHR_compute_shader_derivatives"
; Version: 1.6
OpCapability Shader
OpCapability ComputeDerivativeGroupQuadsKHR
OpExtension "SPV_KHR_compute_shader_derivatives"
