#version 400
#extension GL_ARB_derivative_control : require
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_separate_shader_objects : require
#extension GL_ARB_shader_stencil_export : require
#extension GL_ARB_shading_language_420pack : require
layout(binding = 0) uniform sampler2D albedo;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    vec2 slopes[2] = { dFdxFine(uv), fwidthCoarse(uv) };
    color = textureGatherOffset(albedo, slopes[0], ivec2(slopes[1]));
    gl_FragStencilRefARB = bitCount(int(uv.x));
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability DerivativeControl
OpCapability StencilExportEXT
OpExtension "SPV_EXT_shader_stencil_export"
; Version: 1.6
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability DerivativeControl
OpCapability StencilExportEXT
OpExtension "SPV_EXT_shader_stencil_export"
