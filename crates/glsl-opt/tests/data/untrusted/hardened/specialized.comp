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
// ----
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#extension GL_EXT_nonuniform_qualifier : enable

layout(local_size_x = 1, local_size_x_id = 0) in;

layout(constant_id = 1) const uint SIZE = 4u;
shared float line[SIZE];

layout(std430, binding = 0) buffer Data {
    float sum;
    float wide[300];
    int8_t small;
    uint64_t large;
};

layout(binding = 1) uniform sampler2D pictures[4];

void main() {
    if (gl_LocalInvocationIndex == 0u) {
        for (int t1 = 0; t1 < int(SIZE); t1++) {
            line[t1] = 0.0;
        }
    }
    barrier();
    float own[SIZE];
    for (int t2 = 0; t2 < int(SIZE); t2++) {
        own[t2] = 0.0;
    }
    sum = line[clamp(2, 0, max(int(SIZE) - 1, 0))] + own[clamp(int(small), 0, max(int(SIZE) - 1, 0))]
            + wide[clamp(int(small), 0, 299)] + wide[int(min(large, 299ul))];
    sum += textureLod(pictures[nonuniformEXT(min(nonuniformEXT(gl_LocalInvocationIndex), 3u))], vec2(0.0), 0.0).x;
}
