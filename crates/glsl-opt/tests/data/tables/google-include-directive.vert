#version 450
// target: opengl
#extension GL_GOOGLE_include_directive : require
// It implies the extension that lets `#line` name a file. Files are included with or without it.
#line 40 "generated.glsl"
void main() { gl_Position = vec4(__LINE__); }
