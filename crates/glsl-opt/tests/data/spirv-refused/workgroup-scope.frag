#version 450
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { uint flag; };
void main() { atomicAdd(flag, 1u, gl_ScopeWorkgroup, 0, 0); } //~ error: scope of a workgroup in a fragment shader
