#version 100
// target: opengl
#extension GL_EXT_separate_shader_objects : require
layout(location = 1) attribute vec4 position;
layout(location = 2) varying vec4 v;
void main() { v = gl_Position = position; }
