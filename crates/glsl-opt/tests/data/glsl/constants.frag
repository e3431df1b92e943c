#version 400
#extension GL_ARB_gpu_shader_int64 : require
struct Pair { float weight; bvec2 on; };
const Pair pairs[2] = Pair[](Pair(0.1, bvec2(true)), Pair(1e-30, bvec2(true, false)));
uniform mat3x2 identity = mat3x2(1.0);
uniform vec4 odd = vec4(-0.0, 1e38 * 10.0, 16777216.0, 1.0 / 3.0);
uniform dvec2 wide = dvec2(0.1lf, -1e300lf * 1e300lf);
uniform ivec2 ends = ivec2(0x80000000, 0x7FFFFFFF);
uniform uvec2 masks = uvec2(255u, 0xFF00FF00u);
uniform i64vec2 longs = i64vec2(-5l, 1l << 63);
uniform int chosen;
out vec4 color;

void main() {
    color = odd * pairs[chosen].weight + vec4(identity[0], wide) + vec4(ends, masks) + float(longs.x);
}
// ----
#version 400
#extension GL_ARB_gpu_shader_int64 : enable

struct Pair {
    float weight;
    bvec2 on;
};

uniform mat3x2 identity = mat3x2(1.0);
uniform vec4 odd = vec4(-0.0, uintBitsToFloat(0x7F800000u), 16777216.0, 0.33333334);
uniform dvec2 wide = dvec2(0.1lf, packDouble2x32(uvec2(0x0u, 0xFFF00000u)));
uniform ivec2 ends = ivec2((-2147483647 - 1), 2147483647);
uniform uvec2 masks = uvec2(255u, 0xFF00FF00u);
uniform i64vec2 longs = i64vec2(-5l, (-9223372036854775807l - 1l));
uniform int chosen;
out vec4 color;
const Pair c1[2] = Pair[2](Pair(0.1, bvec2(true)), Pair(1e-30, bvec2(true, false)));

void main() {
    color = odd * c1[chosen].weight + vec4(identity[0], vec2(wide)) + vec4(vec2(ends), vec2(masks)) + float(longs.x);
}
