// target: vulkan1.1
#version 460
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_rotate : require
layout(binding = 0) buffer B { float x; };
void main() { x = subgroupRotate(subgroupBroadcast(subgroupQuadSwapVertical(x), 1), 1); }
// ----
Vulkan 1.1
    VK_KHR_shader_subgroup_rotate
    VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR::shaderSubgroupRotate
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_BALLOT_BIT
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_BASIC_BIT
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_QUAD_BIT
    VkPhysicalDeviceSubgroupProperties::supportedStages has VK_SHADER_STAGE_COMPUTE_BIT
