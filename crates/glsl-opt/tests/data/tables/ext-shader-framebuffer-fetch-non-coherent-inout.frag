#version 300 es
// target: opengl
// refused by: SPIR-V TGSI
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
layout(noncoherent) inout mediump vec4 color;
void main() { color *= 0.5; }
