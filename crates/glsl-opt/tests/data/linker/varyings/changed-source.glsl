// program: outputs that come from one variable are no copies if it changes in between, nor is a half-known vector split
// shader: vert
#version 150
in float x;
in int count;
out float early, late;
out vec2 half_known;
void main() {
    float sum = x;
    for (int i = 0; i < count; i++) sum *= x;
    early = sum;
    for (int i = 0; i < count; i++) sum += x;
    late = sum;
    half_known = vec2(1.0, x);
}
// shader: frag
#version 150
in float early, late;
in vec2 half_known;
out vec4 color;
void main() { color = vec4(early, late, half_known); }
// ----
(glsl-ir 1)
(stage vert)
(language 150)
(input float x (location 0) assigned_location)
(input int count (location 1) assigned_location)
(output float early (location 0) assigned_location)
(output float late (location 1) assigned_location)
(output vec2 half_known (location 2) assigned_location)
(function main ()
  (local float sum)
  (local int i)
  (local float sum%1)
  (local int i%1)
  (let sum%2 x)
  (assign sum sum%2)
  (assign i 0)
  (let %1 count)
  (loop
    (if (not (less i %1))
      (then
        (let sum%3 sum)
        (break)))
    (assign sum (mul sum%2 sum))
    (assign i (add i 1)))
  (assign sum%1 sum%3)
  (assign i%1 0)
  (loop
    (if (not (less i%1 %1))
      (then
        (let sum%4 sum%1)
        (break)))
    (assign sum%1 (add sum%1 sum%2))
    (assign i%1 (add i%1 1)))
  (assign early sum%3)
  (assign late sum%4)
  (assign half_known (construct vec2 1.0 sum%2)))
(glsl-ir 1)
(stage frag)
(language 150)
(input float early (location 0) assigned_location)
(input float late (location 1) assigned_location)
(input vec2 half_known (location 2) assigned_location)
(output vec4 color (location 0) assigned_location)
(function main () (assign color (construct vec4 early late half_known)))
