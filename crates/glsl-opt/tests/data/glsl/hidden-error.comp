// The memory of an atomic cannot be passed to a wrapper.
// optimize: yes
#version 430
layout(local_size_x = 1) in;
shared uint total;
void count(uint amount) { atomicAdd(total, amount); }
uniform uint atomicAdd;
void main() { count(atomicAdd); }
// ---- error
error: GLSL 4.30 has no way to write a call of `atomicAdd`, which a name of the interface hides
