// The test is in the header, and the body's last block is the continue target unless something else continues.
#version 450
layout(location = 0) flat in int n;
layout(location = 0) out float color;
void main() {
    float sum = 0.0;
    for (int i = 0; i < n; i++) sum += 1.5;
    do sum *= 0.5; while (sum > 1.0);
    for (int i = 0; i < n; i++) {
        if (i == 3) continue;
        if (sum > 9.0) break;
        sum += 2.5;
    }
    color = sum;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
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
    %float_0 = OpConstant %float 0.0
      %int_0 = OpConstant %int 0
       %bool = OpTypeBool
  %float_1_5 = OpConstant %float 1.5
      %int_1 = OpConstant %int 1
  %float_0_5 = OpConstant %float 0.5
    %float_1 = OpConstant %float 1.0
      %int_3 = OpConstant %int 3
    %float_9 = OpConstant %float 9.0
  %float_2_5 = OpConstant %float 2.5
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %int %n
               OpBranch %4
          %4 = OpLabel
          %5 = OpPhi %float %float_0 %2 %9 %8
          %6 = OpPhi %int %int_0 %2 %10 %8
          %7 = OpSLessThan %bool %6 %3
               OpLoopMerge %11 %8 None
               OpBranchConditional %7 %8 %11
          %8 = OpLabel
          %9 = OpFAdd %float %5 %float_1_5
         %10 = OpIAdd %int %6 %int_1
               OpBranch %4
         %11 = OpLabel
               OpBranch %12
         %12 = OpLabel
         %13 = OpPhi %float %5 %11 %14 %12
         %14 = OpFMul %float %13 %float_0_5
         %15 = OpFOrdLessThan %bool %float_1 %14
               OpLoopMerge %16 %12 None
               OpBranchConditional %15 %12 %16
         %16 = OpLabel
               OpBranch %17
         %17 = OpLabel
         %18 = OpPhi %float %14 %16 %28 %27
         %19 = OpPhi %int %int_0 %16 %29 %27
         %20 = OpSLessThan %bool %19 %3
               OpLoopMerge %30 %27 None
               OpBranchConditional %20 %21 %30
         %21 = OpLabel
         %22 = OpIEqual %bool %19 %int_3
               OpBranchConditional %22 %27 %23
         %23 = OpLabel
         %24 = OpFOrdLessThan %bool %float_9 %18
               OpBranchConditional %24 %30 %25
         %25 = OpLabel
         %26 = OpFAdd %float %18 %float_2_5
               OpBranch %27
         %27 = OpLabel
         %28 = OpPhi %float %18 %21 %26 %25
         %29 = OpIAdd %int %19 %int_1
               OpBranch %17
         %30 = OpLabel
               OpStore %color %18
               OpReturn
               OpFunctionEnd
