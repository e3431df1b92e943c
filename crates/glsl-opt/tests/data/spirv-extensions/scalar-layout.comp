#version 450
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
layout(binding = 0, scalar) buffer Mesh { float scale; mat3 turn; vec3 corners[]; };
void main() { corners[corners.length() - 1] = turn * corners[0] * scale; }
// ----
; Version: 1.0
OpCapability Shader
; Version: 1.6
OpCapability Shader
