#version 450
#extension GL_EXT_fragment_shading_rate : require
layout(location = 0) out ivec2 pixels;
void main() {
    pixels = gl_ShadingRateEXT & ivec2(
        gl_ShadingRateFlag2HorizontalPixelsEXT | gl_ShadingRateFlag4HorizontalPixelsEXT,
        gl_ShadingRateFlag2VerticalPixelsEXT | gl_ShadingRateFlag4VerticalPixelsEXT);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability FragmentShadingRateKHR
               OpExtension "SPV_KHR_fragment_shading_rate"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %pixels %gl_ShadingRateEXT
               OpExecutionMode %main OriginUpperLeft
               OpName %pixels "pixels"
               OpName %gl_ShadingRateEXT "gl_ShadingRateEXT"
               OpName %main "main"
               OpDecorate %pixels Location 0
               OpDecorate %gl_ShadingRateEXT BuiltIn ShadingRateKHR
               OpDecorate %gl_ShadingRateEXT Flat
        %int = OpTypeInt 32 1
      %v2int = OpTypeVector %int 2
%Output_v2int = OpTypePointer Output %v2int
     %pixels = OpVariable %Output_v2int Output
  %Input_int = OpTypePointer Input %int
%gl_ShadingRateEXT = OpVariable %Input_int Input
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
     %int_12 = OpConstant %int 12
      %int_3 = OpConstant %int 3
          %2 = OpConstantComposite %v2int %int_12 %int_3
       %main = OpFunction %void None %1
          %3 = OpLabel
          %4 = OpLoad %int %gl_ShadingRateEXT
          %5 = OpCompositeConstruct %v2int %4 %4
          %6 = OpBitwiseAnd %v2int %5 %2
               OpStore %pixels %6
               OpReturn
               OpFunctionEnd
