// target: vulkan1.1
// target: vulkan1.3
#version 460
#extension GL_EXT_null_initializer : require
layout(binding = 0) buffer B { uint n; };
shared uint count = {};
void main() { n = atomicAdd(count, 1); }
// ----
Vulkan 1.1
    VK_KHR_zero_initialize_workgroup_memory
    VkPhysicalDeviceZeroInitializeWorkgroupMemoryFeaturesKHR::shaderZeroInitializeWorkgroupMemory
Vulkan 1.3
    VkPhysicalDeviceVulkan13Features::shaderZeroInitializeWorkgroupMemory
