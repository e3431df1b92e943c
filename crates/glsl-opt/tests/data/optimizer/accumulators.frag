#version 330
// The elements of an array are values in a loop, though it is read at an unknown index afterwards.
flat in int count;
in vec2 x;
out float sum;
void main() {
    float sums[2];
    for (int k = 0; k < 2; k++) sums[k] = 0.0;
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < 2; k++) sums[k] += x[k];
    }
    sum = sums[count & 1];
}
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(input int count (location 0) flat assigned_location keep)
(input vec2 x (location 1) assigned_location keep)
(output float sum (location 0) assigned_location)
(function main ()
  (local float %1)
  (local float %2)
  (local int i)
  (assign %1 0.0)
  (assign %2 0.0)
  (assign i 0)
  (let %3 count)
  (let %4 x)
  (let %5 (swizzle %4 x))
  (let %6 (swizzle %4 y))
  (loop
    (if (not (less i %3))
      (then
        (let %7 %1)
        (let %8 %2)
        (break)))
    (assign %1 (add %1 %5))
    (assign %2 (add %2 %6))
    (assign i (add i 1)))
  (assign sum (element (construct (array float 2) %7 %8) (bit_and %3 1))))
