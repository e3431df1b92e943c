// This version has functions that give a `uint`, and no name for that type.
#version 110
#extension GL_ARB_shader_atomic_counters : require
layout(binding = 0) uniform atomic_uint drawn;
void main() {
    atomicCounterIncrement(drawn);
    gl_FragColor = vec4(atomicCounter(drawn), int(atomicCounterDecrement(drawn)), 0.0, 1.0);
}
// ----
#version 110
#extension GL_ARB_shader_atomic_counters : enable

layout(binding = 0, offset = 0) uniform atomic_uint drawn;

void main() {
    atomicCounterIncrement(drawn);
    float t1 = float(atomicCounter(drawn));
    int t2 = int(atomicCounterDecrement(drawn));
    gl_FragColor = vec4(t1, t2, 0.0, 1.0);
}
