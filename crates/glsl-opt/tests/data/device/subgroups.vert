// target: vulkan1.2
#version 460
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_rotate : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(push_constant) uniform P { uint lane; };
void main() {
    float x = subgroupClusteredRotate(float(gl_VertexIndex), 1, 4);
    gl_Position = vec4(subgroupBroadcast(x, lane), subgroupQuadSwapVertical(int64_t(x)), 0, 1);
}
// ----
Vulkan 1.2
    VK_KHR_shader_subgroup_rotate
    VkPhysicalDeviceFeatures::shaderInt64
    VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR::shaderSubgroupRotate
    VkPhysicalDeviceShaderSubgroupRotateFeaturesKHR::shaderSubgroupRotateClustered
    VkPhysicalDeviceVulkan12Features::shaderSubgroupExtendedTypes
    VkPhysicalDeviceVulkan12Features::subgroupBroadcastDynamicId
    VkPhysicalDeviceSubgroupProperties::quadOperationsInAllStages has VK_TRUE
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_BALLOT_BIT
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_BASIC_BIT
    VkPhysicalDeviceSubgroupProperties::supportedOperations has VK_SUBGROUP_FEATURE_QUAD_BIT
    VkPhysicalDeviceSubgroupProperties::supportedStages has VK_SHADER_STAGE_VERTEX_BIT
