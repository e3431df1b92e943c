#version 310 es
// target: opengl
#extension GL_EXT_geometry_point_size : require
#extension GL_EXT_geometry_shader : require
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_PointSize = gl_in[0].gl_PointSize * 2.0; EmitVertex(); }
