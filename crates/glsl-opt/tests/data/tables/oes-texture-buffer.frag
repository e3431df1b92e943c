#version 310 es
// target: opengl
#extension GL_OES_texture_buffer : require
precision mediump float;
uniform mediump samplerBuffer image;
in vec4 v;
out vec4 color;
void main() { color = texelFetch(image, int(v.x)); }
