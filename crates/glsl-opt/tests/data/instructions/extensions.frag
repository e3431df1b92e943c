#version 450
// target: vulkan1.1
#extension GL_AMD_shader_explicit_vertex_parameter : require
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_shader_quad_control : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_spirv_intrinsics : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_ARB_gpu_shader_int64 : require
layout(std140, binding = 0) uniform In { $T a, b; $V4 u; ivec2 at; vec2 v; int i; uint k; };
layout(std430, binding = 1) buffer Out { $T r; };
layout(binding = 2, r32f) uniform image2D image_float;
layout(binding = 3, r32i) uniform iimage2D image_int;
layout(binding = 4, r32ui) uniform uimage2D image_uint;
layout(binding = 5) uniform sampler2D plane;
layout(location = 0) __explicitInterpAMD in float varied_float;
layout(location = 1) __explicitInterpAMD in int varied_int;
layout(location = 2) __explicitInterpAMD in uint varied_uint;
void main() { $V4 texel; $ROW; }
// row: float int uint: r = interpolateAtVertexAMD(varied_$T, 2u)
// row: float int uint: r = imageLoadLodAMD(image_$T, at, i).x
// row: float int uint: imageStoreLodAMD(image_$T, at, i, u)
// row: float int uint: r = sparseImageLoadARB(image_$T, at, texel)
// row: float int uint: r = sparseImageLoadLodAMD(image_$T, at, i, texel)
// row: float: r = sparseTextureARB(plane, v, texel)
// row: float: r = textureClampARB(plane, v, a).x
// row: bool: r = sparseTexelsResidentARB(i)
// row: uint: beginInvocationInterlockARB(); endInvocationInterlockARB()
// row: bool: assumeEXT(a)
// row: int uint bool: r = expectEXT(a, b)
// row: bool: r = subgroupQuadAll(a)
// row: bool: r = subgroupQuadAny(a)
// row: float double int uint bool: r = subgroupRotate(a, k)
// row: float double int uint bool: r = subgroupClusteredRotate(a, k, 4u)
// row: uint: r = clockRealtime2x32EXT().y
// row: uint: r = uint(clockRealtimeEXT())
// ----
r = interpolateAtVertexAMD(varied_$T, 2u)
  float: Store(r, ExtInst("SPV_AMD_shader_explicit_vertex_parameter", !1, varied_float, 2)) | float t1 = interpolateAtVertexAMD(varied_float, 2u); r = t1; | -
  int: Store(r, ExtInst("SPV_AMD_shader_explicit_vertex_parameter", !1, varied_int, 2)) | int t1 = interpolateAtVertexAMD(varied_int, 2u); r = t1; | -
  uint: Store(r, ExtInst("SPV_AMD_shader_explicit_vertex_parameter", !1, varied_uint, 2)) | uint t1 = interpolateAtVertexAMD(varied_uint, 2u); r = t1; | -
r = imageLoadLodAMD(image_$T, at, i).x
  float: Store(r, CompositeExtract(ImageRead(image_float, at, Lod, i), 0)) | vec4 t1 = imageLoadLodAMD(image_float, at, i); r = t1.x; | -
  int: Store(r, CompositeExtract(ImageRead(image_int, at, Lod, i), 0)) | ivec4 t1 = imageLoadLodAMD(image_int, at, i); r = t1.x; | -
  uint: Store(r, CompositeExtract(ImageRead(image_uint, at, Lod, i), 0)) | uvec4 t1 = imageLoadLodAMD(image_uint, at, i); r = t1.x; | -
imageStoreLodAMD(image_$T, at, i, u)
  float: ImageWrite(image_float, at, u, Lod, i) | imageStoreLodAMD(image_float, at, i, u); | -
  int: ImageWrite(image_int, at, u, Lod, i) | imageStoreLodAMD(image_int, at, i, u); | -
  uint: ImageWrite(image_uint, at, u, Lod, i) | imageStoreLodAMD(image_uint, at, i, u); | -
r = sparseImageLoadARB(image_$T, at, texel)
  float: Store(r, ConvertSToF(CompositeExtract(ImageSparseRead(image_float, at), 0))) | vec4 t1; int t2 = sparseImageLoadARB(image_float, at, t1); SparseTexel t3 = SparseTexel(t2, t1); vec4 t4 = t3.texel; vec4 texel = t4; r = float(t3.code); | -
  int: Store(r, CompositeExtract(ImageSparseRead(image_int, at), 0)) | ivec4 t1; int t2 = sparseImageLoadARB(image_int, at, t1); SparseTexel t3 = SparseTexel(t2, t1); ivec4 t4 = t3.texel; ivec4 texel = t4; r = t3.code; | -
  uint: Store(r, Bitcast(CompositeExtract(ImageSparseRead(image_uint, at), 0))) | uvec4 t1; int t2 = sparseImageLoadARB(image_uint, at, t1); SparseTexel t3 = SparseTexel(t2, t1); uvec4 t4 = t3.texel; uvec4 texel = t4; r = uint(t3.code); | -
r = sparseImageLoadLodAMD(image_$T, at, i, texel)
  float: Store(r, ConvertSToF(CompositeExtract(ImageSparseRead(image_float, at, Lod, i), 0))) | vec4 t1; int t2 = sparseImageLoadLodAMD(image_float, at, i, t1); SparseTexel t3 = SparseTexel(t2, t1); vec4 t4 = t3.texel; vec4 texel = t4; r = float(t3.code); | -
  int: Store(r, CompositeExtract(ImageSparseRead(image_int, at, Lod, i), 0)) | ivec4 t1; int t2 = sparseImageLoadLodAMD(image_int, at, i, t1); SparseTexel t3 = SparseTexel(t2, t1); ivec4 t4 = t3.texel; ivec4 texel = t4; r = t3.code; | -
  uint: Store(r, Bitcast(CompositeExtract(ImageSparseRead(image_uint, at, Lod, i), 0))) | uvec4 t1; int t2 = sparseImageLoadLodAMD(image_uint, at, i, t1); SparseTexel t3 = SparseTexel(t2, t1); uvec4 t4 = t3.texel; uvec4 texel = t4; r = uint(t3.code); | -
r = sparseTextureARB(plane, v, texel)
  float: Store(r, ConvertSToF(CompositeExtract(ImageSparseSampleImplicitLod(plane, v), 0))) | vec4 t1; int t2 = sparseTextureARB(plane, v, t1); SparseTexel t3 = SparseTexel(t2, t1); vec4 t4 = t3.texel; vec4 texel = t4; r = float(t3.code); | -
r = textureClampARB(plane, v, a).x
  float: Store(r, CompositeExtract(ImageSampleImplicitLod(plane, v, MinLod, a), 0)) | r = textureClampARB(plane, v, a).x; | -
r = sparseTexelsResidentARB(i)
  bool: Store(r, Select(ImageSparseTexelsResident(i), 1, 0)) | bool t1 = sparseTexelsResidentARB(i); r = t1; | -
beginInvocationInterlockARB(); endInvocationInterlockARB()
  uint: BeginInvocationInterlockEXT(); EndInvocationInterlockEXT() | beginInvocationInterlockARB(); endInvocationInterlockARB(); | -
assumeEXT(a)
  bool: AssumeTrueKHR(INotEqual(a, 0)) | assumeEXT(a); | -
r = expectEXT(a, b)
  int: Store(r, ExpectKHR(a, b)) | int t1 = expectEXT(a, b); r = t1; | -
  uint: Store(r, ExpectKHR(a, b)) | uint t1 = expectEXT(a, b); r = t1; | -
  bool: Store(r, Select(ExpectKHR(INotEqual(a, 0), INotEqual(b, 0)), 1, 0)) | bool t1 = expectEXT(a, b); r = t1; | -
r = subgroupQuadAll(a)
  bool: Store(r, Select(GroupNonUniformQuadAllKHR(INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupQuadAll(a); r = t1; | -
r = subgroupQuadAny(a)
  bool: Store(r, Select(GroupNonUniformQuadAnyKHR(INotEqual(a, 0)), 1, 0)) | bool t1 = subgroupQuadAny(a); r = t1; | -
r = subgroupRotate(a, k)
  float: Store(r, GroupNonUniformRotateKHR(3, a, k)) | float t1 = subgroupRotate(a, k); r = t1; | -
  double: Store(r, GroupNonUniformRotateKHR(3, a, k)) | double t1 = subgroupRotate(a, k); r = t1; | -
  int: Store(r, GroupNonUniformRotateKHR(3, a, k)) | int t1 = subgroupRotate(a, k); r = t1; | -
  uint: Store(r, GroupNonUniformRotateKHR(3, a, k)) | uint t1 = subgroupRotate(a, k); r = t1; | -
  bool: Store(r, Select(GroupNonUniformRotateKHR(3, INotEqual(a, 0), k), 1, 0)) | bool t1 = subgroupRotate(a, k); r = t1; | -
r = subgroupClusteredRotate(a, k, 4u)
  float: Store(r, GroupNonUniformRotateKHR(3, a, k, 4)) | float t1 = subgroupClusteredRotate(a, k, 4u); r = t1; | -
  double: Store(r, GroupNonUniformRotateKHR(3, a, k, 4)) | double t1 = subgroupClusteredRotate(a, k, 4u); r = t1; | -
  int: Store(r, GroupNonUniformRotateKHR(3, a, k, 4)) | int t1 = subgroupClusteredRotate(a, k, 4u); r = t1; | -
  uint: Store(r, GroupNonUniformRotateKHR(3, a, k, 4)) | uint t1 = subgroupClusteredRotate(a, k, 4u); r = t1; | -
  bool: Store(r, Select(GroupNonUniformRotateKHR(3, INotEqual(a, 0), k, 4), 1, 0)) | bool t1 = subgroupClusteredRotate(a, k, 4u); r = t1; | -
r = clockRealtime2x32EXT().y
  uint: Store(r, CompositeExtract(ReadClockKHR(1), 1)) | uvec2 t1 = clockRealtime2x32EXT(); r = t1.y; | -
r = uint(clockRealtimeEXT())
  uint: Store(r, UConvert(ReadClockKHR(1))) | uint64_t t1 = clockRealtimeEXT(); r = uint(t1); | -
