#version 310 es
// target: opengl
#extension GL_OES_shader_image_atomic : require
layout(local_size_x = 1) in;
layout(r32ui, binding = 0) uniform highp uimage2D counts;
void main() { imageAtomicAdd(counts, ivec2(gl_LocalInvocationID), 1u); }
