#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n; };
void main() {
    if (subgroupElect()) n = gl_NumSubgroups;
    subgroupMemoryBarrier();
    subgroupMemoryBarrierBuffer();
    subgroupMemoryBarrierImage();
    subgroupMemoryBarrierShared();
}
