#version 450
#extension GL_EXT_nonuniform_qualifier : require
layout(set = 0, binding = 0) uniform texture2D textures[];
layout(set = 1, binding = 0) uniform sampler linear;
layout(set = 2, binding = 0) uniform Material { vec4 tint; } materials[];
layout(set = 3, binding = 0, r32ui) uniform uimage2D counts[4];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;
void main() {
    nonuniformEXT int material = index + 1;
    color = texture(sampler2D(textures[nonuniformEXT(index)], linear), vec2(0.5)) * materials[material].tint;
    imageAtomicAdd(counts[nonuniformEXT(index)], ivec2(0), 1u);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ShaderNonUniform
OpCapability RuntimeDescriptorArray
OpCapability UniformBufferArrayNonUniformIndexing
OpCapability SampledImageArrayNonUniformIndexing
OpCapability StorageImageArrayNonUniformIndexing
OpExtension "SPV_EXT_descriptor_indexing"
; Version: 1.6
OpCapability Shader
OpCapability ShaderNonUniform
OpCapability RuntimeDescriptorArray
OpCapability UniformBufferArrayNonUniformIndexing
OpCapability SampledImageArrayNonUniformIndexing
OpCapability StorageImageArrayNonUniformIndexing
