#version 450
#extension GL_GOOGLE_cpp_style_line_directive : require
#extension GL_GOOGLE_include_directive : require
#line 10 "generated.frag"
layout(location = 0) out vec4 color;
void main() { color = vec4(__LINE__); }
// ----
; Version: 1.0
OpCapability Shader
; Version: 1.6
OpCapability Shader
