#version 420
#extension GL_ARB_compute_shader : require
layout(local_size_x = 8, local_size_y = 8) in;
layout(binding = 0, r32ui) uniform uimage2D counts;
shared uint total;
void main() {
    atomicAdd(total, gl_LocalInvocationIndex);
    memoryBarrierShared();
    barrier();
    imageAtomicCompSwap(counts, ivec2(gl_WorkGroupID.xy), 0u, total);
}
// ----
; Version: 1.0
OpCapability Shader
; Version: 1.6
OpCapability Shader
