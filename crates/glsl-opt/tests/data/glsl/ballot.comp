#version 450
#extension GL_ARB_shader_ballot : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Masks { uvec2 below; };
void main() { below = unpackUint2x32(ballotARB(below.x > 0u) & gl_SubGroupLtMaskARB); }
// ----
#version 450
#extension GL_ARB_shader_ballot : enable
#extension GL_ARB_gpu_shader_int64 : enable

layout(local_size_x = 64) in;

layout(binding = 0) buffer Masks {
    uvec2 below;
};

void main() {
    uint64_t t1 = ballotARB(below.x > 0u);
    below = unpackUint2x32(t1 & gl_SubGroupLtMaskARB);
}
