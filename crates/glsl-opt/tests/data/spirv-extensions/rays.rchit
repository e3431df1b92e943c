#version 460
// target: vulkan1.3
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_NV_ray_tracing_motion_blur : require
hitAttributeEXT vec2 weights;
layout(location = 0) rayPayloadInEXT vec3 point;
void main() {
    point = gl_ObjectToWorldEXT * vec4(gl_HitTriangleVertexPositionsEXT[1] * weights.x, 1);
    point += gl_WorldToObjectEXT[3] + gl_ObjectToWorld3x4EXT[0].xyz * gl_CurrentRayTimeNV;
}
// ----
; Version: 1.6
OpCapability RayTracingKHR
OpCapability RayTracingPositionFetchKHR
OpCapability RayTracingMotionBlurNV
OpExtension "SPV_KHR_ray_tracing"
OpExtension "SPV_KHR_ray_tracing_position_fetch"
OpExtension "SPV_NV_ray_tracing_motion_blur"
; Version: 1.6
OpCapability RayTracingKHR
OpCapability RayTracingPositionFetchKHR
OpCapability RayTracingMotionBlurNV
OpExtension "SPV_KHR_ray_tracing"
OpExtension "SPV_KHR_ray_tracing_position_fetch"
OpExtension "SPV_NV_ray_tracing_motion_blur"
