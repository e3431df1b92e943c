#version 460
// run: --target-env vulkan1.3 --run --group=4 --input data=1,2,3,4,5,6,7,8 --input N=2
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#define Matrix(T, rows, columns, use) coopmat<T, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
const int BY_ROWS = gl_CooperativeMatrixLayoutRowMajor, BY_COLUMNS = gl_CooperativeMatrixLayoutColumnMajor;
layout(local_size_x = 4) in;
layout(constant_id = 0) const int N = 8;
layout(binding = 0) buffer Data { float data[8], product[4], mixed[8], gaps[6]; int whole[8], held; };
struct Pair { int scale; Matrix(float, 2, 4, A) m; };
const Pair PAIRS[2] = { Pair(1, Matrix(float, 2, 4, A)(9.0)), Pair(3, Matrix(float, 2, 4, A)(2.0)) };
void main() {
    Matrix(float, 2, 4, A) a;
    Matrix(float, 4, N, B) b;
    coopMatLoad(a, data, 0u, 4u, BY_ROWS);
    coopMatLoad(b, data, 0u, 4u, BY_COLUMNS);
    // `a` times its transpose.
    Matrix(float, 2, N, Accumulator) sum = coopMatMulAdd(a, b, Matrix(float, 2, N, Accumulator)(0.5));
    coopMatStore(sum, product, 0u, 2u, BY_ROWS);
    coopMatStore(sum, gaps, 1u, 3u, BY_COLUMNS);
    Pair pair = PAIRS[int(data[0])];
    coopMatStore(a * a - a / pair.m + -a * float(pair.scale), mixed, 0u, 4u, BY_ROWS);
    for (int i = 0; i < a.length(); i++) a[i] = a[i] * -1.5;
    coopMatStore(Matrix(int, 2, 4, A)(a), whole, 0u, 2u, BY_COLUMNS);
    atomicAdd(held, a.length());
}
// ----
status 0
uses Data
data = 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0
gaps = 0.0, 30.5, 70.5, 0.0, 70.5, 174.5
held = 8
mixed = -2.5, -3.0, -1.5, 2.0, 7.5, 15.0, 24.5, 36.0
product = 30.5, 70.5, 70.5, 174.5
whole = -1, -7, -3, -9, -4, -10, -6, -12
