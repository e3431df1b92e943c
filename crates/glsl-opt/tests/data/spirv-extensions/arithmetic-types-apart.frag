#version 450
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int32 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(location = 0) in f32vec4 v;
layout(location = 0) out f32vec4 color;
void main() {
    int32_t sum = int32_t(int8_t(v.x) * int8_t(-3)) + int32_t(int16_t(v.y) / int16_t(3)) + int32_t(int64_t(v.z) >> 33);
    color = f32vec4(sum, float16_t(v.w) * 0.1hf, sqrt(float64_t(v.w)), 1.0);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability Float16
OpCapability Float64
OpCapability Int64
OpCapability Int16
OpCapability Int8
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability Float64
OpCapability Int64
OpCapability Int16
OpCapability Int8
