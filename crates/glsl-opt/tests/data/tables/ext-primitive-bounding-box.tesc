#version 310 es
// target: opengl
// refused by: TGSI
#extension GL_EXT_primitive_bounding_box : require
#extension GL_EXT_tessellation_shader : require
layout(vertices = 3) out;
void main() { gl_BoundingBoxEXT[0] = gl_in[0].gl_Position; gl_BoundingBoxEXT[1] = gl_in[1].gl_Position; }
