#version 460
// run: --target-env vulkan1.3 --run --group=4 --input least=nan --input most=1.5
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#pragma use_vulkan_memory_model
#define RELAXED gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { uint count, seen[8], texel; float least, most; };
layout(binding = 1, r32ui) uniform uimage2D picture;
void main() {
    uint own = gl_LocalInvocationIndex;
    // Only one subgroup comes here, and waits for no other.
    if (own < 4u) controlBarrier(gl_ScopeSubgroup, RELAXED);
    atomicAdd(count, 1u, RELAXED);
    controlBarrier(gl_ScopeWorkgroup, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquireRelease);
    seen[own] = atomicLoad(count, RELAXED);
    if (own != 0u) return;
    imageStore(picture, ivec2(0), uvec4(0u));
    imageAtomicStore(picture, ivec2(0), 5u, RELAXED);
    imageAtomicCompSwap(picture, ivec2(0), 5u, 6u, RELAXED, gl_StorageSemanticsNone, gl_SemanticsRelaxed);
    atomicStore(texel, imageAtomicLoad(picture, ivec2(0), RELAXED), RELAXED);
    // A number wins over a NaN.
    atomicMax(most, atomicMin(least, 2.0));
}
// ----
status 0
uses Data
uses picture
count = 8u
least = 2.0
most = 1.5
seen = 8u, 8u, 8u, 8u, 8u, 8u, 8u, 8u
texel = 6u
picture(0, 0) = 6u, 0u, 0u, 0u
