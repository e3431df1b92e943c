#version 450
// refused by: TGSI
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint64_t mask; uint n; };
void main() {
    mask = ballotARB(n > 1u);
    mask += gl_SubGroupEqMaskARB + gl_SubGroupGeMaskARB + gl_SubGroupGtMaskARB + gl_SubGroupLeMaskARB;
    mask += gl_SubGroupLtMaskARB;
    n = readInvocationARB(n, gl_SubGroupInvocationARB) + readFirstInvocationARB(gl_SubGroupSizeARB);
}
