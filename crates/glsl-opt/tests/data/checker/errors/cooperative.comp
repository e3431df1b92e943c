#version 450
// target: vulkan
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
#define Matrix(rows, columns, use) coopmat<float, gl_ScopeSubgroup, rows, columns, gl_MatrixUse##use>
layout(binding = 0) buffer Data { int size; bfloat16_t brain; bool flags[8]; float values[]; };
layout(binding = 1) buffer Held { Matrix(8, 8, A) held; }; //~ error: a block cannot hold
layout(buffer_reference) readonly buffer Source { float given[]; };
int negated(const in int x) { return -x; }
void main() {
    Matrix(16, 8, A) a;
    Matrix(16, 8, B) b;
    Matrix(16, 8, Accumulator) c;
    Matrix(size, 8, A) unknown; //~ error: constant expression
    coopMatMulAdd(a, b, c); //~ error: M by K, K by N and M by N
    coopMatMulAdd(b, a, c); //~ error: takes an A, a B and an accumulator
    a + b; //~ error: `+`
    a == a; //~ error: `==`
    Matrix(16, 8, B)(a); //~ error: changes the use only of an accumulator
    Matrix(16, 8, A)(1.0, 2.0); //~ error: from one value
    coopMatLoad(a, flags, 0, 8, 0); //~ error: needs an array of numbers
    coopMatLoad(a, values, 0, 8, 7); //~ error: has no such layout
    coopMatReduceNV(c, c, gl_CooperativeMatrixReduceRowNV, negated); //~ error: a function of two components
    setTensorLayoutDimensionNV(createTensorLayoutNV(2), 1); //~ error: a number for each dimension
    Source source;
    coopMatStore(a, source.given, 0, 8, 0); //~ error: `given` is `readonly`
    brain + brain; //~ error: `+`
}
