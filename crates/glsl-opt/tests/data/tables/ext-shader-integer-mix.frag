#version 330
// target: opengl
#extension GL_EXT_shader_integer_mix : require
uniform ivec2 a, b;
out ivec2 least;
void main() { least = mix(a, b, lessThan(b, a)); }
