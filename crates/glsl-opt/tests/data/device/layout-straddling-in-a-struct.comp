// target: vulkan1.1
#version 460
#extension GL_EXT_scalar_block_layout : require
struct S { float a; vec2 b; float c; };
layout(binding = 0, scalar) buffer B { vec2 a; S s; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.1
    VK_EXT_scalar_block_layout
    VkPhysicalDeviceScalarBlockLayoutFeaturesEXT::scalarBlockLayout
