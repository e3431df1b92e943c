#version 450
// target: vulkan1.3
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_integer_dot_product : require
layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform In { $T a, b; $V4 u, v; int i; uint k; ivec4 iv; uvec4 kv; };
layout(std430, binding = 1) buffer Out { $T r; int n; uint m; float f; bool t; };
void main() { $ROW; }
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: n = int(a)
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: m = uint(a)
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: f = float(a)
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: r = $T(i)
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: r = $T(k)
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: r = a / b
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: t = a < b
// row: int8_t uint8_t int16_t uint16_t int64_t uint64_t float16_t: t = a != b
// row: int: n = dotEXT(u, kv)
// row: uint: n = dotEXT(u, iv)
// row: int uint: r = dotEXT(u, v)
// row: int uint: r = dotAccSatEXT(u, v, a)
// row: uint: n = dotAccSatEXT(u, iv, i)
// row: int uint: r = dotPacked4x8EXT(a, b)
// row: uint: n = dotPacked4x8EXT(a, i)
// row: int uint: r = dotPacked4x8AccSatEXT(a, b, b)
// ----
n = int(a)
  int8_t: Store(n, SConvert(a)) | n = int(a); | -
  uint8_t: Store(n, Bitcast(UConvert(a))) | n = int(a); | -
  int16_t: Store(n, SConvert(a)) | n = int(a); | -
  uint16_t: Store(n, Bitcast(UConvert(a))) | n = int(a); | -
  int64_t: Store(n, SConvert(a)) | n = int(a); | -
  uint64_t: Store(n, SConvert(a)) | n = int(a); | -
  float16_t: Store(n, ConvertFToS(FConvert(a))) | n = int(a); | -
m = uint(a)
  int8_t: Store(m, Bitcast(SConvert(a))) | m = uint(a); | -
  uint8_t: Store(m, UConvert(a)) | m = uint(a); | -
  int16_t: Store(m, Bitcast(SConvert(a))) | m = uint(a); | -
  uint16_t: Store(m, UConvert(a)) | m = uint(a); | -
  int64_t: Store(m, SConvert(a)) | m = uint(a); | -
  uint64_t: Store(m, UConvert(a)) | m = uint(a); | -
  float16_t: Store(m, ConvertFToU(FConvert(a))) | m = uint(a); | -
f = float(a)
  int8_t: Store(f, ConvertSToF(SConvert(a))) | f = float(a); | -
  uint8_t: Store(f, ConvertUToF(UConvert(a))) | f = float(a); | -
  int16_t: Store(f, ConvertSToF(SConvert(a))) | f = float(a); | -
  uint16_t: Store(f, ConvertUToF(UConvert(a))) | f = float(a); | -
  int64_t: Store(f, ConvertSToF(a)) | f = float(a); | -
  uint64_t: Store(f, ConvertUToF(a)) | f = float(a); | -
  float16_t: Store(f, FConvert(a)) | f = float(a); | -
r = $T(i)
  int8_t: Store(r, SConvert(i)) | r = int8_t(i); | -
  uint8_t: Store(r, SConvert(i)) | r = uint8_t(i); | -
  int16_t: Store(r, SConvert(i)) | r = int16_t(i); | -
  uint16_t: Store(r, SConvert(i)) | r = uint16_t(i); | -
  int64_t: Store(r, SConvert(i)) | r = int64_t(i); | -
  uint64_t: Store(r, SConvert(i)) | r = uint64_t(i); | -
  float16_t: Store(r, FConvert(ConvertSToF(i))) | r = float16_t(i); | -
r = $T(k)
  int8_t: Store(r, SConvert(k)) | r = int8_t(k); | -
  uint8_t: Store(r, UConvert(k)) | r = uint8_t(k); | -
  int16_t: Store(r, SConvert(k)) | r = int16_t(k); | -
  uint16_t: Store(r, UConvert(k)) | r = uint16_t(k); | -
  int64_t: Store(r, Bitcast(UConvert(k))) | r = int64_t(k); | -
  uint64_t: Store(r, UConvert(k)) | r = uint64_t(k); | -
  float16_t: Store(r, FConvert(ConvertUToF(k))) | r = float16_t(k); | -
r = a / b
  int8_t: Store(r, SDiv(a, b)) | r = a / b; | -
  uint8_t: Store(r, UDiv(a, b)) | r = a / b; | -
  int16_t: Store(r, SDiv(a, b)) | r = a / b; | -
  uint16_t: Store(r, UDiv(a, b)) | r = a / b; | -
  int64_t: Store(r, SDiv(a, b)) | r = a / b; | -
  uint64_t: Store(r, UDiv(a, b)) | r = a / b; | -
  float16_t: Store(r, FDiv(a, b)) | r = a / b; | -
t = a < b
  int8_t: Store(t, Select(SLessThan(a, b), 1, 0)) | t = a < b; | -
  uint8_t: Store(t, Select(ULessThan(a, b), 1, 0)) | t = a < b; | -
  int16_t: Store(t, Select(SLessThan(a, b), 1, 0)) | t = a < b; | -
  uint16_t: Store(t, Select(ULessThan(a, b), 1, 0)) | t = a < b; | -
  int64_t: Store(t, Select(SLessThan(a, b), 1, 0)) | t = a < b; | -
  uint64_t: Store(t, Select(ULessThan(a, b), 1, 0)) | t = a < b; | -
  float16_t: Store(t, Select(FOrdLessThan(a, b), 1, 0)) | t = a < b; | -
t = a != b
  int8_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  uint8_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  int16_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  uint16_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  int64_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  uint64_t: Store(t, Select(INotEqual(a, b), 1, 0)) | t = a != b; | -
  float16_t: Store(t, Select(FUnordNotEqual(a, b), 1, 0)) | t = a != b; | -
n = dotEXT(u, kv)
  int: Store(n, SUDot(u, kv)) | int t1 = dotEXT(u, kv); n = t1; | -
n = dotEXT(u, iv)
  uint: Store(n, SUDot(iv, u)) | int t1 = dotEXT(u, iv); n = t1; | -
r = dotEXT(u, v)
  int: Store(r, SDot(u, v)) | int t1 = dotEXT(u, v); r = t1; | -
  uint: Store(r, UDot(u, v)) | uint t1 = dotEXT(u, v); r = t1; | -
r = dotAccSatEXT(u, v, a)
  int: Store(r, SDotAccSat(u, v, a)) | int t1 = dotAccSatEXT(u, v, a); r = t1; | -
  uint: Store(r, UDotAccSat(u, v, a)) | uint t1 = dotAccSatEXT(u, v, a); r = t1; | -
n = dotAccSatEXT(u, iv, i)
  uint: Store(n, SUDotAccSat(iv, u, i)) | int t1 = dotAccSatEXT(u, iv, i); n = t1; | -
r = dotPacked4x8EXT(a, b)
  int: Store(r, SDot(a, b, PackedVectorFormat4x8Bit)) | int t1 = dotPacked4x8EXT(a, b); r = t1; | -
  uint: Store(r, UDot(a, b, PackedVectorFormat4x8Bit)) | uint t1 = dotPacked4x8EXT(a, b); r = t1; | -
n = dotPacked4x8EXT(a, i)
  uint: Store(n, SUDot(i, a, PackedVectorFormat4x8Bit)) | int t1 = dotPacked4x8EXT(a, i); n = t1; | -
r = dotPacked4x8AccSatEXT(a, b, b)
  int: Store(r, SDotAccSat(a, b, b, PackedVectorFormat4x8Bit)) | int t1 = dotPacked4x8AccSatEXT(a, b, b); r = t1; | -
  uint: Store(r, UDotAccSat(a, b, b, PackedVectorFormat4x8Bit)) | uint t1 = dotPacked4x8AccSatEXT(a, b, b); r = t1; | -
