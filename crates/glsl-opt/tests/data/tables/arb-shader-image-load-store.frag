#version 330
// target: opengl
#extension GL_ARB_shader_image_load_store : require
layout(early_fragment_tests) in;
layout(r32ui) coherent uniform uimage2D counts;
uniform ivec2 at;
out uint sum;
void main() {
    imageStore(counts, at, uvec4(5));
    memoryBarrier();
    sum = imageLoad(counts, at).x;
    sum += imageAtomicAdd(counts, at, 2u);
    sum += imageAtomicMin(counts, at, 2u);
    sum += imageAtomicMax(counts, at, 2u);
    sum += imageAtomicAnd(counts, at, 2u);
    sum += imageAtomicOr(counts, at, 2u);
    sum += imageAtomicXor(counts, at, 2u);
    sum += imageAtomicExchange(counts, at, 2u);
}
