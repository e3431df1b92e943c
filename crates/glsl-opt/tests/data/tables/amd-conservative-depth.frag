#version 330
// target: opengl
#extension GL_AMD_conservative_depth : require
layout(depth_greater) out float gl_FragDepth;
void main() { gl_FragDepth = gl_FragCoord.z + 0.5; }
