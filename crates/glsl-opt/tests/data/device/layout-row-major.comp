// target: vulkan1.1
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar, row_major) buffer B { mat4x3 m; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.1
