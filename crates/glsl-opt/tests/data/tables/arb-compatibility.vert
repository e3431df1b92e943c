#version 140
// target: opengl
// refused by: SPIR-V
#extension GL_ARB_compatibility : require
void main() { gl_Position = ftransform(); }
