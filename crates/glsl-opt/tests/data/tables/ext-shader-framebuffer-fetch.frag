#version 100
// target: opengl
// refused by: SPIR-V TGSI
#extension GL_EXT_shader_framebuffer_fetch : require
precision mediump float;
varying vec4 v;
void main() { gl_FragColor = gl_LastFragData[0] * v; }
