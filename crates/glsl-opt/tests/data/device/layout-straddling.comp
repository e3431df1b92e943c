// target: vulkan1.1
// target: vulkan1.2
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, scalar) buffer B { vec2 a; vec3 b; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.1
    VK_EXT_scalar_block_layout
    VkPhysicalDeviceScalarBlockLayoutFeaturesEXT::scalarBlockLayout
Vulkan 1.2
    VkPhysicalDeviceVulkan12Features::scalarBlockLayout
