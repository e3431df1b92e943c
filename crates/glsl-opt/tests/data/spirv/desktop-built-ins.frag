// The built-ins that are mediump or lowp in GLSL ES are highp in desktop GLSL.
#version 450
layout(location = 0) out vec2 offset;
void main() { offset = (gl_SamplePosition + gl_PointCoord) * float(gl_SampleID * gl_MaxDrawBuffers); }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability SampleRateShading
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %offset %gl_SamplePosition %gl_PointCoord %gl_SampleID
               OpExecutionMode %main OriginUpperLeft
               OpName %offset "offset"
               OpName %gl_SamplePosition "gl_SamplePosition"
               OpName %gl_PointCoord "gl_PointCoord"
               OpName %gl_SampleID "gl_SampleID"
               OpName %main "main"
               OpDecorate %offset Location 0
               OpDecorate %gl_SamplePosition BuiltIn SamplePosition
               OpDecorate %gl_PointCoord BuiltIn PointCoord
               OpDecorate %gl_SampleID BuiltIn SampleId
               OpDecorate %gl_SampleID Flat
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%Output_v2float = OpTypePointer Output %v2float
     %offset = OpVariable %Output_v2float Output
%Input_v2float = OpTypePointer Input %v2float
%gl_SamplePosition = OpVariable %Input_v2float Input
%gl_PointCoord = OpVariable %Input_v2float Input
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
%gl_SampleID = OpVariable %Input_int Input
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
      %int_8 = OpConstant %int 8
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %v2float %gl_SamplePosition
          %4 = OpLoad %v2float %gl_PointCoord
          %5 = OpFAdd %v2float %3 %4
          %6 = OpLoad %int %gl_SampleID
          %7 = OpIMul %int %6 %int_8
          %8 = OpConvertSToF %float %7
          %9 = OpVectorTimesScalar %v2float %5 %8
               OpStore %offset %9
               OpReturn
               OpFunctionEnd
