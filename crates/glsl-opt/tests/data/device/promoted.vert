// target: vulkan1.0
// target: vulkan1.1
// target: vulkan1.2
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) readonly buffer B { float16_t h; };
void main() { gl_Position = vec4(h * h, gl_DrawID, 0, 1); }
// ----
Vulkan 1.0
    VK_KHR_16bit_storage
    VK_KHR_shader_draw_parameters
    VK_KHR_shader_float16_int8
    VkPhysicalDevice16BitStorageFeaturesKHR::storageBuffer16BitAccess
    VkPhysicalDeviceShaderFloat16Int8FeaturesKHR::shaderFloat16
Vulkan 1.1
    VK_KHR_shader_float16_int8
    VkPhysicalDevice16BitStorageFeatures::storageBuffer16BitAccess
    VkPhysicalDeviceShaderDrawParametersFeatures::shaderDrawParameters
    VkPhysicalDeviceShaderFloat16Int8FeaturesKHR::shaderFloat16
Vulkan 1.2
    VkPhysicalDeviceVulkan11Features::shaderDrawParameters
    VkPhysicalDeviceVulkan11Features::storageBuffer16BitAccess
    VkPhysicalDeviceVulkan12Features::shaderFloat16
