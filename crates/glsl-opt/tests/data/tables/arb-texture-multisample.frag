#version 140
// target: opengl
#extension GL_ARB_texture_multisample : require
uniform sampler2DMS image;
in vec4 v;
out vec4 color;
void main() { color = texelFetch(image, ivec2(v), 1); }
