// program: a geometry shader reads the scalars of each vertex
// option: from-opengl
// option: limit MaxGeometryInputComponents 4
// state: default
// shader: vert
#version 430
in vec2 p;
out float a[2];
void main() { a = float[](p.x, p.y); }
// shader: geom
#version 430
layout(lines) in;
layout(points, max_vertices = 1) out;
in float a[][2];
void main() { gl_Position = vec4(a[0][0], a[0][1], a[1][0], a[1][1]); EmitVertex(); }
// ----
; default
(stage vert)
(language 430 vulkan)
(input vec2 p (location 0) assigned_location)
(output uint a_part0 (location 0) assigned_location)
(output uint a_part1 (location 0) (component 1) assigned_location)
(function main ()
  (let %1 p)
  (assign a_part0 (bitcast uint (swizzle %1 x)))
  (assign a_part1 (bitcast uint (swizzle %1 y))))
(stage geom)
(language 430 vulkan)
(modes (input_primitive lines) (output_primitive points) (output_vertices 1))
(output vec4 gl_Position built_in)
(input (array uint 2) a_part0 (location 0) assigned_location)
(input (array uint 2) a_part1 (location 0) (component 1) assigned_location)
(function main ()
  (let %1 (bitcast float (element a_part0 1)))
  (let %2 (bitcast float (element a_part1 1)))
  (assign gl_Position (construct vec4 (bitcast float (element a_part0 0)) (bitcast float (element a_part1 0)) %1 %2))
  (assign gl_Position z (mul (add %1 %2) 0.5))
  (intrinsic EmitVertex))
