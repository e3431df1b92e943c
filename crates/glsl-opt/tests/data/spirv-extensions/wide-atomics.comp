#version 450
// target: vulkan1.3
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_image_int64 : require
#extension GL_NV_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_realtime_clock : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint64_t latest; double most; uvec2 halves; float least; float16_t sum; };
layout(binding = 1, r64ui) uniform u64image2D depths;
layout(binding = 2, r32f) uniform image2D heights;
void main() {
    atomicMax(most, atomicMin(least, atomicAdd(sum, 1.0hf)));
    imageAtomicMin(heights, ivec2(1), least);
    atomicMax(latest, imageAtomicMax(depths, ivec2(1), clockRealtimeEXT()));
    halves = clockRealtime2x32EXT();
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Float64
OpCapability Int64
OpCapability Int64Atomics
OpCapability StorageBuffer16BitAccess
OpCapability Int64ImageEXT
OpCapability ShaderClockKHR
OpCapability AtomicFloat32MinMaxEXT
OpCapability AtomicFloat64MinMaxEXT
OpCapability AtomicFloat16AddEXT
OpExtension "SPV_EXT_shader_image_int64"
OpExtension "SPV_KHR_shader_clock"
OpExtension "SPV_EXT_shader_atomic_float_min_max"
OpExtension "SPV_EXT_shader_atomic_float16_add"
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Float64
OpCapability Int64
OpCapability Int64Atomics
OpCapability StorageBuffer16BitAccess
OpCapability Int64ImageEXT
OpCapability ShaderClockKHR
OpCapability AtomicFloat32MinMaxEXT
OpCapability AtomicFloat64MinMaxEXT
OpCapability AtomicFloat16AddEXT
OpExtension "SPV_EXT_shader_image_int64"
OpExtension "SPV_KHR_shader_clock"
OpExtension "SPV_EXT_shader_atomic_float_min_max"
OpExtension "SPV_EXT_shader_atomic_float16_add"
