#version 460
// refused by: TGSI
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint n; uvec3 votes; };
void main() { votes = uvec3(anyInvocation(n > 0u), allInvocations(n > 1u), allInvocationsEqual(n > 2u)); }
