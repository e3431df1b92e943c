// The sampler gets a binding, which this version cannot spell by itself.
#version 330
uniform texture2D image;
layout(location = 0) out vec4 color;
#extension GL_EXT_samplerless_texture_functions : require
void main() {
    color = texelFetch(image, ivec2(0), 0);
}
// ----
#version 330
#extension GL_EXT_samplerless_texture_functions : enable

uniform texture2D image;
layout(location = 0) out vec4 color;

void main() {
    color = texelFetch(image, ivec2(0), 0);
}
