#version 300 es
// target: opengl
// refused by: SPIR-V TGSI
#extension GL_EXT_shader_framebuffer_fetch : require
precision mediump float;
in vec4 v;
inout vec4 color;
void main() { color *= v; }
