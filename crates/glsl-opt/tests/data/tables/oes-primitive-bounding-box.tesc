#version 310 es
// target: opengl
// refused by: TGSI
#extension GL_OES_primitive_bounding_box : require
#extension GL_OES_tessellation_shader : require
layout(vertices = 3) out;
void main() { gl_BoundingBoxOES[0] = gl_in[0].gl_Position; gl_BoundingBoxOES[1] = gl_in[1].gl_Position; }
