#version 330
// target: opengl
#extension GL_ARB_gpu_shader_fp64 : require
uniform dvec2 d;
out uvec2 bits;
void main() { bits = unpackDouble2x32(packDouble2x32(uvec2(1, 2)) + d.x * d.y); }
