#version 450
layout(local_size_x = 1) in;
layout(std430) buffer Data { float x; int exponent; uint a, b; };
void main() {
    x += modf(x, x);
    x = frexp(x, exponent);
    a = uaddCarry(a, b, b);
    umulExtended(a, b, a, b);
}
// ----
(glsl-ir 1)
(stage comp)
(modes (local_size 1 1 1))
(block Data std430
  (float x)
  (int exponent)
  (uint a)
  (uint b))
(buffer Data %Data (binding 0) assigned_binding)
(function main ()
  (let %1 (member %Data x))
  (let %2 (trunc %1))
  (let %3 %2)
  (let %4 (sub %1 %2))
  (assign (member %Data x) %3)
  (assign (member %Data x) (add (member %Data x) %4))
  (let %5 (member %Data x))
  (let %6 (frexp_exp %5))
  (let %7 (frexp_sig %5))
  (assign (member %Data exponent) %6)
  (assign (member %Data x) %7)
  (let %8 (member %Data a))
  (let %9 (member %Data b))
  (let %10 (carry %8 %9))
  (let %11 (add %8 %9))
  (assign (member %Data b) %10)
  (assign (member %Data a) %11)
  (let %12 (member %Data a))
  (let %13 (member %Data b))
  (let %14 (mul_high %12 %13))
  (let %15 (mul %12 %13))
  (let %16 %15)
  (assign (member %Data a) %14)
  (assign (member %Data b) %16))
