#version 300 es
out vec3 never;
void main() { if (gl_VertexID > 0) gl_PointSize = 4.0; }
