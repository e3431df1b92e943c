#version 450
// target: vulkan1.3
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) uniform sampler2D textures[];
layout(binding = 1) buffer Materials { uint16_t albedo[]; };
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
void main() { color = texture(textures[nonuniformEXT(albedo[material & 3])], vec2(0.5)); }
// ----
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability StorageBuffer16BitAccess
OpCapability ShaderNonUniform
OpCapability RuntimeDescriptorArray
OpCapability SampledImageArrayNonUniformIndexing
; Version: 1.6
OpCapability Shader
OpCapability Int16
OpCapability StorageBuffer16BitAccess
OpCapability ShaderNonUniform
OpCapability RuntimeDescriptorArray
OpCapability SampledImageArrayNonUniformIndexing
