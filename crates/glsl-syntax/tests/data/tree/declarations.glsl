#version 450
layout(shared, binding = 1 + 1) uniform Block { layout(row_major) mat2x3 m; float a, b[]; } blocks[2];
layout(local_size_x = 8) in;
invariant a, b;
precision highp float;
struct S { int a; } s, t[2];
const float[2] table[3] = { { a, b }, c, };
highp S f(const in S[2] a[3], int);;
void main(void) {
    S a;
    S[2] b = c, d[];
    S[][2] e;
    b[2];
    int;
    const S g = h;
    struct { bool a; } i;
    float local(int);
    precise a;
    usampler2DMSArray j;
}
// ----
(block (layout shared binding=(+ 1 1)) uniform Block (variables (layout row_major) Matrix(F32, 2, 3) m) (variables Scalar(F32) a b[_]) blocks)[2]
(qualify (layout local_size_x=8) in)
(qualify invariant a b)
(highp Scalar(F32))
(variables (struct S (variables Scalar(I32) a)) s t[2])
(variables const Scalar(F32)[2] table[3]=(list (list a b) c))
(function highp S f (const in S[2] a)[3] (Scalar(I32) _))
(function Void main)
  (variables S a)
  (variables S[2] b=c d[_])
  (variables S[_][2] e)
  (index b 2)
  (variables Scalar(I32))
  (variables const S g=h)
  (variables (struct _ (variables Scalar(Bool) a)) i)
  (function Scalar(F32) local (Scalar(I32) _))
  (qualify precise a)
  (variables Image(ImageType { class: Combined, scalar: U32, dimension: D2, arrayed: true, multisampled: true, shadow: false }) j)
