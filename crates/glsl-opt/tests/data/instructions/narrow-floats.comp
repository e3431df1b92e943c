#version 450
// target: vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e2m1 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { bf16vec2 u, v; float a, r; uint k; uint8_t bits; floate4m3_t small; };
void main() { $ROW; }
// row: float: r = dot(u, v)
// row: float: small = floate4m3_t(a)
// row: float: saturatedConvertEXT(small, a)
// row: float: r = bitcastExtractfe2m1EXT(bits, k)
// ----
r = dot(u, v)
  float: Store(r, FConvert(Dot(u, v))) | bfloat16_t t1 = dot(u, v); r = float(t1); | -
small = floate4m3_t(a)
  float: Store(small, FConvert(a)) | small = floate4m3_t(a); | -
saturatedConvertEXT(small, a)
  float: Store(small, FConvert(a)) | floate4m3_t t1; saturatedConvertEXT(t1, a); small = t1; | -
r = bitcastExtractfe2m1EXT(bits, k)
  float: Unknown(4195,(5), TypeFloat(!4225), 8, bits, k); Store(r, FConvert(8)) | floate2m1_t t1 = bitcastExtractfe2m1EXT(bits, k); r = float(t1); | -
