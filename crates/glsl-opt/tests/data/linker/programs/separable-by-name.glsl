// program: the outer varyings of a separable program are numbered by their names
// option: separable
// shader: frag
#version 410
in vec4 b, a;
out vec4 second, first;
void main() { first = a; second = b; }
// ----
(glsl-ir 1)
(stage frag)
(language 410)
(input vec4 b (location 1) assigned_location keep)
(input vec4 a (location 0) assigned_location keep)
(output vec4 second (location 0) assigned_location)
(output vec4 first (location 1) assigned_location)
(function main ()
  (assign first a)
  (assign second b))
