#version 450
// Each index is non-uniform by another route. One that was missed would ask for dynamic indexing.
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[4];
layout(binding = 1) uniform texture2D planes[4];
layout(binding = 2) uniform sampler filters[4];
layout(binding = 3) uniform Light { vec4 glow; int map; } lights[4];
layout(binding = 4) buffer Counter { uint count; uint rest[]; } counters[4];
layout(binding = 5, r32ui) uniform uimage2D hits[4];
layout(location = 0) flat in ivec4 a;
layout(location = 1) flat in ivec4 b;
layout(location = 2) flat in ivec4 c;
layout(location = 3) flat nonuniformEXT in ivec2 declared;
layout(location = 0) out vec4 color;
struct Handle { nonuniformEXT int slot; int other; };
nonuniformEXT int global;
const vec2 UV = vec2(0.5);

nonuniformEXT int result() { return a.x & 3; }
int returned() { return nonuniformEXT(a.y & 3); }
void written(out nonuniformEXT int slot) { slot = a.z & 3; }
vec4 parameter(nonuniformEXT int slot) { return texture(maps[slot & 3], UV); }
vec4 argument(int slot) { return texture(maps[slot & 3], UV); }
vec4 qualified(nonuniformEXT sampler2D map) { return texture(map, UV); }
vec4 inside(sampler2D map) { return texture(nonuniformEXT(map), UV); }
vec4 plain(sampler2D map) { return texture(map, UV); }
vec4 combined(texture2D plane) { return texture(nonuniformEXT(sampler2D(plane, filters[0])), UV); }

void main() {
    int slot, merged = 0;
    written(slot);
    Handle handle = Handle(a.w & 3, 0);
    handle.other = nonuniformEXT(b.x & 3);
    global = b.y & 3;
    for (int i = 0; i < (b.z & 3); i++) merged = i == 1 ? merged : nonuniformEXT(b.w & 3);
    color = texture(maps[result()], UV) + texture(maps[returned()], UV) + texture(maps[slot], UV);
    color += parameter(c.x) + argument(nonuniformEXT(c.y)) + texture(maps[declared.y & 3], UV);
    color += texture(maps[handle.slot], UV) + texture(maps[handle.other], UV) + texture(maps[global], UV);
    color += texture(maps[merged], UV) + texture(maps[nonuniformEXT(c).z * 1 & 3], UV);
    color += qualified(maps[c.w & 3]) + inside(maps[c.w & 2]) + plain(maps[nonuniformEXT(c.w & 1)]);
    color += texture(nonuniformEXT(sampler2D(planes[c.x & 1], filters[c.y & 1])), UV) + combined(planes[c.x & 2]);
    color += texelFetch(nonuniformEXT(sampler2D(planes[c.z & 1], filters[0])), ivec2(0), 0);
    color += texture(maps[lights[nonuniformEXT(a.x & 1)].map & 3], UV) + nonuniformEXT(lights[a.y & 1]).glow;
    atomicAdd(counters[result()].count, counters[global].rest.length());
    imageAtomicAdd(hits[returned()], ivec2(0), imageLoad(nonuniformEXT(hits[a.z & 1]), ivec2(0)).x);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ShaderNonUniform
OpCapability UniformBufferArrayNonUniformIndexing
OpCapability SampledImageArrayNonUniformIndexing
OpCapability StorageBufferArrayNonUniformIndexing
OpCapability StorageImageArrayNonUniformIndexing
OpExtension "SPV_EXT_descriptor_indexing"
; Version: 1.6
OpCapability Shader
OpCapability ShaderNonUniform
OpCapability UniformBufferArrayNonUniformIndexing
OpCapability SampledImageArrayNonUniformIndexing
OpCapability StorageBufferArrayNonUniformIndexing
OpCapability StorageImageArrayNonUniformIndexing
