#version 450
#extension GL_ARB_shader_clock : require
#extension GL_ARB_gpu_shader_int64 : require
layout(location = 0) out uvec4 times;
void main() { times = uvec4(clock2x32ARB(), unpackUint2x32(clockARB())); }
// ----
; Version: 1.0
OpCapability Shader
OpCapability Int64
OpCapability ShaderClockKHR
OpExtension "SPV_KHR_shader_clock"
; Version: 1.6
OpCapability Shader
OpCapability Int64
OpCapability ShaderClockKHR
OpExtension "SPV_KHR_shader_clock"
