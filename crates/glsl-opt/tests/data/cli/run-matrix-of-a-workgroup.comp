#version 460
// run: --target-env vulkan1.3 --run --group=4
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int held; };
void main() { held = coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseA>(1.0).length(); }
// ---- error
status 1
error: the interpreter cannot run cooperative matrices that are not held by one subgroup
