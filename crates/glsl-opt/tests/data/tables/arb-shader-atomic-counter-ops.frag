#version 420
// target: opengl
#extension GL_ARB_shader_atomic_counter_ops : require
layout(binding = 0, offset = 4) uniform atomic_uint hits;
uniform uint n;
out uint sum;
void main() {
    sum = atomicCounterCompSwapARB(hits, n, 1u);
    sum += atomicCounterAddARB(hits, n);
    sum += atomicCounterSubtractARB(hits, n);
    sum += atomicCounterMinARB(hits, n);
    sum += atomicCounterMaxARB(hits, n);
    sum += atomicCounterAndARB(hits, n);
    sum += atomicCounterOrARB(hits, n);
    sum += atomicCounterXorARB(hits, n);
    sum += atomicCounterExchangeARB(hits, n);
}
