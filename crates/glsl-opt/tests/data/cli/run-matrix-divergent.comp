#version 460
// run: --target-env vulkan1.3 --run --group=4
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define Matrix(T, rows, columns, use) coopmat<T, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
const int BY_ROWS = gl_CooperativeMatrixLayoutRowMajor, BY_COLUMNS = gl_CooperativeMatrixLayoutColumnMajor;
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { float data[8], apart[4], beyond[4]; };
void main() {
    Matrix(float, 2, 2, A) m;
    coopMatLoad(m, data, 6u, 2u, BY_ROWS);
    coopMatStore(m, beyond, 0u, 2u, BY_ROWS);
    coopMatLoad(m, data, gl_LocalInvocationIndex, 2u, BY_ROWS);
    coopMatStore(m, apart, 0u, 2u, BY_ROWS);
}
// ----
status 0
uses Data
beyond = 0.0, 0.0, undefined, undefined
data = 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0
undefined: an output depends on an invocation that went another way
  at run-matrix-divergent.comp:9:28
