#version 460
// target: opengl
layout(std140, binding = 0) uniform In { uint a, b; };
layout(binding = 0) uniform atomic_uint counter;
layout(location = 0) out uint r;
void main() { $ROW; }
// row: uint: r = atomicCounter(counter)
// row: uint: r = atomicCounterIncrement(counter)
// row: uint: r = atomicCounterDecrement(counter)
// row: uint: r = atomicCounterAdd(counter, a)
// row: uint: r = atomicCounterSubtract(counter, a)
// row: uint: r = atomicCounterMin(counter, a)
// row: uint: r = atomicCounterMax(counter, a)
// row: uint: r = atomicCounterAnd(counter, a)
// row: uint: r = atomicCounterOr(counter, a)
// row: uint: r = atomicCounterXor(counter, a)
// row: uint: r = atomicCounterExchange(counter, a)
// row: uint: r = atomicCounterCompSwap(counter, a, b)
// row: uint: memoryBarrierAtomicCounter()
// ----
r = atomicCounter(counter)
  uint: Store(r, AtomicLoad(counter, 1, 0)) | uint t1 = atomicCounter(counter); r = t1; | LOAD T[0].x HWATOMIC[0][0] IMM[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterIncrement(counter)
  uint: Store(r, AtomicIIncrement(counter, 1, 0)) | uint t1 = atomicCounterIncrement(counter); r = t1; | ATOMUADD T[0].x HWATOMIC[0][0] IMM[0].xxxx IMM[0].yyyy; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 1 0 0}
r = atomicCounterDecrement(counter)
  uint: Store(r, ISub(AtomicIDecrement(counter, 1, 0), 1)) | uint t1 = atomicCounterDecrement(counter); r = t1; | ATOMUADD T[0].x HWATOMIC[0][0] IMM[0].xxxx IMM[0].yyyy; UADD T[0].x T[0].xxxx IMM[0].yyyy; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 4294967295 0 0}
r = atomicCounterAdd(counter, a)
  uint: Store(r, AtomicIAdd(counter, 1, 0, a)) | uint t1 = atomicCounterAdd(counter, a); r = t1; | ATOMUADD T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterSubtract(counter, a)
  uint: Store(r, AtomicISub(counter, 1, 0, a)) | uint t1 = atomicCounterSubtract(counter, a); r = t1; | INEG T[0].x C[0].xxxx; ATOMUADD T[0].x HWATOMIC[0][0] IMM[0].xxxx T[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterMin(counter, a)
  uint: Store(r, AtomicUMin(counter, 1, 0, a)) | uint t1 = atomicCounterMin(counter, a); r = t1; | ATOMUMIN T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterMax(counter, a)
  uint: Store(r, AtomicUMax(counter, 1, 0, a)) | uint t1 = atomicCounterMax(counter, a); r = t1; | ATOMUMAX T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterAnd(counter, a)
  uint: Store(r, AtomicAnd(counter, 1, 0, a)) | uint t1 = atomicCounterAnd(counter, a); r = t1; | ATOMAND T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterOr(counter, a)
  uint: Store(r, AtomicOr(counter, 1, 0, a)) | uint t1 = atomicCounterOr(counter, a); r = t1; | ATOMOR T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterXor(counter, a)
  uint: Store(r, AtomicXor(counter, 1, 0, a)) | uint t1 = atomicCounterXor(counter, a); r = t1; | ATOMXOR T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterExchange(counter, a)
  uint: Store(r, AtomicExchange(counter, 1, 0, a)) | uint t1 = atomicCounterExchange(counter, a); r = t1; | ATOMXCHG T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
r = atomicCounterCompSwap(counter, a, b)
  uint: Store(r, AtomicCompareExchange(counter, 1, 0, 0, b, a)) | uint t1 = atomicCounterCompSwap(counter, a, b); r = t1; | ATOMCAS T[0].x HWATOMIC[0][0] IMM[0].xxxx C[0].xxxx C[0].yyyy; MOV OUT[0].x T[0].xxxx; IMM[0] UINT32 {0 0 0 0}
memoryBarrierAtomicCounter()
  uint: MemoryBarrier(1, 1032) | memoryBarrierAtomicCounter(); | MEMBAR IMM[0].xxxx; IMM[0] UINT32 {2 0 0 0}
