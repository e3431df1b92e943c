#version 310 es
// target: opengl
#extension GL_OES_texture_storage_multisample_2d_array : require
precision mediump float;
uniform mediump sampler2DMSArray image;
in vec4 v;
out vec4 color;
void main() { color = texelFetch(image, ivec3(v), 1); }
