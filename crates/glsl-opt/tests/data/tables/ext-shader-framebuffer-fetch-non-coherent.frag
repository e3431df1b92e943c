#version 100
// target: opengl
// refused by: SPIR-V TGSI
#extension GL_EXT_shader_framebuffer_fetch_non_coherent : require
layout(noncoherent) mediump vec4 gl_LastFragData[gl_MaxDrawBuffers];
void main() { gl_FragColor = gl_LastFragData[0] * 0.5; }
