#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    float16_t x = float16_t(uv.x);
    color = vec4(x);
}
// ---- error
error: `float16_t` needs `#extension GL_EXT_shader_16bit_storage : enable` or `#extension GL_EXT_shader_explicit_arithmetic_types_float16 : enable`
 --> missing-extension-for-type.frag:5:5
  |
5 |     float16_t x = float16_t(uv.x);
  |     ^^^^^^^^^

