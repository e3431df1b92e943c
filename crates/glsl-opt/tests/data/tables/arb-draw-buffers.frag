#version 110
// target: opengl
// adds nothing: GL_ARB_draw_buffers leaves the length of `gl_FragData` to the limit `MaxDrawBuffers`.
#extension GL_ARB_draw_buffers : require
varying vec4 v;
void main() { gl_FragData[0] = v; gl_FragData[GL_ARB_draw_buffers] = -v; }
