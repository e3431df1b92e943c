#version 450
// target: vulkan1.1
#extension GL_EXT_shader_atomic_float : require
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_ARB_shader_clock : require
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 1) in;
layout(std140, binding = 0) uniform In { $T a, b; $V4 u; ivec2 at; };
layout(std430, binding = 1) buffer Out { $T r, s, rest[]; };
layout(binding = 2, r32f) uniform image2D image_float;
layout(binding = 3, r32i) uniform iimage2D image_int;
layout(binding = 4, r32ui) uniform uimage2D image_uint;
void main() { $ROW; }
// row: float double int uint: r = atomicAdd(s, a)
// row: float double int uint: r = atomicExchange(s, a)
// row: int uint: r = atomicMin(s, a)
// row: int uint: r = atomicMax(s, a)
// row: int uint: r = atomicAnd(s, a)
// row: int uint: r = atomicOr(s, a)
// row: int uint: r = atomicXor(s, a)
// row: int uint: r = atomicCompSwap(s, a, b)
// row: int: r = rest.length()
// row: float int uint: r = imageAtomicAdd(image_$T, at, a)
// row: float int uint: r = imageAtomicExchange(image_$T, at, a)
// row: int uint: r = imageAtomicMin(image_$T, at, a)
// row: int uint: r = imageAtomicMax(image_$T, at, a)
// row: int uint: r = imageAtomicAnd(image_$T, at, a)
// row: int uint: r = imageAtomicOr(image_$T, at, a)
// row: int uint: r = imageAtomicXor(image_$T, at, a)
// row: int uint: r = imageAtomicCompSwap(image_$T, at, a, b)
// row: float int uint: r = imageLoad(image_$T, at).x
// row: float int uint: imageStore(image_$T, at, u)
// row: int: r = imageSize(image_int).y
// row: uint: barrier()
// row: uint: memoryBarrier()
// row: uint: memoryBarrierBuffer()
// row: uint: memoryBarrierImage()
// row: uint: memoryBarrierShared()
// row: uint: groupMemoryBarrier()
// row: uint: subgroupBarrier()
// row: uint: subgroupMemoryBarrier()
// row: uint: subgroupMemoryBarrierBuffer()
// row: uint: subgroupMemoryBarrierImage()
// row: uint: subgroupMemoryBarrierShared()
// row: uint: r = clock2x32ARB().y
// row: uint: r = uint(clockARB())
// row: uint: debugPrintfEXT("%u", a)
// ----
r = atomicAdd(s, a)
  float: Store(r, AtomicFAddEXT(s, 1, 0, a)) | float t1 = atomicAdd(s, a); r = t1; | -
  double: Store(r, AtomicFAddEXT(s, 1, 0, a)) | double t1 = atomicAdd(s, a); r = t1; | -
  int: Store(r, AtomicIAdd(s, 1, 0, a)) | int t1 = atomicAdd(s, a); r = t1; | ATOMUADD T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicIAdd(s, 1, 0, a)) | uint t1 = atomicAdd(s, a); r = t1; | ATOMUADD T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicExchange(s, a)
  float: Store(r, AtomicExchange(s, 1, 0, a)) | float t1 = atomicExchange(s, a); r = t1; | ATOMXCHG T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  double: Store(r, AtomicExchange(s, 1, 0, a)) | double t1 = atomicExchange(s, a); r = t1; | -
  int: Store(r, AtomicExchange(s, 1, 0, a)) | int t1 = atomicExchange(s, a); r = t1; | ATOMXCHG T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicExchange(s, 1, 0, a)) | uint t1 = atomicExchange(s, a); r = t1; | ATOMXCHG T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicMin(s, a)
  int: Store(r, AtomicSMin(s, 1, 0, a)) | int t1 = atomicMin(s, a); r = t1; | ATOMIMIN T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicUMin(s, 1, 0, a)) | uint t1 = atomicMin(s, a); r = t1; | ATOMUMIN T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicMax(s, a)
  int: Store(r, AtomicSMax(s, 1, 0, a)) | int t1 = atomicMax(s, a); r = t1; | ATOMIMAX T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicUMax(s, 1, 0, a)) | uint t1 = atomicMax(s, a); r = t1; | ATOMUMAX T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicAnd(s, a)
  int: Store(r, AtomicAnd(s, 1, 0, a)) | int t1 = atomicAnd(s, a); r = t1; | ATOMAND T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicAnd(s, 1, 0, a)) | uint t1 = atomicAnd(s, a); r = t1; | ATOMAND T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicOr(s, a)
  int: Store(r, AtomicOr(s, 1, 0, a)) | int t1 = atomicOr(s, a); r = t1; | ATOMOR T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicOr(s, 1, 0, a)) | uint t1 = atomicOr(s, a); r = t1; | ATOMOR T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicXor(s, a)
  int: Store(r, AtomicXor(s, 1, 0, a)) | int t1 = atomicXor(s, a); r = t1; | ATOMXOR T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicXor(s, 1, 0, a)) | uint t1 = atomicXor(s, a); r = t1; | ATOMXOR T[0].x B[0] IMM[0].xxxx C[0].xxxx; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = atomicCompSwap(s, a, b)
  int: Store(r, AtomicCompareExchange(s, 1, 0, 0, b, a)) | int t1 = atomicCompSwap(s, a, b); r = t1; | ATOMCAS T[0].x B[0] IMM[0].xxxx C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
  uint: Store(r, AtomicCompareExchange(s, 1, 0, 0, b, a)) | uint t1 = atomicCompSwap(s, a, b); r = t1; | ATOMCAS T[0].x B[0] IMM[0].xxxx C[0].xxxx C[0].yyyy; STORE B[0].x IMM[0].yyyy T[0].xxxx; IMM[0] UINT32 {4 0 0 0}
r = rest.length()
  int: Store(r, Bitcast(ArrayLength(3, 2))) | int t1 = rest.length(); r = t1; | RESQ UADD IDIV IMAX STORE
r = imageAtomicAdd(image_$T, at, a)
  float: Store(r, AtomicFAddEXT(ImageTexelPointer(image_float, at, 0), 1, 0, a)) | float t1 = imageAtomicAdd(image_float, at, a); r = t1; | -
  int: Store(r, AtomicIAdd(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicAdd(image_int, at, a); r = t1; | ATOMUADD T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicIAdd(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicAdd(image_uint, at, a); r = t1; | ATOMUADD T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicExchange(image_$T, at, a)
  float: Store(r, AtomicExchange(ImageTexelPointer(image_float, at, 0), 1, 0, a)) | float t1 = imageAtomicExchange(image_float, at, a); r = t1; | ATOMXCHG T[0].x IMAGE[0] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_FLOAT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, AtomicExchange(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicExchange(image_int, at, a); r = t1; | ATOMXCHG T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicExchange(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicExchange(image_uint, at, a); r = t1; | ATOMXCHG T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicMin(image_$T, at, a)
  int: Store(r, AtomicSMin(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicMin(image_int, at, a); r = t1; | ATOMIMIN T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicUMin(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicMin(image_uint, at, a); r = t1; | ATOMUMIN T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicMax(image_$T, at, a)
  int: Store(r, AtomicSMax(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicMax(image_int, at, a); r = t1; | ATOMIMAX T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicUMax(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicMax(image_uint, at, a); r = t1; | ATOMUMAX T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicAnd(image_$T, at, a)
  int: Store(r, AtomicAnd(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicAnd(image_int, at, a); r = t1; | ATOMAND T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicAnd(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicAnd(image_uint, at, a); r = t1; | ATOMAND T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicOr(image_$T, at, a)
  int: Store(r, AtomicOr(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicOr(image_int, at, a); r = t1; | ATOMOR T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicOr(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicOr(image_uint, at, a); r = t1; | ATOMOR T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicXor(image_$T, at, a)
  int: Store(r, AtomicXor(ImageTexelPointer(image_int, at, 0), 1, 0, a)) | int t1 = imageAtomicXor(image_int, at, a); r = t1; | ATOMXOR T[0].x IMAGE[1] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicXor(ImageTexelPointer(image_uint, at, 0), 1, 0, a)) | uint t1 = imageAtomicXor(image_uint, at, a); r = t1; | ATOMXOR T[0].x IMAGE[2] C[2].xyyy C[0].xxxx 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageAtomicCompSwap(image_$T, at, a, b)
  int: Store(r, AtomicCompareExchange(ImageTexelPointer(image_int, at, 0), 1, 0, 0, b, a)) | int t1 = imageAtomicCompSwap(image_int, at, a, b); r = t1; | ATOMCAS T[0].x IMAGE[1] C[2].xyyy C[0].xxxx C[0].yyyy 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, AtomicCompareExchange(ImageTexelPointer(image_uint, at, 0), 1, 0, 0, b, a)) | uint t1 = imageAtomicCompSwap(image_uint, at, a, b); r = t1; | ATOMCAS T[0].x IMAGE[2] C[2].xyyy C[0].xxxx C[0].yyyy 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = imageLoad(image_$T, at).x
  float: Store(r, CompositeExtract(ImageRead(image_float, at), 0)) | vec4 t1 = imageLoad(image_float, at); r = t1.x; | LOAD T[0].x IMAGE[0] C[2].xyyy 2D PIPE_FORMAT_R32_FLOAT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  int: Store(r, CompositeExtract(ImageRead(image_int, at), 0)) | ivec4 t1 = imageLoad(image_int, at); r = t1.x; | LOAD T[0].x IMAGE[1] C[2].xyyy 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
  uint: Store(r, CompositeExtract(ImageRead(image_uint, at), 0)) | uvec4 t1 = imageLoad(image_uint, at); r = t1.x; | LOAD T[0].x IMAGE[2] C[2].xyyy 2D PIPE_FORMAT_R32_UINT; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
imageStore(image_$T, at, u)
  float: ImageWrite(image_float, at, u) | imageStore(image_float, at, u); | STORE IMAGE[0] C[2].xyyy C[1] 2D PIPE_FORMAT_R32_FLOAT
  int: ImageWrite(image_int, at, u) | imageStore(image_int, at, u); | STORE IMAGE[1] C[2].xyyy C[1] 2D PIPE_FORMAT_R32_SINT
  uint: ImageWrite(image_uint, at, u) | imageStore(image_uint, at, u); | STORE IMAGE[2] C[2].xyyy C[1] 2D PIPE_FORMAT_R32_UINT
r = imageSize(image_int).y
  int: Store(r, CompositeExtract(ImageQuerySize(image_int), 1)) | r = imageSize(image_int).y; | RESQ T[0].xy IMAGE[1] 2D PIPE_FORMAT_R32_SINT; STORE B[0].x IMM[0].xxxx T[0].yyyy; IMM[0] UINT32 {0 0 0 0}
barrier()
  uint: ControlBarrier(2, 2, 264) | barrier(); | BARRIER
memoryBarrier()
  uint: MemoryBarrier(1, 2376) | memoryBarrier(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {15 0 0 0}
memoryBarrierBuffer()
  uint: MemoryBarrier(1, 72) | memoryBarrierBuffer(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {1 0 0 0}
memoryBarrierImage()
  uint: MemoryBarrier(1, 2056) | memoryBarrierImage(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {4 0 0 0}
memoryBarrierShared()
  uint: MemoryBarrier(1, 264) | memoryBarrierShared(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {8 0 0 0}
groupMemoryBarrier()
  uint: MemoryBarrier(2, 2376) | groupMemoryBarrier(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {31 0 0 0}
subgroupBarrier()
  uint: ControlBarrier(3, 3, 2376) | subgroupBarrier(); | -
subgroupMemoryBarrier()
  uint: MemoryBarrier(3, 2376) | subgroupMemoryBarrier(); | -
subgroupMemoryBarrierBuffer()
  uint: MemoryBarrier(3, 72) | subgroupMemoryBarrierBuffer(); | -
subgroupMemoryBarrierImage()
  uint: MemoryBarrier(3, 2056) | subgroupMemoryBarrierImage(); | -
subgroupMemoryBarrierShared()
  uint: MemoryBarrier(3, 264) | subgroupMemoryBarrierShared(); | -
r = clock2x32ARB().y
  uint: Store(r, CompositeExtract(ReadClockKHR(3), 1)) | uvec2 t1 = clock2x32ARB(); r = t1.y; | -
r = uint(clockARB())
  uint: Store(r, UConvert(ReadClockKHR(3))) | uint64_t t1 = clockARB(); r = uint(t1); | -
debugPrintfEXT("%u", a)
  uint:  | debugPrintfEXT("%u", a); | -
