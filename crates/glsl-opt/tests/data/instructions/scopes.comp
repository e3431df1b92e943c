#version 450
// target: vulkan1.1
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float2 : require
#define ACQUIRE gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire
#define RELEASE gl_ScopeWorkgroup, gl_StorageSemanticsImage, gl_SemanticsRelease
layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform In { $T a, b; ivec2 at; };
layout(std430, binding = 1) buffer Out { $T r, s; };
layout(std430, binding = 2) workgroupcoherent buffer Coherent { $T c; };
layout(binding = 3, r32f) uniform image2D image_float;
layout(binding = 4, r32i) uniform iimage2D image_int;
layout(binding = 5, r32ui) uniform uimage2D image_uint;
void main() { $ROW; }
// row: int: r = c
// row: int: c = a
// row: float double int uint: r = atomicLoad(s, ACQUIRE)
// row: float double int uint: atomicStore(s, a, RELEASE)
// row: int: r = atomicAdd(s, a, RELEASE)
// row: int: r = atomicAdd(s, a, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed)
// row: int: r = atomicCompSwap(s, a, b, ACQUIRE, gl_StorageSemanticsNone, gl_SemanticsRelaxed)
// row: float double: r = atomicMin(s, a)
// row: float double: r = atomicMax(s, a)
// row: float int uint: r = imageAtomicLoad(image_$T, at, ACQUIRE)
// row: float int uint: imageAtomicStore(image_$T, at, a, RELEASE)
// row: float: r = imageAtomicMin(image_$T, at, a)
// row: float: r = imageAtomicMax(image_$T, at, a)
// row: uint: barrier()
// row: uint: controlBarrier(gl_ScopeSubgroup, RELEASE)
// row: uint: memoryBarrier(ACQUIRE)
// ----
r = c
  int: Store(r, Load(c, MakePointerVisible|NonPrivatePointer, 2)) | r = c; | -
c = a
  int: Store(c, a, MakePointerAvailable|NonPrivatePointer, 2) | c = a; | -
r = atomicLoad(s, ACQUIRE)
  float: Store(r, AtomicLoad(s, 1, 66)) | float t1 = atomicLoad(s, 1, 64, 2); r = t1; | -
  double: Store(r, AtomicLoad(s, 1, 66)) | double t1 = atomicLoad(s, 1, 64, 2); r = t1; | -
  int: Store(r, AtomicLoad(s, 1, 66)) | int t1 = atomicLoad(s, 1, 64, 2); r = t1; | -
  uint: Store(r, AtomicLoad(s, 1, 66)) | uint t1 = atomicLoad(s, 1, 64, 2); r = t1; | -
atomicStore(s, a, RELEASE)
  float: AtomicStore(s, 2, 2052, a) | atomicStore(s, a, 2, 2048, 4); | -
  double: AtomicStore(s, 2, 2052, a) | atomicStore(s, a, 2, 2048, 4); | -
  int: AtomicStore(s, 2, 2052, a) | atomicStore(s, a, 2, 2048, 4); | -
  uint: AtomicStore(s, 2, 2052, a) | atomicStore(s, a, 2, 2048, 4); | -
r = atomicAdd(s, a, RELEASE)
  int: Store(r, AtomicIAdd(s, 2, 2052, a)) | int t1 = atomicAdd(s, a, 2, 2048, 4); r = t1; | -
r = atomicAdd(s, a, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed)
  int: Store(r, AtomicIAdd(s, 1, 0, a)) | int t1 = atomicAdd(s, a, 1, 64, 0); r = t1; | -
r = atomicCompSwap(s, a, b, ACQUIRE, gl_StorageSemanticsNone, gl_SemanticsRelaxed)
  int: Store(r, AtomicCompareExchange(s, 1, 66, 0, b, a)) | int t1 = atomicCompSwap(s, a, b, 1, 64, 2, 0, 0); r = t1; | -
r = atomicMin(s, a)
  float: Store(r, AtomicFMinEXT(s, 5, 0, a)) | float t1 = atomicMin(s, a); r = t1; | -
  double: Store(r, AtomicFMinEXT(s, 5, 0, a)) | double t1 = atomicMin(s, a); r = t1; | -
r = atomicMax(s, a)
  float: Store(r, AtomicFMaxEXT(s, 5, 0, a)) | float t1 = atomicMax(s, a); r = t1; | -
  double: Store(r, AtomicFMaxEXT(s, 5, 0, a)) | double t1 = atomicMax(s, a); r = t1; | -
r = imageAtomicLoad(image_$T, at, ACQUIRE)
  float: Store(r, AtomicLoad(ImageTexelPointer(image_float, at, 0), 1, 66)) | float t1 = imageAtomicLoad(image_float, at, 1, 64, 2); r = t1; | -
  int: Store(r, AtomicLoad(ImageTexelPointer(image_int, at, 0), 1, 66)) | int t1 = imageAtomicLoad(image_int, at, 1, 64, 2); r = t1; | -
  uint: Store(r, AtomicLoad(ImageTexelPointer(image_uint, at, 0), 1, 66)) | uint t1 = imageAtomicLoad(image_uint, at, 1, 64, 2); r = t1; | -
imageAtomicStore(image_$T, at, a, RELEASE)
  float: AtomicStore(ImageTexelPointer(image_float, at, 0), 2, 2052, a) | imageAtomicStore(image_float, at, a, 2, 2048, 4); | -
  int: AtomicStore(ImageTexelPointer(image_int, at, 0), 2, 2052, a) | imageAtomicStore(image_int, at, a, 2, 2048, 4); | -
  uint: AtomicStore(ImageTexelPointer(image_uint, at, 0), 2, 2052, a) | imageAtomicStore(image_uint, at, a, 2, 2048, 4); | -
r = imageAtomicMin(image_$T, at, a)
  float: Store(r, AtomicFMinEXT(ImageTexelPointer(image_float, at, 0), 5, 0, a)) | float t1 = imageAtomicMin(image_float, at, a); r = t1; | -
r = imageAtomicMax(image_$T, at, a)
  float: Store(r, AtomicFMaxEXT(ImageTexelPointer(image_float, at, 0), 5, 0, a)) | float t1 = imageAtomicMax(image_float, at, a); r = t1; | -
barrier()
  uint: ControlBarrier(2, 2, 264) | barrier(); | -
controlBarrier(gl_ScopeSubgroup, RELEASE)
  uint: ControlBarrier(3, 2, 2052) | controlBarrier(3, 2, 2048, 4); | -
memoryBarrier(ACQUIRE)
  uint: MemoryBarrier(1, 66) | memoryBarrier(1, 64, 2); | -
