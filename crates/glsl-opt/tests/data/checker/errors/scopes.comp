#version 450
// target: vulkan
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uint flag; int scope; };
devicecoherent float own; //~ error: only an image or a buffer
void main() {
    atomicLoad(flag, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease); //~ error: cannot release
    atomicStore(flag, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire); //~ error: cannot acquire
    atomicAdd(flag, 1u, 9, gl_StorageSemanticsNone, gl_SemanticsRelaxed); //~ error: has no such scope
    atomicAdd(flag, 1u, gl_ScopeDevice, gl_StorageSemanticsNone, scope); //~ error: constant
    atomicOr(flag, 1u, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsAcquire); //~ error: needs storage semantics
    memoryBarrier(gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed); //~ error: must acquire or release
    controlBarrier(gl_ScopeDevice, gl_ScopeDevice, 0, 0); //~ error: waits only for a workgroup or a subgroup
    atomicCompSwap(flag, 1u, 2u, gl_ScopeDevice, 0, 0, 64, gl_SemanticsAcquire); //~ error: when its comparison fails
    fwidth(float(flag)); //~ error: GL_KHR_compute_shader_derivatives
}
