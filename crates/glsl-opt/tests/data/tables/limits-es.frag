#version 300 es
// target: opengl
#extension GL_EXT_blend_func_extended : require
out int sum;
void main() { sum = gl_MaxVertexOutputVectors + gl_MaxFragmentInputVectors + gl_MaxDualSourceDrawBuffers; }
