#version 330
// An array that is only read at an unknown index stays in memory.
flat in int which;
in vec2 x;
out float picked;
void main() {
    float held[2];
    for (int k = 0; k < 2; k++) held[k] = sin(x[k]);
    picked = held[which & 1];
}
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(input int which (location 0) flat assigned_location keep)
(input vec2 x (location 1) assigned_location keep)
(output float picked (location 0) assigned_location)
(function main ()
  (local (array float 2) held)
  (let %1 x)
  (assign (element held 0) (sin (swizzle %1 x)))
  (assign (element held 1) (sin (swizzle %1 y)))
  (assign picked (element held (bit_and which 1))))
