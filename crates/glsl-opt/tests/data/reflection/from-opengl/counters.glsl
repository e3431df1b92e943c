// shader: frag
#version 460
layout(binding = 1, offset = 8) uniform atomic_uint late;
layout(binding = 1, offset = 0) uniform atomic_uint early[2];
out uvec4 color;
uint take(atomic_uint counter) { return atomicCounterDecrement(counter); }
void main() {
    color.x = take(early[1]);
    color.y = atomicCounterIncrement(late);
    memoryBarrierAtomicCounter();
    color.z = atomicCounterSubtract(late, 3u);
    color.w = atomicCounterMax(early[0], 5u);
}
// ----
(language 460 vulkan)
(output uvec4 color (location 0) assigned_location)
(block AtomicCounters1 std430 ((array uint 2) early (offset 0)) (uint late (offset 8)))
(buffer AtomicCounters1 %AtomicCounters1 (set 0) (binding 0) assigned_binding)
(function main ()
  (local uint %1)
  (assign %1 (intrinsic atomicAdd (element (member %AtomicCounters1 early) 1) 4294967295u))
  (assign %1 (add %1 4294967295u))
  (let %2 %1)
  (assign color x %2)
  (let (uint %3) (intrinsic atomicAdd (member %AtomicCounters1 late) 1u))
  (assign color y %3)
  (intrinsic memoryBarrierBuffer)
  (let (uint %4) (intrinsic atomicAdd (member %AtomicCounters1 late) 4294967293u))
  (assign color z %4)
  (let (uint %5) (intrinsic atomicMax (element (member %AtomicCounters1 early) 0) 5u))
  (assign color w %5))
