#version 150
// target: opengl
#extension GL_ARB_explicit_attrib_location : require
in vec4 v;
layout(location = 1) out vec4 color;
void main() { color = v; }
