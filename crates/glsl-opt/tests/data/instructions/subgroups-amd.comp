#version 450
// target: vulkan1.1
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform In { $T a, b; uint k; vec3 x; uint64_t ballot; };
layout(std430, binding = 1) buffer Out { $T r; };
void main() { $ROW; }
// row: float double int uint: r = addInvocationsAMD(a)
// row: float double int uint: r = addInvocationsNonUniformAMD(a)
// row: float double int uint: r = addInvocationsInclusiveScanAMD(a)
// row: float double int uint: r = addInvocationsInclusiveScanNonUniformAMD(a)
// row: float double int uint: r = addInvocationsExclusiveScanAMD(a)
// row: float double int uint: r = addInvocationsExclusiveScanNonUniformAMD(a)
// row: float double int uint: r = minInvocationsAMD(a)
// row: float double int uint: r = minInvocationsNonUniformAMD(a)
// row: float double int uint: r = minInvocationsInclusiveScanAMD(a)
// row: float double int uint: r = minInvocationsInclusiveScanNonUniformAMD(a)
// row: float double int uint: r = minInvocationsExclusiveScanAMD(a)
// row: float double int uint: r = minInvocationsExclusiveScanNonUniformAMD(a)
// row: float double int uint: r = maxInvocationsAMD(a)
// row: float double int uint: r = maxInvocationsNonUniformAMD(a)
// row: float double int uint: r = maxInvocationsInclusiveScanAMD(a)
// row: float double int uint: r = maxInvocationsInclusiveScanNonUniformAMD(a)
// row: float double int uint: r = maxInvocationsExclusiveScanAMD(a)
// row: float double int uint: r = maxInvocationsExclusiveScanNonUniformAMD(a)
// row: float int uint: r = swizzleInvocationsAMD(a, uvec4(1, 0, 3, 2))
// row: float int uint: r = swizzleInvocationsMaskedAMD(a, uvec3(31, 0, 1))
// row: float int uint: r = writeInvocationAMD(a, b, k)
// row: uint: r = mbcntAMD(ballot)
// row: uint: r = uint(timeAMD())
// row: float: r = cubeFaceIndexAMD(x)
// row: float: r = cubeFaceCoordAMD(x).y
// ----
r = addInvocationsAMD(a)
  float: Store(r, GroupFAdd(3, Reduce, a)) | float t1 = addInvocationsAMD(a); r = t1; | -
  double: Store(r, GroupFAdd(3, Reduce, a)) | double t1 = addInvocationsAMD(a); r = t1; | -
  int: Store(r, GroupIAdd(3, Reduce, a)) | int t1 = addInvocationsAMD(a); r = t1; | -
  uint: Store(r, GroupIAdd(3, Reduce, a)) | uint t1 = addInvocationsAMD(a); r = t1; | -
r = addInvocationsNonUniformAMD(a)
  float: Store(r, GroupFAddNonUniformAMD(3, Reduce, a)) | float t1 = addInvocationsNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFAddNonUniformAMD(3, Reduce, a)) | double t1 = addInvocationsNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupIAddNonUniformAMD(3, Reduce, a)) | int t1 = addInvocationsNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupIAddNonUniformAMD(3, Reduce, a)) | uint t1 = addInvocationsNonUniformAMD(a); r = t1; | -
r = addInvocationsInclusiveScanAMD(a)
  float: Store(r, GroupFAdd(3, InclusiveScan, a)) | float t1 = addInvocationsInclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFAdd(3, InclusiveScan, a)) | double t1 = addInvocationsInclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupIAdd(3, InclusiveScan, a)) | int t1 = addInvocationsInclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupIAdd(3, InclusiveScan, a)) | uint t1 = addInvocationsInclusiveScanAMD(a); r = t1; | -
r = addInvocationsInclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFAddNonUniformAMD(3, InclusiveScan, a)) | float t1 = addInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFAddNonUniformAMD(3, InclusiveScan, a)) | double t1 = addInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupIAddNonUniformAMD(3, InclusiveScan, a)) | int t1 = addInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupIAddNonUniformAMD(3, InclusiveScan, a)) | uint t1 = addInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
r = addInvocationsExclusiveScanAMD(a)
  float: Store(r, GroupFAdd(3, ExclusiveScan, a)) | float t1 = addInvocationsExclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFAdd(3, ExclusiveScan, a)) | double t1 = addInvocationsExclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupIAdd(3, ExclusiveScan, a)) | int t1 = addInvocationsExclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupIAdd(3, ExclusiveScan, a)) | uint t1 = addInvocationsExclusiveScanAMD(a); r = t1; | -
r = addInvocationsExclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFAddNonUniformAMD(3, ExclusiveScan, a)) | float t1 = addInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFAddNonUniformAMD(3, ExclusiveScan, a)) | double t1 = addInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupIAddNonUniformAMD(3, ExclusiveScan, a)) | int t1 = addInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupIAddNonUniformAMD(3, ExclusiveScan, a)) | uint t1 = addInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
r = minInvocationsAMD(a)
  float: Store(r, GroupFMin(3, Reduce, a)) | float t1 = minInvocationsAMD(a); r = t1; | -
  double: Store(r, GroupFMin(3, Reduce, a)) | double t1 = minInvocationsAMD(a); r = t1; | -
  int: Store(r, GroupSMin(3, Reduce, a)) | int t1 = minInvocationsAMD(a); r = t1; | -
  uint: Store(r, GroupUMin(3, Reduce, a)) | uint t1 = minInvocationsAMD(a); r = t1; | -
r = minInvocationsNonUniformAMD(a)
  float: Store(r, GroupFMinNonUniformAMD(3, Reduce, a)) | float t1 = minInvocationsNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMinNonUniformAMD(3, Reduce, a)) | double t1 = minInvocationsNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMinNonUniformAMD(3, Reduce, a)) | int t1 = minInvocationsNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMinNonUniformAMD(3, Reduce, a)) | uint t1 = minInvocationsNonUniformAMD(a); r = t1; | -
r = minInvocationsInclusiveScanAMD(a)
  float: Store(r, GroupFMin(3, InclusiveScan, a)) | float t1 = minInvocationsInclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFMin(3, InclusiveScan, a)) | double t1 = minInvocationsInclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupSMin(3, InclusiveScan, a)) | int t1 = minInvocationsInclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupUMin(3, InclusiveScan, a)) | uint t1 = minInvocationsInclusiveScanAMD(a); r = t1; | -
r = minInvocationsInclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFMinNonUniformAMD(3, InclusiveScan, a)) | float t1 = minInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMinNonUniformAMD(3, InclusiveScan, a)) | double t1 = minInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMinNonUniformAMD(3, InclusiveScan, a)) | int t1 = minInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMinNonUniformAMD(3, InclusiveScan, a)) | uint t1 = minInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
r = minInvocationsExclusiveScanAMD(a)
  float: Store(r, GroupFMin(3, ExclusiveScan, a)) | float t1 = minInvocationsExclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFMin(3, ExclusiveScan, a)) | double t1 = minInvocationsExclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupSMin(3, ExclusiveScan, a)) | int t1 = minInvocationsExclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupUMin(3, ExclusiveScan, a)) | uint t1 = minInvocationsExclusiveScanAMD(a); r = t1; | -
r = minInvocationsExclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFMinNonUniformAMD(3, ExclusiveScan, a)) | float t1 = minInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMinNonUniformAMD(3, ExclusiveScan, a)) | double t1 = minInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMinNonUniformAMD(3, ExclusiveScan, a)) | int t1 = minInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMinNonUniformAMD(3, ExclusiveScan, a)) | uint t1 = minInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
r = maxInvocationsAMD(a)
  float: Store(r, GroupFMax(3, Reduce, a)) | float t1 = maxInvocationsAMD(a); r = t1; | -
  double: Store(r, GroupFMax(3, Reduce, a)) | double t1 = maxInvocationsAMD(a); r = t1; | -
  int: Store(r, GroupSMax(3, Reduce, a)) | int t1 = maxInvocationsAMD(a); r = t1; | -
  uint: Store(r, GroupUMax(3, Reduce, a)) | uint t1 = maxInvocationsAMD(a); r = t1; | -
r = maxInvocationsNonUniformAMD(a)
  float: Store(r, GroupFMaxNonUniformAMD(3, Reduce, a)) | float t1 = maxInvocationsNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMaxNonUniformAMD(3, Reduce, a)) | double t1 = maxInvocationsNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMaxNonUniformAMD(3, Reduce, a)) | int t1 = maxInvocationsNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMaxNonUniformAMD(3, Reduce, a)) | uint t1 = maxInvocationsNonUniformAMD(a); r = t1; | -
r = maxInvocationsInclusiveScanAMD(a)
  float: Store(r, GroupFMax(3, InclusiveScan, a)) | float t1 = maxInvocationsInclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFMax(3, InclusiveScan, a)) | double t1 = maxInvocationsInclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupSMax(3, InclusiveScan, a)) | int t1 = maxInvocationsInclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupUMax(3, InclusiveScan, a)) | uint t1 = maxInvocationsInclusiveScanAMD(a); r = t1; | -
r = maxInvocationsInclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFMaxNonUniformAMD(3, InclusiveScan, a)) | float t1 = maxInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMaxNonUniformAMD(3, InclusiveScan, a)) | double t1 = maxInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMaxNonUniformAMD(3, InclusiveScan, a)) | int t1 = maxInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMaxNonUniformAMD(3, InclusiveScan, a)) | uint t1 = maxInvocationsInclusiveScanNonUniformAMD(a); r = t1; | -
r = maxInvocationsExclusiveScanAMD(a)
  float: Store(r, GroupFMax(3, ExclusiveScan, a)) | float t1 = maxInvocationsExclusiveScanAMD(a); r = t1; | -
  double: Store(r, GroupFMax(3, ExclusiveScan, a)) | double t1 = maxInvocationsExclusiveScanAMD(a); r = t1; | -
  int: Store(r, GroupSMax(3, ExclusiveScan, a)) | int t1 = maxInvocationsExclusiveScanAMD(a); r = t1; | -
  uint: Store(r, GroupUMax(3, ExclusiveScan, a)) | uint t1 = maxInvocationsExclusiveScanAMD(a); r = t1; | -
r = maxInvocationsExclusiveScanNonUniformAMD(a)
  float: Store(r, GroupFMaxNonUniformAMD(3, ExclusiveScan, a)) | float t1 = maxInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  double: Store(r, GroupFMaxNonUniformAMD(3, ExclusiveScan, a)) | double t1 = maxInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  int: Store(r, GroupSMaxNonUniformAMD(3, ExclusiveScan, a)) | int t1 = maxInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
  uint: Store(r, GroupUMaxNonUniformAMD(3, ExclusiveScan, a)) | uint t1 = maxInvocationsExclusiveScanNonUniformAMD(a); r = t1; | -
r = swizzleInvocationsAMD(a, uvec4(1, 0, 3, 2))
  float: Store(r, ExtInst("SPV_AMD_shader_ballot", !1, a, ConstantComposite(1, 0, 3, 2))) | float t1 = swizzleInvocationsAMD(a, uvec4(1u, 0u, 3u, 2u)); r = t1; | -
  int: Store(r, ExtInst("SPV_AMD_shader_ballot", !1, a, ConstantComposite(1, 0, 3, 2))) | int t1 = swizzleInvocationsAMD(a, uvec4(1u, 0u, 3u, 2u)); r = t1; | -
  uint: Store(r, ExtInst("SPV_AMD_shader_ballot", !1, a, ConstantComposite(1, 0, 3, 2))) | uint t1 = swizzleInvocationsAMD(a, uvec4(1u, 0u, 3u, 2u)); r = t1; | -
r = swizzleInvocationsMaskedAMD(a, uvec3(31, 0, 1))
  float: Store(r, ExtInst("SPV_AMD_shader_ballot", !2, a, ConstantComposite(31, 0, 1))) | float t1 = swizzleInvocationsMaskedAMD(a, uvec3(31u, 0u, 1u)); r = t1; | -
  int: Store(r, ExtInst("SPV_AMD_shader_ballot", !2, a, ConstantComposite(31, 0, 1))) | int t1 = swizzleInvocationsMaskedAMD(a, uvec3(31u, 0u, 1u)); r = t1; | -
  uint: Store(r, ExtInst("SPV_AMD_shader_ballot", !2, a, ConstantComposite(31, 0, 1))) | uint t1 = swizzleInvocationsMaskedAMD(a, uvec3(31u, 0u, 1u)); r = t1; | -
r = writeInvocationAMD(a, b, k)
  float: Store(r, ExtInst("SPV_AMD_shader_ballot", !3, a, b, k)) | float t1 = writeInvocationAMD(a, b, k); r = t1; | -
  int: Store(r, ExtInst("SPV_AMD_shader_ballot", !3, a, b, k)) | int t1 = writeInvocationAMD(a, b, k); r = t1; | -
  uint: Store(r, ExtInst("SPV_AMD_shader_ballot", !3, a, b, k)) | uint t1 = writeInvocationAMD(a, b, k); r = t1; | -
r = mbcntAMD(ballot)
  uint: Store(r, ExtInst("SPV_AMD_shader_ballot", !4, ballot)) | uint t1 = mbcntAMD(ballot); r = t1; | -
r = uint(timeAMD())
  uint: Store(r, UConvert(ExtInst("SPV_AMD_gcn_shader", !3))) | uint64_t t1 = timeAMD(); r = uint(t1); | -
r = cubeFaceIndexAMD(x)
  float: Store(r, ExtInst("SPV_AMD_gcn_shader", !1, x)) | float t1 = cubeFaceIndexAMD(x); r = t1; | -
r = cubeFaceCoordAMD(x).y
  float: Store(r, CompositeExtract(ExtInst("SPV_AMD_gcn_shader", !2, x), 1)) | vec2 t1 = cubeFaceCoordAMD(x); r = t1.y; | -
