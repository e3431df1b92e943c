#version 450
#extension GL_ARB_sparse_texture2 : require
layout(binding = 0) uniform sampler2D plane;
layout(location = 0) out vec4 color;
void main() { sparseTextureARB(plane, vec2(0), color); } //~ error: TGSI does not support sparse lookups
