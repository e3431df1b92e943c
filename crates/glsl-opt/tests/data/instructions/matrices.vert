#version 450
#define Matrix_float mat2
#define Matrix_double dmat2
layout(std140, binding = 0) uniform In { Matrix_$T g, h; $V2 u, v; $T a; };
layout(std430, binding = 1) buffer Out { Matrix_$T rm; $V2 rv; $T r; };
void main() { $ROW; }
// row: float double: rm = g * h
// row: float double: rv = g * u
// row: float double: rv = u * g
// row: float double: rm = g * a
// row: float double: rm = g - h
// row: float double: rm = matrixCompMult(g, h)
// row: float double: rm = outerProduct(u, v)
// row: float double: rm = transpose(g)
// row: float double: r = determinant(g)
// row: float double: rm = inverse(g)
// ----
rm = g * h
  float: Store(rm, MatrixTimesMatrix(g, h)) | rm = g * h; | MUL MAD MUL MAD STORE STORE
  double: Store(rm, MatrixTimesMatrix(g, h)) | rm = g * h; | DMUL DMUL DMUL DMUL DADD DADD DMUL DMUL DMUL DMUL DADD DADD MOV STORE MOV STORE
rv = g * u
  float: Store(rv, MatrixTimesVector(g, u)) | rv = g * u; | MUL T[0].xy C[0].xyyy C[4].xxxx; MAD T[0].xy C[1].xyyy C[4].yyyy T[0].xyyy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {16 0 0 0}
  double: Store(rv, MatrixTimesVector(g, u)) | rv = g * u; | DMUL DMUL DMUL DMUL DADD DADD MOV STORE
rv = u * g
  float: Store(rv, VectorTimesMatrix(u, g)) | rv = u * g; | DP2 T[0].x C[4].xyyy C[0].xyyy; DP2 T[0].y C[4].xyyy C[1].xyyy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; IMM[0] UINT32 {16 0 0 0}
  double: Store(rv, VectorTimesMatrix(u, g)) | rv = u * g; | DMUL DMUL DMUL DMUL DADD DADD MOV STORE
rm = g * a
  float: Store(rm, MatrixTimesScalar(g, a)) | rm = g * a; | MUL T[0].xy C[0].xyyy C[5].xxxx; MUL T[0].zw C[1].xxxy C[5].xxxx; STORE B[0].xy IMM[0].xxxx T[0].xyyy; STORE B[0].xy IMM[0].yyyy T[0].zwww; IMM[0] UINT32 {0 8 0 0}
  double: Store(rm, MatrixTimesScalar(g, a)) | rm = g * a; | DMUL DMUL DMUL DMUL MOV STORE MOV STORE
rm = g - h
  float: Store(rm, CompositeConstruct(FSub(CompositeExtract(g, 0), CompositeExtract(h, 0)), FSub(CompositeExtract(g, 1), CompositeExtract(h, 1)))) | rm = g - h; | ADD T[0].xy C[0].xyyy -C[2].xyyy; ADD T[0].zw C[1].xxxy -C[3].xxxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; STORE B[0].xy IMM[0].yyyy T[0].zwww; IMM[0] UINT32 {0 8 0 0}
  double: Store(rm, CompositeConstruct(FSub(CompositeExtract(g, 0), CompositeExtract(h, 0)), FSub(CompositeExtract(g, 1), CompositeExtract(h, 1)))) | rm = g - h; | DNEG DNEG DADD DADD DNEG DNEG DADD DADD MOV STORE MOV STORE
rm = matrixCompMult(g, h)
  float: Store(rm, CompositeConstruct(FMul(CompositeExtract(g, 0), CompositeExtract(h, 0)), FMul(CompositeExtract(g, 1), CompositeExtract(h, 1)))) | rm = matrixCompMult(g, h); | MUL T[0].xy C[0].xyyy C[2].xyyy; MUL T[0].zw C[1].xxxy C[3].xxxy; STORE B[0].xy IMM[0].xxxx T[0].xyyy; STORE B[0].xy IMM[0].yyyy T[0].zwww; IMM[0] UINT32 {0 8 0 0}
  double: Store(rm, CompositeConstruct(FMul(CompositeExtract(g, 0), CompositeExtract(h, 0)), FMul(CompositeExtract(g, 1), CompositeExtract(h, 1)))) | rm = matrixCompMult(g, h); | DMUL DMUL DMUL DMUL MOV STORE MOV STORE
rm = outerProduct(u, v)
  float: Store(rm, OuterProduct(u, v)) | rm = outerProduct(u, v); | MUL T[0] C[4].xyxy C[4].zzww; STORE B[0].xy IMM[0].xxxx T[0].xyyy; STORE B[0].xy IMM[0].yyyy T[0].zwww; IMM[0] UINT32 {0 8 0 0}
  double: Store(rm, OuterProduct(u, v)) | rm = outerProduct(u, v); | DMUL DMUL DMUL DMUL MOV STORE MOV STORE
rm = transpose(g)
  float: Store(rm, Transpose(g)) | rm = transpose(g); | MOV MOV STORE MOV MOV STORE
  double: Store(rm, Transpose(g)) | rm = transpose(g); | MOV MOV STORE MOV MOV STORE
r = determinant(g)
  float: Store(r, Determinant(g)) | r = determinant(g); | MUL T[0].x C[0].xxxx C[1].yyyy; MAD T[0].x -C[0].yyyy C[1].xxxx T[0].xxxx; STORE B[0].x IMM[0].xxxx T[0].xxxx; IMM[0] UINT32 {24 0 0 0}
  double: Store(r, Determinant(g)) | r = determinant(g); | DMUL DMUL DNEG DADD STORE
rm = inverse(g)
  float: Store(rm, MatrixInverse(g)) | rm = inverse(g); | MOV MOV MOV MOV MUL MAD DIV STORE STORE
  double: Store(rm, MatrixInverse(g)) | rm = inverse(g); | DNEG DNEG DMUL DMUL DNEG DADD DDIV DDIV DDIV DDIV MOV STORE MOV STORE
