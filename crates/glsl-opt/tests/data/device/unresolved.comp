// target: vulkan1.1
#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(extensions = ["SPV_KHR_float_controls"], capabilities = [4464, 9999], 4459, 32);
void main() {}
// ----
Vulkan 1.1
    unresolved: 9999
    unresolved: DenormPreserve
    unresolved: SPV_KHR_float_controls
