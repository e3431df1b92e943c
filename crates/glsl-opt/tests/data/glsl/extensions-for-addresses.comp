// The source names no 64-bit type, but moving a reference takes one.
#version 450
#extension GL_EXT_buffer_reference2 : require
layout(local_size_x = 1) in;
layout(buffer_reference, buffer_reference_align = 8) buffer Pair { int low, high; };
layout(push_constant) uniform Where { Pair base; int skip; };
void main() { (base + skip).high = 1; }
// ----
#version 450
#extension GL_EXT_buffer_reference2 : enable
#extension GL_ARB_gpu_shader_int64 : enable

layout(local_size_x = 1) in;

layout(buffer_reference) buffer Pair;

layout(buffer_reference, buffer_reference_align = 8, std430) buffer Pair {
    int low;
    int high;
};

layout(std430, push_constant) uniform Where {
    Pair base;
    int skip;
};

void main() {
    Pair(uint64_t(base) + uint64_t(int64_t(skip)) * 8ul).high = 1;
}
