#version 100
// target: opengl
#extension GL_OES_texture_3D : require
precision mediump float;
uniform lowp sampler3D image;
varying vec4 v;
void main() { gl_FragColor = texture3D(image, v.xyz); }
