#version 450
#extension GL_AMD_shader_trinary_minmax : require
layout(location = 0) in vec3 v;
layout(location = 0) out vec3 color;
void main() { color = vec3(min3(v.x, v.y, v.z), mid3(v.x, v.y, v.z), max3(v.x, v.y, v.z)); }
// ----
; Version: 1.0
OpCapability Shader
; Version: 1.6
OpCapability Shader
