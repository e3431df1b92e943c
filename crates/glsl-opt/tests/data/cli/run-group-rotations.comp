#version 460
// run: --target-env vulkan1.3 --run --group=8
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_EXT_shader_quad_control : require
#extension GL_AMD_shader_ballot : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint turned[8], clustered[8], votes[8], swizzled[8], masked[8], written[8]; };
void main() {
    uint i = gl_LocalInvocationIndex;
    turned[i] = subgroupRotate(i, 0xffffffffu);
    clustered[i] = subgroupClusteredRotate(i, 1u, 4u);
    votes[i] = uint(subgroupQuadAny(i == 1u)) + 10u * uint(subgroupQuadAll(i > 2u));
    // An invocation that is not active gives zero.
    if (i != 7u) swizzled[i] = swizzleInvocationsAMD(10u + i, uvec4(3u, 0u, 0u, 1u));
    masked[i] = swizzleInvocationsMaskedAMD(i, uvec3(6u, 1u, 4u));
    written[i] = writeInvocationAMD(i, 99u, 2u);
}
// ----
status 0
uses Data
clustered = 1u, 2u, 3u, 0u, 5u, 6u, 7u, 4u
masked = 5u, 5u, 7u, 7u, 1u, 1u, 3u, 3u
swizzled = 13u, 10u, 10u, 11u, 0u, 14u, 14u, 0u
turned = 7u, 0u, 1u, 2u, 3u, 4u, 5u, 6u
votes = 1u, 1u, 1u, 1u, 10u, 10u, 10u, 10u
written = 0u, 1u, 99u, 3u, 4u, 5u, 6u, 7u
