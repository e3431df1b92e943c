#version 460
// target: opengl
layout(binding = 0, offset = 4) uniform atomic_uint hits;
uniform uint n;
out uint sum;
void main() {
    sum = atomicCounterCompSwap(hits, n, 1u);
    sum += atomicCounterAdd(hits, n);
    sum += atomicCounterSubtract(hits, n);
    sum += atomicCounterMin(hits, n);
    sum += atomicCounterMax(hits, n);
    sum += atomicCounterAnd(hits, n);
    sum += atomicCounterOr(hits, n);
    sum += atomicCounterXor(hits, n);
    sum += atomicCounterExchange(hits, n);
}
