// run: --target-env vulkan1.3 --set LAYOUT=7 -c
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(constant_id = 0) const int LAYOUT = 0;
layout(binding = 0) buffer Data { float values[]; };
void main() { coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(1.0), values, 0, 8, LAYOUT); }
// ---- error
status 1
error: with `LAYOUT=7`, `coopMatStore` has no such layout
 --> set-wrong-layout.comp:7:15
  |
7 | void main() { coopMatStore(coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA>(1.0), values, 0, 8, LAYOUT); }
  |               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

