#version 450
// refused by: TGSI
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { i64vec3 long_; uvec4 u; ivec4 i; };

// Each is a constant expression, and an array's size is negative unless its value is right.
#define CHECK(name, call, value) const int name[call == value ? 1 : -1] = int[](0)
CHECK(mixed, dotEXT(uvec3(1, 2, 0xFFFFFFFFu), ivec3(-3, 5, 2)), 5);
CHECK(widened, dotEXT(i16vec2(-30000, 30000), u16vec2(60000, 1)), -1799970000);
CHECK(wrapped, dotEXT(u64vec2(~0ul, 2), u64vec2(~0ul, 3)), 7ul);
CHECK(bytes, dotPacked4x8EXT(0x01FF0280, 0xFF020304u), 255 - 2 + 6 - 512);
CHECK(highest, dotAccSatEXT(uvec2(0xFFFFu), uvec2(0xFFFFu, 1), 0xFFFFFFu), 0xFFFFFFFFu);
CHECK(lowest, dotPacked4x8AccSatEXT(0x80, 0x7F, -2147483000), -2147483647 - 1);
CHECK(between, dotAccSatEXT(ivec2(3, -4), ivec2(5, 6), 100), 91);

void main() {
    ivec4 small = i & 0xFF;
    long_.x = dotAccSatEXT(u64vec3(small), i64vec3(small), dotEXT(long_, long_));
    u.x = dotEXT(u, u) + dotPacked4x8EXT(u.y, u.z) + dotPacked4x8AccSatEXT(u.x, u.y, u.w);
    i.x = dotEXT(i16vec4(i), u16vec4(u)) + dotAccSatEXT(small, -small, i.w);
}
