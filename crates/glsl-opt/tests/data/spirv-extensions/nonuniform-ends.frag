#version 450
// target: vulkan1.1
// Only `maps` is indexed non-uniformly.
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(binding = 0) uniform sampler2D maps[4];
layout(binding = 1) uniform Light { vec4 glow; } lights[4];
layout(binding = 2) buffer Draw { int light; };
layout(location = 0) flat nonuniformEXT in int material;
layout(location = 0) out vec4 color;
struct Hit { vec4 color; int light; };
void main() {
    Hit hit;
    hit.color = texture(maps[material & 3], vec2(0.5));
    hit.light = light & 3;
    color = hit.color + lights[hit.light].glow + lights[subgroupBroadcastFirst(material) & 3].glow;
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability UniformBufferArrayDynamicIndexing
OpCapability GroupNonUniform
OpCapability GroupNonUniformBallot
OpCapability ShaderNonUniform
OpCapability SampledImageArrayNonUniformIndexing
OpExtension "SPV_EXT_descriptor_indexing"
; Version: 1.6
OpCapability Shader
OpCapability UniformBufferArrayDynamicIndexing
OpCapability GroupNonUniform
OpCapability GroupNonUniformBallot
OpCapability ShaderNonUniform
OpCapability SampledImageArrayNonUniformIndexing
