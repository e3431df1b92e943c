#version 450
// refused by: TGSI
#extension GL_ARB_shader_group_vote : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n; uvec3 votes; };
void main() {
    votes = uvec3(anyInvocationARB(n > 0u), allInvocationsARB(n > 1u), allInvocationsEqualARB(n > 2u));
}
