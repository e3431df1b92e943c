#version 100
// target: opengl
#extension GL_EXT_blend_func_extended : require
precision mediump float;
varying vec4 v;
void main() { gl_FragData[0] = v; gl_SecondaryFragDataEXT[gl_MaxDualSourceDrawBuffersEXT - 1] = v.wwww; }
