#version 120
// target: opengl
#extension GL_EXT_texture_array : require
uniform sampler2DArray image;
varying vec4 v;
void main() { gl_FragColor = texture2DArray(image, v.xyz); }
