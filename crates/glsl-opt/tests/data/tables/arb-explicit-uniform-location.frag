#version 330
// target: opengl
#extension GL_ARB_explicit_uniform_location : require
layout(location = 3) uniform vec4 tint;
out vec4 color;
void main() { color = tint; }
