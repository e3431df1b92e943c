// target: vulkan1.1
#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { uint values[]; };
void main() {
    uint own = values[gl_SubgroupID * gl_SubgroupSize + gl_SubgroupInvocationID];
    own += subgroupExclusiveAdd(own) + subgroupClusteredMax(own, 4) + subgroupQuadSwapDiagonal(own);
    own += subgroupShuffleXor(own, 1u) + subgroupShuffleUp(own, 1u) + subgroupBroadcast(own, 2u);
    own += subgroupBallotBitCount(subgroupBallot(subgroupAllEqual(own)) & gl_SubgroupLtMask);
    subgroupBarrier();
    if (subgroupElect()) values[gl_SubgroupID] = own;
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability GroupNonUniform
OpCapability GroupNonUniformVote
OpCapability GroupNonUniformArithmetic
OpCapability GroupNonUniformBallot
OpCapability GroupNonUniformShuffle
OpCapability GroupNonUniformShuffleRelative
OpCapability GroupNonUniformClustered
OpCapability GroupNonUniformQuad
; Version: 1.6
OpCapability Shader
OpCapability GroupNonUniform
OpCapability GroupNonUniformVote
OpCapability GroupNonUniformArithmetic
OpCapability GroupNonUniformBallot
OpCapability GroupNonUniformShuffle
OpCapability GroupNonUniformShuffleRelative
OpCapability GroupNonUniformClustered
OpCapability GroupNonUniformQuad
