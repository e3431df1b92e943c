#version 450
// refused by: TGSI
layout(local_size_x_id = 0) in;
layout(std430, binding = 0) buffer Data { uint width; };
uint doubled;
void twice(uint n, out uint result) { result = 2u * n; }
void main() { twice(gl_WorkGroupSize.x, doubled); width = doubled; }
