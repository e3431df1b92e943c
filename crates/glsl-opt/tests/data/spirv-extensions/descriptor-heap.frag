#version 450
// runs: no
// target: vulkan1.3
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_nonuniform_qualifier : require
layout(descriptor_heap) uniform texture2D textures[];
layout(descriptor_heap) uniform sampler samplers[];
layout(descriptor_heap) uniform Material { vec4 tint; } materials[];
layout(descriptor_heap, descriptor_stride = 64) buffer Counter { uint count; } counters[];
layout(location = 0) flat in int index;
layout(location = 0) out vec4 color;
void main() {
    color = texture(sampler2D(textures[nonuniformEXT(index)], samplers[1]), vec2(0.5)) * materials[2].tint;
    atomicAdd(counters[3].count, 1u);
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability UntypedPointersKHR
OpCapability DescriptorHeapEXT
OpCapability ShaderNonUniform
OpExtension "SPV_KHR_untyped_pointers"
OpExtension "SPV_EXT_descriptor_heap"
; Version: 1.6
OpCapability Shader
OpCapability UntypedPointersKHR
OpCapability DescriptorHeapEXT
OpCapability ShaderNonUniform
OpExtension "SPV_KHR_untyped_pointers"
OpExtension "SPV_EXT_descriptor_heap"
