#version 460
// run: --target-env vulkan1.3 --run --input words=0x0302ff01
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define Matrix(T, rows, columns, use) coopmat<T, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
const int BY_ROWS = gl_CooperativeMatrixLayoutRowMajor, BY_COLUMNS = gl_CooperativeMatrixLayoutColumnMajor;
layout(binding = 0) buffer Data { uint words[1], unsigned_sum[1], again[1]; int sum[1], wrapped[1], saturated[1], overflowed[1]; };
shared uint16_t halves[2];
void main() {
    Matrix(int8_t, 1, 4, A) a;
    Matrix(int8_t, 4, 1, B) b;
    coopMatLoad(a, words, 0u, 1u, BY_ROWS);
    coopMatLoad(b, words, 0u, 1u, BY_COLUMNS);
    // 1 + 1 + 4 + 9, or with 255 in place of -1.
    coopMatStore(coopMatMulAdd(a, b, Matrix(int, 1, 1, Accumulator)(0)), sum, 0u, 1u, BY_ROWS);
    Matrix(uint, 1, 1, Accumulator) zero = Matrix(uint, 1, 1, Accumulator)(0u);
    coopMatStore(coopMatMulAdd(Matrix(uint8_t, 1, 4, A)(a), Matrix(uint8_t, 4, 1, B)(b), zero), unsigned_sum, 0u, 1u, BY_ROWS);
    Matrix(int, 1, 1, Accumulator) large = Matrix(int, 1, 1, Accumulator)(0x7ffffffe);
    coopMatStore(coopMatMulAdd(a, b, large), wrapped, 0u, 1u, BY_ROWS);
    coopMatStore(coopMatMulAdd(a, b, large, gl_MatrixOperandsSaturatingAccumulation), saturated, 0u, 1u, BY_ROWS);
    // Only the last addition saturates.
    Matrix(int, 1, 4, A) huge = Matrix(int, 1, 4, A)(0x40000000);
    coopMatStore(coopMatMulAdd(huge, b, large, gl_MatrixOperandsSaturatingAccumulation), overflowed, 0u, 1u, BY_ROWS);
    coopMatStore(-a, halves, 0u, 2u, BY_ROWS);
    again[0] = uint(halves[1]);
}
// ----
status 0
again = 65022u
saturated = 2147483647
sum = 15
unsigned_sum = 65039u
words = 50528001u
wrapped = -2147483635
undefined: an output depends on an intrinsic that overflows
  at run-matrix-integers.comp:8:28
