#version 320 es
// target: opengl
// refused by: TGSI
layout(vertices = 3) out;
void main() { gl_BoundingBox[0] = gl_in[0].gl_Position; gl_BoundingBox[1] = gl_in[1].gl_Position; }
