#version 430
// target: opengl
#extension GL_ARB_shader_texture_image_samples : require
uniform sampler2DMS samples;
layout(rgba8) uniform image2DMS image;
out int n;
void main() { n = textureSamples(samples) + imageSamples(image); }
