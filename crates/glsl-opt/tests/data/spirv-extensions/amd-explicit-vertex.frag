#version 450
#extension GL_AMD_shader_explicit_vertex_parameter : require
layout(location = 0) __explicitInterpAMD in vec2 corner;
layout(location = 0) out vec2 color;
void main() {
    color = interpolateAtVertexAMD(corner, 2) + gl_BaryCoordPullModelAMD.xz;
    color += gl_BaryCoordNoPerspAMD + gl_BaryCoordNoPerspCentroidAMD + gl_BaryCoordNoPerspSampleAMD;
    color += gl_BaryCoordSmoothAMD + gl_BaryCoordSmoothCentroidAMD + gl_BaryCoordSmoothSampleAMD;
}
// ----
; Version: 1.0
OpCapability Shader
OpExtension "SPV_AMD_shader_explicit_vertex_parameter"
; Version: 1.6
OpCapability Shader
OpExtension "SPV_AMD_shader_explicit_vertex_parameter"
