#version 450
// runs: no
// target: vulkan1.1
#extension GL_EXT_spirv_intrinsics : require
spirv_execution_mode(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 5027);
spirv_instruction(id = 204) uint reversed(uint bits);
spirv_instruction(set = "GLSL.std.450", id = 35) float split(float number, spirv_by_reference float whole);
spirv_instruction(extensions = ["SPV_KHR_shader_clock"], capabilities = [5055], id = 5056) uvec2 now(uint scope);
spirv_decorate(extensions = ["SPV_EXT_shader_stencil_export"], capabilities = [5013], 11, 5014) out int stencil;
spirv_storage_class(6) float kept;
spirv_instruction(set = "GLSL.std.450", id = 31) float root(float number);
layout(location = 0) in float number;
void main() {
    float whole;
    kept = split(root(number), whole);
    stencil = int(reversed(now(3u).x) + uint(kept * whole));
}
// ----
; Version: 1.3
OpCapability Shader
OpCapability StencilExportEXT
OpCapability ShaderClockKHR
OpExtension "SPV_EXT_shader_stencil_export"
OpExtension "SPV_KHR_shader_clock"
; Version: 1.6
OpCapability Shader
OpCapability StencilExportEXT
OpCapability ShaderClockKHR
OpExtension "SPV_EXT_shader_stencil_export"
OpExtension "SPV_KHR_shader_clock"
