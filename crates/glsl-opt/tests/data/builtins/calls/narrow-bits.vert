// target: vulkan
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) out ivec4 result;
void main() {
    const int8_t minus_two = int8_t(-2);
    result = ivec4(bitCount(minus_two), bitfieldReverse(minus_two), findMSB(0x8000us), bitfieldExtract(minus_two, 0, 2));
}
// ----
(glsl-ir 1)
(stage vert)
(language 450 vulkan "GL_EXT_shader_explicit_arithmetic_types")
(output ivec4 result (location 0))
(function main () (assign result (ivec4 7 127 15 -2)))
