#version 420
// target: opengl
#extension GL_ARB_shader_storage_buffer_object : require
layout(std430, binding = 0) buffer Data { uint n; uint items[]; };
out uint sum;
void main() {
    sum = atomicCompSwap(n, 1u, uint(items.length()));
    sum += atomicMax(n, 6u);
    sum += atomicAnd(n, 6u);
    sum += atomicOr(n, 6u);
    sum += atomicXor(n, 6u);
}
