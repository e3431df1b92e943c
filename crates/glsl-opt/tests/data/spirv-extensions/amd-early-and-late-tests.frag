#version 450
#extension GL_AMD_shader_early_and_late_fragment_tests : require
#extension GL_ARB_shader_stencil_export : require
layout(early_and_late_fragment_tests_amd) in;
layout(stencil_ref_less_front_amd, stencil_ref_greater_back_amd) out int gl_FragStencilRefARB;
void main() { gl_FragStencilRefARB = 3; }
// ----
; Version: 1.0
OpCapability Shader
OpCapability StencilExportEXT
OpExtension "SPV_EXT_shader_stencil_export"
OpExtension "SPV_AMD_shader_early_and_late_fragment_tests"
; Version: 1.6
OpCapability Shader
OpCapability StencilExportEXT
OpExtension "SPV_EXT_shader_stencil_export"
OpExtension "SPV_AMD_shader_early_and_late_fragment_tests"
