// target: vulkan1.1
#version 460
#extension GL_EXT_texture_offset_non_const : require
#extension GL_ARB_shader_clock : require
layout(binding = 0) uniform sampler2DShadow image;
layout(location = 0) out float x;
void main() { x = textureOffset(image, vec3(0.5), ivec2(clock2x32ARB())); }
// ----
Vulkan 1.1
    VK_KHR_maintenance8
    VK_KHR_shader_clock
    VkPhysicalDeviceFeatures::shaderImageGatherExtended
    VkPhysicalDeviceMaintenance8FeaturesKHR::maintenance8
    VkPhysicalDeviceShaderClockFeaturesKHR::shaderSubgroupClock
