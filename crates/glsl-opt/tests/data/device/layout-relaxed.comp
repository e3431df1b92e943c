// target: vulkan1.0
// target: vulkan1.1
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer B { float a; vec3 b; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.0
    VK_KHR_relaxed_block_layout
Vulkan 1.1
