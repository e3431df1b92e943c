// Without an arithmetic extension, narrow values are held, swizzled and chosen in 32 bits.
// optimize: yes
#version 450
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { f16vec4 tint, fixedTint; u8vec4 bytes; int16_t small; vec4 wide; vec2 pair; int lane; };
void main() {
    vec4 loaded = vec4(tint);
    float rounded = float(float16_t(wide.x));
    int count = int(small);
    wide = loaded * rounded;
    pair = loaded.wy + float(tint.z) + loaded[lane] + float(count);
    if (count > 3) small = int16_t(lane); else small = int16_t(7);
    bytes.x = bytes.w;
    bytes.y = uint8_t(1u);
    fixedTint = f16vec4(vec4(0.0, 0.5, 1.0, 2.0));
}
// ----
#version 450
#extension GL_EXT_shader_16bit_storage : enable
#extension GL_EXT_shader_8bit_storage : enable

layout(local_size_x = 1) in;

layout(std430, binding = 0) buffer Data {
    f16vec4 tint;
    f16vec4 fixedTint;
    u8vec4 bytes;
    int16_t small;
    vec4 wide;
    vec2 pair;
    int lane;
};

void main() {
    vec4 t1 = vec4(tint);
    vec4 loaded = t1;
    int t2 = int(small);
    wide = loaded * float(float16_t(wide.x));
    int count = t2;
    int t3 = lane;
    pair = t1.z + loaded[t3] + float(count) + loaded.wy;
    if (count > 3) {
        small = int16_t(t3);
    } else {
        small = int16_t(7);
    }
    bytes.x = bytes.w;
    bytes.y = uint8_t(1u);
    fixedTint = f16vec4(vec4(0.0, 0.5, 1.0, 2.0));
}
