// target: vulkan1.2
#version 460
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer B { float f; };
layout(binding = 1, r32f) uniform image2D image;
shared int64_t wide;
shared float least;
void main() {
    atomicExchange(f, 1.0);
    imageAtomicAdd(image, ivec2(0), 1.0);
    atomicAdd(wide, 1l);
    atomicMin(least, 1.0);
}
// ----
Vulkan 1.2
    VK_EXT_shader_atomic_float
    VK_EXT_shader_atomic_float2
    VkPhysicalDeviceFeatures::shaderInt64
    VkPhysicalDeviceShaderAtomicFloat2FeaturesEXT::shaderSharedFloat32AtomicMinMax
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT::shaderBufferFloat32Atomics
    VkPhysicalDeviceShaderAtomicFloatFeaturesEXT::shaderImageFloat32AtomicAdd
    VkPhysicalDeviceVulkan12Features::shaderSharedInt64Atomics
