#version 460
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
layout(local_size_x = 1) in;
layout(set = 0, binding = 0) buffer Data { uint word; vec3 wide; };
void main() {
    wide = vec3(fe2m1vec3(bitcastExtractfe2m1EXT(uint8_t(word), 0u), fe2m1vec2(1.5, -2.0)));
}
// ----
#version 460
#extension GL_EXT_float_e2m1 : enable
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : enable

layout(local_size_x = 1) in;

layout(std430, set = 0, binding = 0) buffer Data {
    uint word;
    vec3 wide;
};

void main() {
    floate2m1_t t1 = bitcastExtractfe2m1EXT(uint8_t(word), 0u);
    wide = vec3(fe2m1vec3(t1, fe2m1vec2(1.5, -2.0)));
}
