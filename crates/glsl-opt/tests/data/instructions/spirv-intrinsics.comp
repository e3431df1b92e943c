#version 450
// target: vulkan1.1
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 204) uint reversed(uint bits);
spirv_instruction(set = "GLSL.std.450", id = 31) float root(float number);
spirv_instruction(id = 225) void fence(uint scope, uint semantics);
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { $T a, r; };
void main() { $ROW; }
// row: uint: r = reversed(a)
// row: float: r = root(a)
// row: uint: fence(1u, 72u)
// ----
r = reversed(a)
  uint: Store(r, BitReverse(a)) | uint t1 = instruction_204(a); r = t1; | -
r = root(a)
  float: Store(r, !31(a)) | float t1 = instruction_31(a); r = t1; | -
fence(1u, 72u)
  uint: MemoryBarrier(1, 72) | instruction_225(1u, 72u); | -
