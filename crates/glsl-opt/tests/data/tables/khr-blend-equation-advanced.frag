#version 300 es
// target: opengl
// refused by: TGSI
#extension GL_KHR_blend_equation_advanced : require
precision mediump float;
layout(blend_support_multiply, blend_support_screen) out;
in vec4 v;
out vec4 color;
void main() { color = v; }
