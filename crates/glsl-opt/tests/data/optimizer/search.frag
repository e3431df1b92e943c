#version 330
// A loop of unknown length stays. What it does not change is hoisted, and the early return of its function is inlined.
uniform int count;
uniform float limits[4], scale;
in float x;
out int found;
int search(float value) {
    for (int i = 0; i < count; i++) {
        if (limits[i] > value * scale) return i;
    }
    return -1;
}
void main() { found = search(x); }
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(uniform int count (location 0) assigned_location)
(uniform (array float 4) limits (location 1) assigned_location)
(uniform float scale (location 5) assigned_location)
(input float x (location 0) assigned_location keep)
(output int found (location 0) assigned_location)
(function main ()
  (local int i)
  (local bool %1)
  (assign i 0)
  (let %2 count)
  (let %3 (mul x scale))
  (loop
    (if (not (less i %2))
      (then
        (assign %1 false)
        (break)))
    (if (less %3 (element limits i))
      (then
        (let %4 i)
        (assign %1 true)
        (break)))
    (assign i (add i 1)))
  (assign found (csel %1 %4 -1)))
