#version 450
// target: vulkan1.1
// refused by: TGSI
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n, sum; };
void main() {
    uvec4 mask = gl_SubgroupEqMask | gl_SubgroupGeMask | gl_SubgroupGtMask | gl_SubgroupLeMask;
    sum = subgroupBroadcastFirst(n) + uint(subgroupInverseBallot(mask)) + uint(subgroupBallotBitExtract(mask, n));
    sum += subgroupBallotInclusiveBitCount(mask) + subgroupBallotExclusiveBitCount(mask);
    sum += subgroupBallotFindLSB(mask) + subgroupBallotFindMSB(mask);
}
