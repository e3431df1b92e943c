#version 450
// target: vulkan
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x_id = 0) in;
layout(constant_id = 1) const uint SIZE = 4;
shared float line[SIZE];
layout(binding = 0) buffer Data { float sum, wide[300]; int8_t small; uint64_t large; };
layout(binding = 1) uniform sampler2D pictures[4];
void main() {
    float own[SIZE];
    sum = line[2] + own[small] + wide[small] + wide[large];
    sum += textureLod(pictures[nonuniformEXT(gl_LocalInvocationIndex)], vec2(0), 0.0).x;
}
