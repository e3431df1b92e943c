#version 330
// An array that an unrolled loop fills with constants becomes a constant, though it is read at an unknown index.
flat in int tap;
out float weight;
void main() {
    float weights[4];
    for (int i = 0; i < 4; i++) weights[i] = 1.0 / float(1 << i);
    weight = weights[tap & 3];
}
// ----
(glsl-ir 1)
(stage frag)
(language 330)
(input int tap (location 0) flat assigned_location keep)
(output float weight (location 0) assigned_location)
(function main ()
  (assign weight (element (constant (array float 4) 1.0 0.5 0.25 0.125) (bit_and tap 3))))
