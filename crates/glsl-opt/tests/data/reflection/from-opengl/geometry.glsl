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
