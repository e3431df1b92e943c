#version 450
// Only what is small and harmless is evaluated regardless of its condition.
uniform float table[4];
uniform int i;
out vec3 y;

void main() {
    y.x = i > 0 && table[1] > 0.0 ? 1.0 : table[2];
    y.y = float(i < 4 && table[i] > 0.0);
    y.z = i != 0 ? 8 / i : 0;
}
// ----
(glsl-ir 1)
(stage frag)
(uniform (array float 4) table (location 0) assigned_location)
(uniform int i (location 4) assigned_location)
(output vec3 y (location 0) assigned_location)
(function main ()
  (local bool %1)
  (local int %2)
  (assign y x (csel (and (less 0 i) (less 0.0 (element table 1))) 1.0 (element table 2)))
  (if (less i 4)
    (then (assign %1 (less 0.0 (element table i))))
    (else (assign %1 false)))
  (assign y y (convert float %1))
  (if (not_equal i 0)
    (then (assign %2 (div 8 i)))
    (else (assign %2 0)))
  (assign y z (convert float %2)))
