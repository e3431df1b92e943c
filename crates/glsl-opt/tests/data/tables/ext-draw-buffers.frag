#version 100
// target: opengl
// adds nothing: GL_EXT_draw_buffers leaves the length of `gl_FragData` to the limit `MaxDrawBuffers`.
#extension GL_EXT_draw_buffers : require
precision mediump float;
varying vec4 v;
void main() { gl_FragData[0] = v; gl_FragData[GL_EXT_draw_buffers] = -v; }
