#version 450
#pragma use_vulkan_memory_model
// target: vulkan1.3
#extension GL_EXT_control_flow_attributes2 : require
#extension GL_EXT_function_control_attributes : require
#extension GL_EXT_expect_assume : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_subgroup_uniform_control_flow : require
#extension GL_EXT_nontemporal_keyword : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int count; nontemporal float values[]; };
float twice(float x) [[noinline]] { return x + x; }
void main() [[maximally_reconverges, subgroup_uniform_control_flow]] {
    assumeEXT(count > 0);
    [[min_iterations(1), max_iterations(8), iteration_multiple(2), peel_count(1), partial_count(2)]]
    for (int i = 0; i < (count & 7); i++) {
        if (expectEXT(values[i] > 0.0, true)) values[i] = twice(values[i]);
    }
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability ExpectAssumeKHR
OpExtension "SPV_KHR_expect_assume"
OpExtension "SPV_KHR_maximal_reconvergence"
OpExtension "SPV_KHR_subgroup_uniform_control_flow"
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability ExpectAssumeKHR
OpExtension "SPV_KHR_expect_assume"
OpExtension "SPV_KHR_maximal_reconvergence"
OpExtension "SPV_KHR_subgroup_uniform_control_flow"
