// target: vulkan1.1
#version 460
#extension GL_EXT_scalar_block_layout : require
layout(binding = 0, std430) uniform B { float a[4]; float last; };
layout(binding = 1) buffer Out { float x; };
void main() { x = last; }
// ----
Vulkan 1.1
    VK_KHR_uniform_buffer_standard_layout
    VkPhysicalDeviceUniformBufferStandardLayoutFeaturesKHR::uniformBufferStandardLayout
