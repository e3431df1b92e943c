// target: vulkan1.0
// target: vulkan1.3
#version 460
void main() { if (gl_FragCoord.x > 1.0) discard; }
// ----
Vulkan 1.0
Vulkan 1.3
    VkPhysicalDeviceVulkan13Features::shaderDemoteToHelperInvocation
