#version 400
// target: opengl
// adds nothing: GL_ARB_shader_precision only bounds the errors of a driver's arithmetic.
#extension GL_ARB_shader_precision : require
in vec4 v;
out vec4 color;
void main() { color = v / float(GL_ARB_shader_precision + 2); }
