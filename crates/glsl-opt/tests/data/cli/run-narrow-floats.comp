#version 460
// run: --target-env vulkan1.3 --run --input brain=1.00390625,1.01171875 --input small=0.3,464 --input packed_pair=0xf1 --input big=1e6
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data {
    bf16vec2 brain;
    fe4m3vec2 small;
    uint8_t packed_pair;
    float big;
    bfloat16_t product;
    floate4m3_t overflowed, saturated, tile[1];
    fe5m2vec2 wide;
    uvec2 bits;
    vec2 nibbles;
};
void main() {
    // Ties go to even.
    product = dot(brain, bf16vec2(2.0, 64.0));
    overflowed = floate4m3_t(big);
    saturatedConvertEXT(saturated, -big);
    saturatedConvertEXT(wide, vec2(big));
    wide.x = floate5m2_t(big);
    bits = uvec2(bfloat16BitsToUintEXT(brain.y), floate4m3BitsToUintEXT(small.x));
    nibbles = vec2(floate2m1_t(2.5), bitcastExtractfe2m1EXT(packed_pair, 4u));
    coopmat<floate4m3_t, gl_ScopeSubgroup, 1, 1, gl_MatrixUseA> m;
    saturatedConvertEXT(m, coopmat<float, gl_ScopeSubgroup, 1, 1, gl_MatrixUseA>(big));
    coopMatStore(m, tile, 0u, 1u, gl_CooperativeMatrixLayoutRowMajor);
}
// ----
status 0
big = 1000000.0
bits = 16258u, 42u
brain = 1.0, 1.015625
nibbles = 2.0, -6.0
overflowed = nan
packed_pair = 241u
product = 67.0
saturated = -448.0
small = 0.3125, 448.0
tile = 448.0
wide = inf, 57344.0
