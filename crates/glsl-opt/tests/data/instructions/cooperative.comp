#version 450
// target: vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix2 : require
#define Matrix(use) coopmat<$T, gl_ScopeSubgroup, 8, 8, use>
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uint i, j; $T s, values[64]; };
Matrix(gl_MatrixUseA) a;
Matrix(gl_MatrixUseB) b;
Matrix(gl_MatrixUseAccumulator) c, d, r;
tensorLayoutNV<1> whole;
tensorViewNV<1> view;
$T sum(const $T x, const $T y) { return x + y; }
$T same(const uint row, const uint column, const $T x) { return x; }
void main() { $ROW; }
// row: float int: r = -c
// row: float int: r = c + d
// row: float int: r = c - d
// row: float int: r = c * d
// row: float int uint: r = c / d
// row: float: r = c * s
// row: float: a = Matrix(gl_MatrixUseA)(c)
// row: float: i = c.length()
// row: float: coopMatLoad(r, values, i, j, gl_CooperativeMatrixLayoutColumnMajor)
// row: float: coopMatStore(c, values, i, j, gl_CooperativeMatrixLayoutRowMajor)
// row: float int uint: r = coopMatMulAdd(a, b, c)
// row: int: r = coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation)
// row: float: coopMatTransposeNV(b, c)
// row: float: coopMatReduceNV(r, c, gl_CooperativeMatrixReduceColumnNV, sum)
// row: float: coopMatPerElementNV(r, c, same)
// row: float: coopMatLoadTensorNV(r, values, i, whole, view)
// row: float: coopMatStoreTensorNV(c, values, i, whole)
// row: float: whole = createTensorLayoutNV(1)
// row: float: whole = setTensorLayoutBlockSizeNV(whole, i)
// row: float: whole = setTensorLayoutDimensionNV(whole, i)
// row: float: whole = setTensorLayoutStrideNV(whole, i)
// row: float: whole = setTensorLayoutClampValueNV(whole, i)
// row: float: whole = sliceTensorLayoutNV(whole, i, j)
// row: float: view = createTensorViewNV(1)
// row: float: view = setTensorViewDimensionsNV(view, i)
// row: float: view = setTensorViewStrideNV(view, i)
// row: float: view = setTensorViewClipNV(view, i, j, 0, 8)
// ----
r = -c
  float: Store(5, FNegate(4)) | coopmat<float, 3, 8, 8, 2> t1 = -c; r = t1; | -
  int: Store(5, SNegate(4)) | coopmat<int, 3, 8, 8, 2> t1 = -c; r = t1; | -
r = c + d
  float: Store(6, FAdd(4, 5)) | coopmat<float, 3, 8, 8, 2> t1 = c + d; r = t1; | -
  int: Store(6, IAdd(4, 5)) | coopmat<int, 3, 8, 8, 2> t1 = c + d; r = t1; | -
r = c - d
  float: Store(6, FSub(4, 5)) | coopmat<float, 3, 8, 8, 2> t1 = c - d; r = t1; | -
  int: Store(6, ISub(4, 5)) | coopmat<int, 3, 8, 8, 2> t1 = c - d; r = t1; | -
r = c * d
  float: Store(6, FMul(4, 5)) | coopmat<float, 3, 8, 8, 2> t1 = c * d; r = t1; | -
  int: Store(6, IMul(4, 5)) | coopmat<int, 3, 8, 8, 2> t1 = c * d; r = t1; | -
r = c / d
  float: Store(6, FDiv(4, 5)) | coopmat<float, 3, 8, 8, 2> t1 = c / d; r = t1; | -
  int: Store(6, SDiv(4, 5)) | coopmat<int, 3, 8, 8, 2> t1 = c / d; r = t1; | -
  uint: Store(6, UDiv(4, 5)) | coopmat<uint, 3, 8, 8, 2> t1 = c / d; r = t1; | -
r = c * s
  float: Store(5, MatrixTimesScalar(4, s)) | coopmat<float, 3, 8, 8, 2> t1 = c * s; r = t1; | -
a = Matrix(gl_MatrixUseA)(c)
  float: Store(4, CooperativeMatrixConvertNV(6)) | coopmat<float, 3, 8, 8, 0> t1 = coopmat<float, 3, 8, 8, 0>(c); a = t1; | -
i = c.length()
  float: Store(i, Bitcast(Bitcast(CooperativeMatrixLengthKHR(TypeCooperativeMatrixKHR(3, 8, 8, 2))))) | int t1 = coopmat<float, 3, 8, 8, 2>(0.0).length(); i = uint(t1); | -
coopMatLoad(r, values, i, j, gl_CooperativeMatrixLayoutColumnMajor)
  float: Store(4, CooperativeMatrixLoadKHR(AccessChain(2, 3, i), 1, j, None)) | coopmat<float, 3, 8, 8, 2> t1; coopMatLoad(t1, values, i, j, 1); r = t1; | -
coopMatStore(c, values, i, j, gl_CooperativeMatrixLayoutRowMajor)
  float: CooperativeMatrixStoreKHR(AccessChain(2, 3, i), 4, 0, j, None) | coopMatStore(c, values, i, j, 0); | -
r = coopMatMulAdd(a, b, c)
  float: Store(9, CooperativeMatrixMulAddKHR(4, 6, 8)) | coopmat<float, 3, 8, 8, 2> t1 = coopMatMulAdd(a, b, c); r = t1; | -
  int: Store(9, CooperativeMatrixMulAddKHR(4, 6, 8, !15)) | coopmat<int, 3, 8, 8, 2> t1 = coopMatMulAdd(a, b, c); r = t1; | -
  uint: Store(9, CooperativeMatrixMulAddKHR(4, 6, 8)) | coopmat<uint, 3, 8, 8, 2> t1 = coopMatMulAdd(a, b, c); r = t1; | -
r = coopMatMulAdd(a, b, c, gl_MatrixOperandsSaturatingAccumulation)
  int: Store(9, CooperativeMatrixMulAddKHR(4, 6, 8, !31)) | coopmat<int, 3, 8, 8, 2> t1 = coopMatMulAdd(a, b, c, 16); r = t1; | -
coopMatTransposeNV(b, c)
  float: Store(4, CooperativeMatrixTransposeNV(6)) | coopmat<float, 3, 8, 8, 1> t1; coopMatTransposeNV(t1, c); b = t1; | -
coopMatReduceNV(r, c, gl_CooperativeMatrixReduceColumnNV, sum)
  float: Store(5, CooperativeMatrixReduceNV(4, !2, 8)) | coopmat<float, 3, 8, 8, 2> t1; coopMatReduceNV(t1, c, 2, sum); r = t1; | -
coopMatPerElementNV(r, c, same)
  float: Store(5, CooperativeMatrixPerElementOpNV(4, 8)) | coopmat<float, 3, 8, 8, 2> t1; coopMatPerElementNV(t1, c, same); r = t1; | -
coopMatLoadTensorNV(r, values, i, whole, view)
  float: Store(4, CooperativeMatrixLoadTensorNV(AccessChain(2, 3, i), 4, 6, None, !1, 8)) | coopmat<float, 3, 8, 8, 2> t1 = r; coopMatLoadTensorNV(t1, values, i, whole, view); r = t1; | -
coopMatStoreTensorNV(c, values, i, whole)
  float: CooperativeMatrixStoreTensorNV(AccessChain(2, 3, i), 4, 6, None, !0) | coopMatStoreTensorNV(c, values, i, whole); | -
whole = createTensorLayoutNV(1)
  float: Store(4, CreateTensorLayoutNV()) | tensorLayoutNV<1, 0> t1 = createTensorLayoutNV(1, 0); whole = t1; | -
whole = setTensorLayoutBlockSizeNV(whole, i)
  float: Store(4, TensorLayoutSetBlockSizeNV(4, i)) | tensorLayoutNV<1, 0> t1 = setTensorLayoutBlockSizeNV(whole, i); whole = t1; | -
whole = setTensorLayoutDimensionNV(whole, i)
  float: Store(4, TensorLayoutSetDimensionNV(4, i)) | tensorLayoutNV<1, 0> t1 = setTensorLayoutDimensionNV(whole, i); whole = t1; | -
whole = setTensorLayoutStrideNV(whole, i)
  float: Store(4, TensorLayoutSetStrideNV(4, i)) | tensorLayoutNV<1, 0> t1 = setTensorLayoutStrideNV(whole, i); whole = t1; | -
whole = setTensorLayoutClampValueNV(whole, i)
  float: Store(4, TensorLayoutSetClampValueNV(4, i)) | tensorLayoutNV<1, 0> t1 = setTensorLayoutClampValueNV(whole, i); whole = t1; | -
whole = sliceTensorLayoutNV(whole, i, j)
  float: Store(4, TensorLayoutSliceNV(4, i, j)) | tensorLayoutNV<1, 0> t1 = sliceTensorLayoutNV(whole, i, j); whole = t1; | -
view = createTensorViewNV(1)
  float: Store(4, CreateTensorViewNV()) | tensorViewNV<1, false, 0> t1 = createTensorViewNV(1, false, 0); view = t1; | -
view = setTensorViewDimensionsNV(view, i)
  float: Store(4, TensorViewSetDimensionNV(4, i)) | tensorViewNV<1, false, 0> t1 = setTensorViewDimensionsNV(view, i); view = t1; | -
view = setTensorViewStrideNV(view, i)
  float: Store(4, TensorViewSetStrideNV(4, i)) | tensorViewNV<1, false, 0> t1 = setTensorViewStrideNV(view, i); view = t1; | -
view = setTensorViewClipNV(view, i, j, 0, 8)
  float: Store(4, TensorViewSetClipNV(4, i, j, 0, 8)) | tensorViewNV<1, false, 0> t1 = setTensorViewClipNV(view, i, j, 0u, 8u); view = t1; | -
