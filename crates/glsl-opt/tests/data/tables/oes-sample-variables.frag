#version 300 es
// target: opengl
#extension GL_OES_sample_variables : require
precision mediump float;
out vec2 place;
void main() { place = gl_SamplePosition; gl_SampleMask[0] = gl_SampleMaskIn[0] >> gl_SampleID; }
