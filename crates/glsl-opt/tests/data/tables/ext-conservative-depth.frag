#version 300 es
// target: opengl
#extension GL_EXT_conservative_depth : require
precision mediump float;
layout(depth_greater) out float gl_FragDepth;
void main() { gl_FragDepth = gl_FragCoord.z + 0.125; }
