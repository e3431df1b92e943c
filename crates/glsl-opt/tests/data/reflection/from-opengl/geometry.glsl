// Only the last stage before the rasterizer is corrected, and at each vertex.
// fix-ups: texture
// shader: vert
#version 150 compatibility
void main() { gl_Position = gl_Vertex; gl_FrontColor = gl_Color; }
// shader: geom
#version 150 compatibility
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_Position = gl_in[0].gl_Position; gl_FrontColor = gl_in[0].gl_FrontColor; EmitVertex(); }
// ----
(stage vert)
(language 150 compatibility vulkan)
(output vec4 gl_Position built_in)
(input vec4 gl_Vertex (location 0) assigned_location)
(output vec4 gl_FrontColor (location 7) assigned_location)
(input vec4 gl_Color (location 3) assigned_location)
(function main ()
  (assign gl_Position gl_Vertex)
  (assign gl_FrontColor gl_Color))

(stage geom)
(language 150 compatibility vulkan)
(modes (input_primitive points) (output_primitive points) (output_vertices 1))
(output vec4 gl_Position built_in)
(block gl_PerVertex (vec4 gl_Position built_in) (float gl_PointSize built_in) ((array float 1) gl_ClipDistance built_in))
(input (array gl_PerVertex 1) gl_in)
(output vec4 gl_FrontColor (location 7) assigned_location)
(input (array vec4 1) gl_FrontColor%1 (location 7) assigned_location)
(function main ()
  (assign gl_Position (member (element gl_in 0) gl_Position))
  (assign gl_FrontColor (element gl_FrontColor%1 0))
  (assign gl_FrontColor (clamp gl_FrontColor (vec4 0.0) (vec4 1.0)))
  (assign gl_Position z (mul (add (swizzle gl_Position z) (swizzle gl_Position w)) 0.5))
  (intrinsic EmitVertex))
