// target: vulkan1.0
// target: vulkan1.3
#version 460
layout(binding = 0) writeonly uniform image2D image;
void main() { imageStore(image, ivec2(0), vec4(1)); }
// ----
Vulkan 1.0
    VkPhysicalDeviceFeatures::fragmentStoresAndAtomics
    VkPhysicalDeviceFeatures::shaderStorageImageWriteWithoutFormat
Vulkan 1.3
    VkPhysicalDeviceFeatures::fragmentStoresAndAtomics
