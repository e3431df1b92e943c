#version 320 es
// target: opengl
#extension GL_OES_viewport_array : require
layout(points) in;
layout(points, max_vertices = 1) out;
void main() { gl_ViewportIndex = gl_MaxViewports - 1; gl_Position = gl_in[0].gl_Position; EmitVertex(); }
