// target: vulkan1.2
#version 460
#extension GL_EXT_scalar_block_layout : require
#extension GL_EXT_shared_memory_block : require
layout(scalar) shared B { vec3 a[2]; };
layout(binding = 1) buffer Out { float x; };
void main() { a[gl_LocalInvocationIndex].x = 1.0; barrier(); x = a[1].x; }
// ----
Vulkan 1.2
    VK_KHR_workgroup_memory_explicit_layout
    VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR::workgroupMemoryExplicitLayout
    VkPhysicalDeviceWorkgroupMemoryExplicitLayoutFeaturesKHR::workgroupMemoryExplicitLayoutScalarBlockLayout
