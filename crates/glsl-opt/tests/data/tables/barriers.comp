#version 450
// target: opengl
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uvec3 groups; };
void main() {
    groups = gl_NumWorkGroups;
    groupMemoryBarrier();
    memoryBarrierAtomicCounter();
    memoryBarrierBuffer();
    memoryBarrierImage();
}
