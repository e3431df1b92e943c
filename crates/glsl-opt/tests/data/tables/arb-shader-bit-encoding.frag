#version 150
// target: opengl
#extension GL_ARB_shader_bit_encoding : require
in vec2 v;
out vec2 next;
void main() {
    next = vec2(intBitsToFloat(floatBitsToInt(v.x) + 1), uintBitsToFloat(floatBitsToUint(v.y) + 1u));
}
