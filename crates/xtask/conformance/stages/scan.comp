#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 32) in;
layout(binding = 0) writeonly buffer Sums { uint sums[]; };
void main() { sums[gl_LocalInvocationIndex] = subgroupInclusiveAdd(gl_LocalInvocationIndex); }
