#version 460
// optimize: yes
#extension GL_EXT_ray_tracing : require
#extension GL_KHR_shader_subgroup_basic : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec2 result;
layout(location = 1) rayPayloadEXT float shade;
void trace() { traceRayEXT(scene, 0, 0xFF, 0, 1, 0, vec3(0), 0.0, vec3(1), 9.0, 1); }
void main() {
    // Each trace reads the payload, writes it, and may move the invocation to another subgroup.
    uint lane = gl_SubgroupInvocationID;
    shade = 1.0;
    trace();
    float first = shade;
    shade = 1.0;
    trace();
    result = vec2(first + shade, gl_SubgroupInvocationID - lane);
}
// ----
#version 460
#extension GL_EXT_ray_tracing : enable
#extension GL_KHR_shader_subgroup_basic : enable

layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec2 result;
layout(location = 1) rayPayloadEXT float shade;

void main() {
    uint lane = gl_SubgroupInvocationID;
    shade = 1.0;
    traceRayEXT(scene, 0u, 255u, 0u, 1u, 0u, vec3(0.0), 0.0, vec3(1.0), 9.0, 1);
    float first = shade;
    shade = 1.0;
    traceRayEXT(scene, 0u, 255u, 0u, 1u, 0u, vec3(0.0), 0.0, vec3(1.0), 9.0, 1);
    result = vec2(first + shade, float(gl_SubgroupInvocationID - lane));
}
