#version 110
// target: opengl
// adds nothing: GL_ARB_texture_rectangle is enabled from the start, as its specification says.
#extension GL_ARB_texture_rectangle : require
uniform sampler2DRect image;
varying vec4 v;
void main() { gl_FragColor = texture2DRect(image, v.xy); }
