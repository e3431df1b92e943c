// Only variables are loaded, and an input only once.
#version 450
layout(location = 0) in float y;
layout(location = 0) out float once;
layout(location = 1) out float again;
void main() {
    once = 2.0 * (y + 1.0);
    float local = y * y;
    again = local - y;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %y %once %again
               OpExecutionMode %main OriginUpperLeft
               OpName %y "y"
               OpName %once "once"
               OpName %again "again"
               OpName %main "main"
               OpDecorate %y Location 0
               OpDecorate %once Location 0
               OpDecorate %again Location 1
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %y = OpVariable %Input_float Input
%Output_float = OpTypePointer Output %float
       %once = OpVariable %Output_float Output
      %again = OpVariable %Output_float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
    %float_2 = OpConstant %float 2.0
    %float_1 = OpConstant %float 1.0
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %float %y
          %4 = OpFAdd %float %3 %float_1
          %5 = OpFMul %float %float_2 %4
               OpStore %once %5
          %6 = OpFMul %float %3 %3
          %7 = OpFSub %float %6 %3
               OpStore %again %7
               OpReturn
               OpFunctionEnd
