#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n, sum; };
void main() {
    sum += subgroupAdd(n) + subgroupMul(n) + subgroupMin(n) + subgroupMax(n) + subgroupAnd(n) + subgroupOr(n);
    sum += subgroupXor(n);
    sum += subgroupInclusiveAdd(n) + subgroupInclusiveMul(n) + subgroupInclusiveMin(n);
    sum += subgroupInclusiveMax(n) + subgroupInclusiveAnd(n) + subgroupInclusiveOr(n) + subgroupInclusiveXor(n);
    sum += subgroupExclusiveAdd(n) + subgroupExclusiveMul(n) + subgroupExclusiveMin(n);
    sum += subgroupExclusiveMax(n) + subgroupExclusiveAnd(n) + subgroupExclusiveOr(n) + subgroupExclusiveXor(n);
}
