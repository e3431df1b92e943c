#version 100
// target: opengl
#extension GL_EXT_blend_func_extended : require
precision mediump float;
varying vec4 v;
void main() { gl_FragColor = v; gl_SecondaryFragColorEXT = v.wwww; }
