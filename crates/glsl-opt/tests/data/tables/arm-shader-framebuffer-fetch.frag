#version 300 es
// target: opengl
// refused by: SPIR-V TGSI
#extension GL_ARM_shader_framebuffer_fetch : require
highp vec4 gl_LastFragColorARM;
out highp vec4 color;
void main() { color = gl_LastFragColorARM * 0.5; }
