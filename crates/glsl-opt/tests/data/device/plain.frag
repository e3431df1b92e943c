// target: vulkan1.0
// target: vulkan1.1 spv1.4
// target: vulkan1.0 spv1.5
#version 460
layout(binding = 0) readonly buffer B { vec4 v; };
layout(binding = 1, r32f) readonly uniform image2D image;
layout(location = 0) out vec4 color;
void main() { color = v + imageLoad(image, ivec2(0)); }
// ----
Vulkan 1.0
Vulkan 1.1
    VK_KHR_spirv_1_4
Vulkan 1.2
