#version 100
// target: opengl
#extension GL_EXT_shadow_samplers : require
precision mediump float;
uniform lowp sampler2DShadow image;
varying vec4 v;
void main() { gl_FragColor = vec4(shadow2DEXT(image, v.xyz) + shadow2DProjEXT(image, v)); }
