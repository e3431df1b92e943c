#version 460
// target: vulkan1.3
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec4 sky;
void main() { sky = vec4(gl_WorldRayOriginEXT + gl_WorldRayDirectionEXT, gl_IncomingRayFlagsEXT); }
// ----
; Version: 1.6
OpCapability RayTracingKHR
OpExtension "SPV_KHR_ray_tracing"
; Version: 1.6
OpCapability RayTracingKHR
OpExtension "SPV_KHR_ray_tracing"
