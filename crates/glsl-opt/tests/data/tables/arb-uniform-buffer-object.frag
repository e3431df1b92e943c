#version 130
// target: opengl
#extension GL_ARB_uniform_buffer_object : require
layout(std140) uniform Material { vec4 tint; };
out vec4 color;
void main() { color = tint; }
