// program: unread outputs and components go, back through every stage, but a captured one stays
// option: capture age
// shader: vert
#version 150
in vec4 position;
out vec4 passed;
out float wasted;
void main() { passed = position * 2.0; wasted = sin(position.x); }
// shader: geom
#version 150
layout(points) in;
layout(points, max_vertices = 1) out;
in vec4 passed[];
in float wasted[];
out vec4 tint;
out float unread, age;
void main() { tint = vec4(passed[0].xy, cos(wasted[0]), 0); unread = wasted[0]; age = 3.0; EmitVertex(); }
// shader: frag
#version 150
in vec4 tint;
in float unread;
out vec2 color;
void main() { color = tint.xy; }
// ----
(glsl-ir 1)
(stage vert)
(language 150)
(input vec4 position (location 0) assigned_location)
(output vec4 passed (location 0) assigned_location)
(function main () (assign passed (mul position 2.0)))
(glsl-ir 1)
(stage geom)
(language 150)
(modes (input_primitive points) (output_primitive points) (output_vertices 1) (xfb_stride 0 4))
(input (array vec4 1) passed (location 0) assigned_location)
(output vec4 tint (location 0) assigned_location)
(output float age (location 2) (xfb_buffer 0) (xfb_offset 0) assigned_location keep)
(function main ()
  (assign tint xy (swizzle (element passed 0) xy))
  (assign age 3.0)
  (intrinsic EmitVertex))
(glsl-ir 1)
(stage frag)
(language 150)
(input vec4 tint (location 0) assigned_location)
(output vec2 color (location 0) assigned_location)
(function main () (assign color (swizzle tint xy)))
