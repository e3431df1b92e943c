#version 420
// target: opengl
#extension GL_ARB_shader_image_size : require
layout(rgba8) uniform image2D image;
out ivec2 size;
void main() { size = imageSize(image); }
