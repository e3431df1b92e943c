#version 400
// target: opengl
#extension GL_ARB_vertex_attrib_64bit : require
in dvec4 position;
void main() { gl_Position = vec4(position); }
