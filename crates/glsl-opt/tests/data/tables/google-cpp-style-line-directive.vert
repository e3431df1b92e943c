#version 450
// target: opengl
#extension GL_GOOGLE_cpp_style_line_directive : require
#line 40 "generated.glsl"
void main() { gl_Position = vec4(__LINE__); }
