#version 330
// target: opengl
#extension GL_AMD_vertex_shader_layer : require
void main() { gl_Layer = gl_InstanceID; }
