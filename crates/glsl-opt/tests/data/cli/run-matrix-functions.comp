#version 460
// run: --target-env vulkan1.3 --run --group=4
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_matrix2 : require
#define Matrix(T, rows, columns, use) coopmat<T, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
const int BY_ROWS = gl_CooperativeMatrixLayoutRowMajor, BY_COLUMNS = gl_CooperativeMatrixLayoutColumnMajor;
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { float rows[4], columns[4], total[4], squares[4], turned[8]; };
#define Sums(rows, columns) Matrix(float, rows, columns, Accumulator)
float number(const in uint row, const in uint column, const in float old, const in float step, const in float other) {
    if (row == 0u) return float(column);
    return old * other * step * float(row) + float(column);
}
float add(const in float a, const in float b) { return a + b; }
void main() {
    // Ten times the row, plus the column.
    Sums(4, 4) m;
    coopMatPerElementNV(m, Sums(4, 4)(2.0), number, 10.0, Sums(4, 4)(0.5));
    Sums(4, 1) by_row;
    Sums(1, 4) by_column;
    Sums(2, 2) reduced;
    coopMatReduceNV(by_row, m, gl_CooperativeMatrixReduceRowNV, add);
    coopMatStore(by_row, rows, 0u, 1u, BY_ROWS);
    coopMatReduceNV(by_column, m, gl_CooperativeMatrixReduceColumnNV, add);
    coopMatStore(by_column, columns, 0u, 4u, BY_ROWS);
    coopMatReduceNV(reduced, m, gl_CooperativeMatrixReduceRowAndColumnNV, add);
    coopMatStore(reduced, total, 0u, 2u, BY_ROWS);
    coopMatReduceNV(reduced, m, gl_CooperativeMatrixReduce2x2NV, add);
    coopMatStore(reduced, squares, 0u, 2u, BY_ROWS);
    Sums(2, 4) wide;
    Matrix(float, 4, 2, B) tall;
    coopMatPerElementNV(wide, Sums(2, 4)(1.0), number, 10.0, Sums(2, 4)(1.0));
    coopMatTransposeNV(tall, wide);
    coopMatStore(tall, turned, 0u, 2u, BY_ROWS);
}
// ----
status 0
uses Data
columns = 60.0, 64.0, 68.0, 72.0
rows = 6.0, 46.0, 86.0, 126.0
squares = 22.0, 30.0, 102.0, 110.0
total = 264.0, 264.0, 264.0, 264.0
turned = 0.0, 10.0, 1.0, 11.0, 2.0, 12.0, 3.0, 13.0
