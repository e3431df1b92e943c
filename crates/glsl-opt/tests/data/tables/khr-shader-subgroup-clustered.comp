#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n, sum; };
void main() {
    sum += subgroupClusteredAdd(n, 1u) + subgroupClusteredMul(n, 1u) + subgroupClusteredMin(n, 1u);
    sum += subgroupClusteredMax(n, 1u) + subgroupClusteredAnd(n, 1u) + subgroupClusteredOr(n, 1u);
    sum += subgroupClusteredXor(n, 1u);
}
