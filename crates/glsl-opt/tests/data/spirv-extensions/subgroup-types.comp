// target: vulkan1.1
#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { vec4 v; };
void main() {
    v = vec4(subgroupAdd(float16_t(v.x)), subgroupMin(int8_t(v.y)), subgroupOr(uint16_t(v.z)), subgroupMul(int64_t(v.w)));
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability Float16
OpCapability Int64
OpCapability Int16
OpCapability Int8
OpCapability GroupNonUniform
OpCapability GroupNonUniformArithmetic
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Int64
OpCapability Int16
OpCapability Int8
OpCapability GroupNonUniform
OpCapability GroupNonUniformArithmetic
