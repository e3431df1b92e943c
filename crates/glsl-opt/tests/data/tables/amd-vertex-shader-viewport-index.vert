#version 410
// target: opengl
#extension GL_AMD_vertex_shader_viewport_index : require
void main() { gl_ViewportIndex = gl_VertexID; }
