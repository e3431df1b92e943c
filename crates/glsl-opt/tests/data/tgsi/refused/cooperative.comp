#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
layout(binding = 0) buffer Data { float values[]; };
float sum(const float x, const float y) { return x + y; }
void main() {
    coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> matrix; //~ error: TGSI does not support `coopmat
    coopMatLoad(matrix, values, 0, 8, 0);
    coopMatReduceNV(matrix, matrix, gl_CooperativeMatrixReduceRowNV, sum);
    coopMatStore(matrix, values, 0, 8, 0);
}
