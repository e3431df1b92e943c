// program: an output that only its own shader reads leaves the interface, though it stays in memory
// shader: vert
#version 150
in int at;
out float table[4];
void main() {
    table = float[](0.0, 1.0, 2.0, 3.0);
    table[at] = 4.0;
    gl_Position = vec4(table[3 - at]);
}
// shader: frag
#version 150
void main() {}
// ----
(glsl-ir 1)
(stage vert)
(language 150)
(input int at (location 0) assigned_location)
(private (array float 4) %1)
(output vec4 gl_Position built_in)
(function main ()
  (assign %1 (constant (array float 4) 0.0 1.0 2.0 3.0))
  (let %2 at)
  (assign (element %1 %2) 4.0)
  (assign gl_Position (swizzle (element %1 (sub 3 %2)) xxxx)))
(glsl-ir 1)
(stage frag)
(language 150)
(function main ())
