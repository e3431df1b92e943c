#version 450
layout(std430, binding = 0) buffer Results { uvec4 ids[12]; uint sums[2]; uint tickets; };
layout(binding = 0, offset = 8) uniform atomic_uint counters[2];

#ifdef COMP
layout(local_size_x = 3, local_size_y = 2) in;
shared uint sum;
shared vec2 neighbours[6];
void main() {
    uint index = gl_LocalInvocationIndex;
    if (index == 0u) sum = 0u;
    neighbours[index] = vec2(gl_GlobalInvocationID.xy);
    memoryBarrierShared();
    barrier();
    atomicAdd(sum, index + gl_WorkGroupID.x);
    groupMemoryBarrier();
    barrier();
    ids[6u * gl_WorkGroupID.x + index] = uvec4(neighbours[5u - index], gl_LocalInvocationID.y, gl_NumWorkGroups.x);
    sums[gl_WorkGroupID.x] = sum;
    atomicMax(tickets, 100u + atomicCounterIncrement(counters[0]));
    atomicCounterDecrement(counters[gl_NumWorkGroups.y]);
}
#endif

#ifdef FRAG
out float failed;
void main() {
    failed = 0.0;
    EXPECT(ids[1], uvec4(1, 1, 0, 2));
    EXPECT(ids[11], uvec4(3, 0, 1, 2));
    EXPECT(uvec3(sums[0], sums[1], tickets), uvec3(15, 21, 113));
    EXPECT(ivec2(atomicCounter(counters[0]), atomicCounter(counters[1])), ivec2(14, -9));
}
#endif
