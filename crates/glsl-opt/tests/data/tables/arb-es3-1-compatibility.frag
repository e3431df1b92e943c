#version 440
// target: opengl
#extension GL_ARB_ES3_1_compatibility : require
out int n;
void main() { n = mix(1, gl_MaxSamples, gl_HelperInvocation); }
