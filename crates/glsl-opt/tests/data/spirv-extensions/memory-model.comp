#version 450
// target: vulkan1.1
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { devicecoherent uint message; nonprivate uint note; uint flag; };
layout(binding = 1, r32ui) uniform queuefamilycoherent uimage2D image;
shared uint seen;
void main() {
    note = message + imageLoad(image, ivec2(0)).x;
    atomicStore(flag, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease | gl_SemanticsMakeAvailable);
    seen = atomicLoad(flag, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire | gl_SemanticsMakeVisible);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquireRelease);
    memoryBarrier(gl_ScopeQueueFamily, gl_StorageSemanticsImage, gl_SemanticsRelease);
    imageAtomicStore(image, ivec2(1), seen, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed);
    message = imageAtomicLoad(image, ivec2(2), gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed);
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability VulkanMemoryModelDeviceScope
OpExtension "SPV_KHR_vulkan_memory_model"
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability VulkanMemoryModelDeviceScope
