#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Counters { uint64_t total; int64_t lowest; uvec2 halves; };
void main() {
    uint64_t before = atomicAdd(total, packUint2x32(halves) << 3);
    atomicMin(lowest, -int64_t(before));
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Int64
OpCapability Int64Atomics
; Version: 1.6
OpCapability Shader
OpCapability Int64
OpCapability Int64Atomics
