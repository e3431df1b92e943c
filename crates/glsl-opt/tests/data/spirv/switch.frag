// A case that is fallen into has phis of its own.
#version 450
layout(location = 0) flat in int n;
layout(location = 0) out float color;
void main() {
    float x = float(n);
    switch (n) {
    case -1: x = sin(x);
    case 2:
    case 3: x = cos(x); break;
    case 4: discard;
    default: x = 1.0;
    }
    color = x;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %n %color
               OpExecutionMode %main OriginUpperLeft
               OpName %n "n"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %n Location 0
               OpDecorate %n Flat
               OpDecorate %color Location 0
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
          %n = OpVariable %Input_int Input
      %float = OpTypeFloat 32
%Output_float = OpTypePointer Output %float
      %color = OpVariable %Output_float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
    %float_1 = OpConstant %float 1.0
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %int %n
          %4 = OpConvertSToF %float %3
               OpSelectionMerge %11 None
               OpSwitch %3 %11 -1 %5 2 %7 3 %7 4 %10
          %5 = OpLabel
          %6 = OpExtInst %float %GLSL_std Sin %4
               OpBranch %7
          %7 = OpLabel
          %8 = OpPhi %float %4 %2 %6 %5
          %9 = OpExtInst %float %GLSL_std Cos %8
               OpBranch %11
         %10 = OpLabel
               OpKill
         %11 = OpLabel
         %12 = OpPhi %float %9 %7 %float_1 %2
               OpStore %color %12
               OpReturn
               OpFunctionEnd
