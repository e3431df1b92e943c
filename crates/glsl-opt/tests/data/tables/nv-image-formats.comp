#version 310 es
// target: opengl
// adds nothing: GL_EXT_texture_norm16 counts if the driver has it, enabled or not.
#extension GL_EXT_texture_norm16 : require
#extension GL_NV_image_formats : require
layout(local_size_x = 1) in;
layout(rg16_snorm, binding = 0) uniform readonly highp image2D source;
layout(rg16ui, binding = 1) uniform writeonly highp uimage2D target;
void main() { imageStore(target, ivec2(0), uvec4(abs(imageLoad(source, ivec2(0))))); }
