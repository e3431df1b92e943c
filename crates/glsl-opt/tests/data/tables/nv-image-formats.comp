#version 310 es
// target: opengl
#extension GL_NV_image_formats : require
layout(local_size_x = 1) in;
layout(r11f_g11f_b10f, binding = 0) uniform readonly highp image2D source;
layout(rg16ui, binding = 1) uniform writeonly highp uimage2D target;
void main() { imageStore(target, ivec2(0), uvec4(abs(imageLoad(source, ivec2(0))))); }
