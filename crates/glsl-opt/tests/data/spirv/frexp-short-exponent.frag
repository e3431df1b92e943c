#version 450
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(location = 0) in float x;
layout(location = 0) out float color;
void main() {
    int16_t exponent;
    color = float(frexp(float16_t(x), exponent)) + float(exponent);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability Float16
               OpCapability Int16
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %x %color
               OpExecutionMode %main OriginUpperLeft
               OpName %x "x"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %x Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %x = OpVariable %Input_float Input
%Output_float = OpTypePointer Output %float
      %color = OpVariable %Output_float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
    %float16 = OpTypeFloat 16
        %int = OpTypeInt 32 1
          %2 = OpTypeStruct %float16 %int
      %int16 = OpTypeInt 16 1
       %main = OpFunction %void None %1
          %3 = OpLabel
          %4 = OpLoad %float %x
          %5 = OpFConvert %float16 %4
          %6 = OpExtInst %2 %GLSL_std FrexpStruct %5
          %7 = OpCompositeExtract %int %6 1
          %8 = OpSConvert %int16 %7
          %9 = OpCompositeExtract %float16 %6 0
         %10 = OpFConvert %float %9
         %11 = OpSConvert %int %8
         %12 = OpConvertSToF %float %11
         %13 = OpFAdd %float %10 %12
               OpStore %color %13
               OpReturn
               OpFunctionEnd
