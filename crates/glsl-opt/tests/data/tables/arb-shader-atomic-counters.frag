#version 330
// target: opengl
#extension GL_ARB_shader_atomic_counters : require
layout(binding = 0, offset = 4) uniform atomic_uint hits;
out uint sum;
void main() {
    sum = atomicCounterIncrement(hits);
    sum += atomicCounterDecrement(hits);
    sum += atomicCounter(hits);
}
