#version 450
// run: --target-env vulkan1.1 --run --group=4
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
layout(local_size_x = 3, local_size_y = 2) in;
layout(binding = 0) buffer Out { uint branch[6], rounds[6], cases[6], pairs[6], rank[6], row[6], up[6]; };
void main() {
    uint i = gl_LocalInvocationIndex;
    if (i % 2u == 1u) branch[i] = subgroupAdd(i); else branch[i] = subgroupExclusiveAdd(10u);
    // All meet again after `continue`, but not after `break`.
    for (uint n = 0u; n < 3u; n++, rounds[i] = rounds[i] * 10u + subgroupAdd(1u)) {
        if (i == n + 1u) break;
        if (i == 0u) continue;
    }
    switch (i) {
    case 0u: cases[i] = 100u * subgroupAdd(1u);
    case 1u: cases[i] += subgroupBallot(true).x; break;
    default: cases[i] = subgroupBroadcastFirst(i);
    }
    pairs[i] = subgroupClusteredAdd(i, 2u);
    rank[i] = subgroupBallotExclusiveBitCount(subgroupBallot(i != 1u)) + 10u * gl_SubgroupID;
    row[i] = gl_LocalInvocationID.y;
    up[i] = subgroupShuffleUp(i, 1u);
}
// ----
status 0
uses Out
branch = 0u, 4u, 10u, 4u, 0u, 5u
cases = 103u, 3u, 2u, 2u, 4u, 4u
pairs = 1u, 1u, 5u, 5u, 9u, 9u
rank = 0u, 1u, 1u, 2u, 10u, 11u
rounds = 321u, 0u, 3u, 32u, 222u, 222u
row = 0u, 0u, 0u, 1u, 1u, 1u
up = undefined, 0u, 1u, 2u, undefined, 4u
undefined: an output depends on an index that is out of range
  at run-group-subgroups.comp:8:28
