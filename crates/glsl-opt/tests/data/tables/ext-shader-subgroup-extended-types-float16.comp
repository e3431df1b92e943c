#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { int n; };
void main() { n = int(subgroupAdd(float16_t(n))); }
