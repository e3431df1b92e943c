#version 450
// target: vulkan1.1
#extension GL_AMD_shader_ballot : require
#extension GL_AMD_gcn_shader : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { vec3 v; float f; ivec2 i; uint u; uint64_t time; };
void main() {
    f = addInvocationsAMD(f) + addInvocationsInclusiveScanAMD(f) + addInvocationsExclusiveScanAMD(f);
    f += addInvocationsNonUniformAMD(f) + addInvocationsInclusiveScanNonUniformAMD(f);
    f += addInvocationsExclusiveScanNonUniformAMD(f);
    i = minInvocationsAMD(i) + minInvocationsInclusiveScanAMD(i) + minInvocationsExclusiveScanAMD(i);
    i += minInvocationsNonUniformAMD(i) + minInvocationsInclusiveScanNonUniformAMD(i);
    i += minInvocationsExclusiveScanNonUniformAMD(i);
    u = maxInvocationsAMD(u) + maxInvocationsInclusiveScanAMD(u) + maxInvocationsExclusiveScanAMD(u);
    u += maxInvocationsNonUniformAMD(u) + maxInvocationsInclusiveScanNonUniformAMD(u);
    u += maxInvocationsExclusiveScanNonUniformAMD(u);
    v = swizzleInvocationsAMD(v, uvec4(1, 0, 3, 2)) + swizzleInvocationsMaskedAMD(v, uvec3(31, 0, 1));
    u += writeInvocationAMD(u, 7u, 2u) + mbcntAMD(time) + gl_SIMDGroupSizeAMD;
    v = vec3(cubeFaceCoordAMD(v), cubeFaceIndexAMD(v));
    time = timeAMD();
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability Int64
OpCapability Groups
OpCapability GroupNonUniform
OpExtension "SPV_AMD_shader_ballot"
OpExtension "SPV_AMD_gcn_shader"
; Version: 1.6
OpCapability Shader
OpCapability Int64
OpCapability Groups
OpCapability GroupNonUniform
OpExtension "SPV_AMD_shader_ballot"
OpExtension "SPV_AMD_gcn_shader"
