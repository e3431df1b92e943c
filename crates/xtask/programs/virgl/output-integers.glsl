#version 450
// Some of these bits would be a NaN or a denormal in a float, and some have more digits than one.
#define SIGNED ivec4(pixel.x - 2, -pixel.y, 0x7FC00001 + pixel.x, -2147483647 - 1)
#define UNSIGNED uvec4(pixel.yx, 0xFFFFFFFFu - pixel.x, 16777217)

#ifdef FRAG
uniform vec4 counting;
layout(location = 0) out ivec4 whole;
layout(location = 1) out uvec4 natural;
layout(location = 2) out vec4 real;
layout(location = 3) out ivec4 pair[2];
layout(location = 5) out uint single;
layout(location = 6) out ivec4 lanes;
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    whole = SIGNED;
    natural = UNSIGNED;
    real = vec4(pixel, -0.5, 9);
    pair[int(counting.x)] = ivec4(-1, 2, -3, 4);
    pair[int(counting.y)] = whole.wzyx;
    single = natural.z;
    lanes.wy = pixel;
    lanes.z = -7;
    lanes.x = floatBitsToInt(counting.w);
}
#endif

#ifdef CHECK
uniform isampler2D whole;
uniform usampler2D natural;
uniform sampler2D real;
uniform isampler2D pair[2];
uniform usampler2D single;
uniform isampler2D lanes;
out float failed;
void main() {
    failed = 0.0;
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    EXPECT(texelFetch(whole, pixel, 0), SIGNED);
    EXPECT(texelFetch(natural, pixel, 0), UNSIGNED);
    EXPECT(texelFetch(real, pixel, 0), vec4(pixel, -0.5, 9));
    EXPECT(texelFetch(pair[0], pixel, 0), ivec4(-1, 2, -3, 4));
    EXPECT(texelFetch(pair[1], pixel, 0), SIGNED.wzyx);
    EXPECT(texelFetch(single, pixel, 0).x, UNSIGNED.z);
    EXPECT(texelFetch(lanes, pixel, 0), ivec4(0x40400000, pixel.y, -7, pixel.x));
}
#endif
