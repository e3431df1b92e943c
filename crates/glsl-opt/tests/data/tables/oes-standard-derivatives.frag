#version 100
// target: opengl
#extension GL_OES_standard_derivatives : require
precision mediump float;
varying vec4 v;
void main() { gl_FragColor = dFdx(v) + dFdy(v) + fwidth(v); }
