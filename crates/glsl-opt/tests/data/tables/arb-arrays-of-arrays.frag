#version 330
// target: opengl
#extension GL_ARB_arrays_of_arrays : require
uniform vec4 grid[2][4];
uniform int at;
out vec4 color;
void main() { color = grid[1][at]; }
