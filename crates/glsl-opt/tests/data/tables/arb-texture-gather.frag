#version 330
// target: opengl
#extension GL_ARB_texture_gather : require
uniform sampler2D image;
in vec4 v;
out vec4 color;
void main() { color = textureGather(image, v.xy); }
