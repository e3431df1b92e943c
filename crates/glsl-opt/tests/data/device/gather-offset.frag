// target: vulkan1.1
#version 460
#extension GL_EXT_shader_realtime_clock : require
layout(binding = 0) uniform sampler2D image;
layout(location = 0) out vec4 x;
void main() { x = textureGatherOffset(image, vec2(0.5), ivec2(clockRealtime2x32EXT())); }
// ----
Vulkan 1.1
    VK_KHR_shader_clock
    VkPhysicalDeviceFeatures::shaderImageGatherExtended
    VkPhysicalDeviceShaderClockFeaturesKHR::shaderDeviceClock
