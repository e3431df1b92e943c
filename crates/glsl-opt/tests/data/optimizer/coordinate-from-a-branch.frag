#version 330
// Only two lanes of `v` need a phi. Their swizzle is made where the branches meet, and is computed inside the branch.
uniform int count;
in vec2 p;
out vec4 color, slope;
void main() {
    vec4 v = vec4(1.0);
    if (p.x > 0.0) {
        float sum = 0.0;
        for (int i = 0; i < count; i++) sum += p.y;
        v.xy = vec2(abs(sum), 2.0);
    }
    color = v;
    slope = dFdx(v);
}
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(uniform int count (location 0) assigned_location)
(input vec2 p (location 0) assigned_location keep)
(output vec4 color (location 0) assigned_location)
(output vec4 slope (location 1) assigned_location)
(function main ()
  (local float sum)
  (local int i)
  (local vec2 %1)
  (let %2 p)
  (if (less 0.0 (swizzle %2 x))
    (then
      (assign sum 0.0)
      (assign i 0)
      (let %3 count)
      (let %4 (swizzle %2 y))
      (loop
        (if (not (less i %3))
          (then
            (let sum%1 sum)
            (break)))
        (assign sum (add sum %4))
        (assign i (add i 1)))
      (assign %1 (construct vec2 (abs sum%1) 2.0)))
    (else (assign %1 (vec2 1.0))))
  (let v (construct vec4 %1 (vec2 1.0)))
  (let %5 (dfdx v))
  (assign color v)
  (assign slope %5))
