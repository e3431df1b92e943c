#version 450
// target: vulkan1.3
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 1) in;
shared Words { uint words[4]; };
shared Vector { vec4 vector; };
layout(binding = 0) buffer Data { vec4 result; };
void main() {
    vector = result;
    words[1] = 0x3F800000u;
    result = vector;
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability WorkgroupMemoryExplicitLayoutKHR
OpExtension "SPV_KHR_workgroup_memory_explicit_layout"
; Version: 1.6
OpCapability Shader
OpCapability WorkgroupMemoryExplicitLayoutKHR
OpExtension "SPV_KHR_workgroup_memory_explicit_layout"
