#version 450
// target: opengl
#extension GL_ARB_shading_language_include : require
#line 7 "body.glsl"
void main() { gl_Position = vec4(__LINE__); }
