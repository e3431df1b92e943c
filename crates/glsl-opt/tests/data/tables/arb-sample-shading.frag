#version 330
// target: opengl
#extension GL_ARB_sample_shading : require
out vec2 place;
void main() { place = gl_SamplePosition; gl_SampleMask[0] = gl_NumSamples << gl_SampleID; }
