#version 100
// target: opengl
#extension GL_EXT_frag_depth : require
void main() { gl_FragDepthEXT = gl_FragCoord.z * 0.5; }
