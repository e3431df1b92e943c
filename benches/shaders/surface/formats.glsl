// Unpacks the base colour. Each format defines `texel`, which takes a position inside the image.
#ifndef FORMATS_GLSL
#define FORMATS_GLSL

#include "scene.glsl"
#include "tables.glsl"

#define BITS(word, first, count) bitfieldExtract(word, first, count)
#define UNORM(word, first, count) (float(BITS(word, first, count)) / float((1 << (count)) - 1))

uint texel_index(uvec2 at) { return at.y * material.size.x + at.x; }

#if ALBEDO_FORMAT == FORMAT_RGB565 || ALBEDO_FORMAT == FORMAT_BLOCK
// Squaring is near enough to sRGB's curve for so few bits.
vec3 unpack_565(uint bits) {
    vec3 color = vec3(UNORM(bits, 11, 5), UNORM(bits, 5, 6), UNORM(bits, 0, 5));
    return SQUARE(color);
}
#endif

#if ALBEDO_FORMAT == FORMAT_SRGB8
vec4 texel(uvec2 at) {
    uint word = texels.words[texel_index(at)];
    return vec4(
        LINEAR_OF_SRGB[BITS(word, 0, 8)],
        LINEAR_OF_SRGB[BITS(word, 8, 8)],
        LINEAR_OF_SRGB[BITS(word, 16, 8)],
        UNORM(word, 24, 8));
}

#elif ALBEDO_FORMAT == FORMAT_RGB565
// The texel with the even index is in the low half.
vec4 texel(uvec2 at) {
    uint index = texel_index(at);
    return vec4(unpack_565(texels.words[index / 2u] >> (index % 2u * 16u)), 1.0);
}

#elif ALBEDO_FORMAT == FORMAT_RGB10_A2
vec4 texel(uvec2 at) {
    uint word = texels.words[texel_index(at)];
    return vec4(UNORM(word, 0, 10), UNORM(word, 10, 10), UNORM(word, 20, 10), UNORM(word, 30, 2));
}

#elif ALBEDO_FORMAT == FORMAT_RGB9_E5
// The exponent has a bias of 15, and the mantissas have no hidden bit.
vec4 texel(uvec2 at) {
    uint word = texels.words[texel_index(at)];
    float scale = exp2(float(BITS(word, 27, 5)) - 15.0 - 9.0);
    return vec4(vec3(BITS(word, 0, 9), BITS(word, 9, 9), BITS(word, 18, 9)) * scale, 1.0);
}

#elif ALBEDO_FORMAT == FORMAT_PALETTE4
vec4 texel(uvec2 at) {
    uint index = texel_index(at);
    return material.palette[BITS(texels.words[index / 8u], int(index % 8u) * 4, 4)];
}

#elif ALBEDO_FORMAT == FORMAT_BLOCK
/* A block is two words. The first has the two end colours, and the second two bits for each texel, which say how many
 * thirds of the way from one end to the other it lies. A block whose ends are equal is a hole. */
vec4 texel(uvec2 at) {
    uvec2 block = at / 4u, within = at % 4u;
    uint first = (block.y * (material.size.x / 4u) + block.x) * 2u;
    uint ends = texels.words[first];
    uint low = BITS(ends, 0, 16), high = BITS(ends, 16, 16);
    float way = UNORM(texels.words[first + 1u], int(within.y * 4u + within.x) * 2, 2);
    return vec4(mix(unpack_565(low), unpack_565(high), way), low == high ? 0.0 : 1.0);
}
#endif

// The image repeats. Phones take the nearest texel, and desktops blend four.
vec4 base_color(vec2 uv) {
    vec2 at = fract(uv) * vec2(material.size);
    uvec2 wrap = material.size - 1u;
#if JITTER
    at += JITTER_OF_FRAME[frame.number % 64u] + vec2(material.size);
#endif
#if TIER == 0
    return texel(uvec2(at) & wrap) * material.tint;
#else
    uvec2 low = uvec2(at) & wrap, high = (low + 1u) & wrap;
    vec2 way = fract(at);
    vec4 above = mix(texel(low), texel(uvec2(high.x, low.y)), way.x);
    vec4 below = mix(texel(uvec2(low.x, high.y)), texel(high), way.x);
    return mix(above, below, way.y) * material.tint;
#endif
}

#endif
