// target: vulkan1.1
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer B { vec3 a[2]; vec2 b; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.1
    VK_EXT_scalar_block_layout
    VkPhysicalDeviceScalarBlockLayoutFeaturesEXT::scalarBlockLayout
