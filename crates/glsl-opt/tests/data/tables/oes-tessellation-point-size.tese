#version 310 es
// target: opengl
#extension GL_OES_tessellation_point_size : require
#extension GL_OES_tessellation_shader : require
layout(triangles, point_mode) in;
void main() { gl_PointSize = gl_in[0].gl_PointSize * gl_TessCoord.x; }
