#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n, sum; };
void main() { sum = uint(subgroupAll(n > 0u)) + uint(subgroupAny(n > 1u)); }
