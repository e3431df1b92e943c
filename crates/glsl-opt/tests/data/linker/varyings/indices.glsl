// program: an input that is only an index is read, and an output that holds two constants in turn is none
// shader: vert
#version 150
void main() {}
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 2) out;
out vec2 table[2];
flat out int chosen;
void main() {
    table = vec2[](gl_in[0].gl_Position.xy, gl_in[0].gl_Position.zw);
    chosen = 0;
    EmitVertex();
    table = vec2[](gl_in[0].gl_Position.xy, gl_in[0].gl_Position.zw);
    chosen = 1;
    EmitVertex();
}
// shader: frag
#version 150
in vec2 table[2];
flat in int chosen;
out float color;
void main() { color = table[chosen].y; }
// ----
(glsl-ir 1)
(stage vert)
(language 150)
(function main ())
(glsl-ir 1)
(stage geom)
(language 150)
(modes (input_primitive points) (output_primitive points) (output_vertices 2))
(output (array vec2 2) table (location 0) assigned_location)
(output int chosen (location 2) flat assigned_location)
(block gl_PerVertex (vec4 gl_Position built_in) (float gl_PointSize built_in) ((array float 1) gl_ClipDistance built_in))
(input (array gl_PerVertex 1) gl_in)
(function main ()
  (let %1 (member (element gl_in 0) gl_Position))
  (let %2 (construct (array vec2 2) (swizzle %1 xy) (swizzle %1 zw)))
  (assign table %2)
  (assign chosen 0)
  (intrinsic EmitVertex)
  (assign table %2)
  (assign chosen 1)
  (intrinsic EmitVertex))
(glsl-ir 1)
(stage frag)
(language 150)
(input (array vec2 2) table (location 0) assigned_location)
(input int chosen (location 2) flat assigned_location)
(output float color (location 0) assigned_location)
(function main () (assign color (swizzle (element table chosen) y)))
