// target: vulkan1.0
// target: vulkan1.1
#version 460
// Vulkan goes by the declaration.
layout(binding = 0) buffer B { readonly vec4 a; vec4 b; };
void main() { gl_Position = a + b; }
// ----
Vulkan 1.0
    VkPhysicalDeviceFeatures::vertexPipelineStoresAndAtomics
Vulkan 1.1
    VkPhysicalDeviceFeatures::vertexPipelineStoresAndAtomics
