// A loop keeps its back edge even if nothing reaches it, and its merge block even if nothing leaves it.
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer State { int count; };
void main() {
    for (int i = 0; i < count; i++) return;
    if (count > 1) do return; while (true);
    for (;;) count++;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %State "State"
               OpMemberName %State 0 "count"
               OpName %1 ""
               OpName %main "main"
               OpDecorate %State BufferBlock
               OpMemberDecorate %State 0 Offset 0
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
        %int = OpTypeInt 32 1
      %State = OpTypeStruct %int
%Uniform_State = OpTypePointer Uniform %State
          %1 = OpVariable %Uniform_State Uniform
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
%Uniform_int = OpTypePointer Uniform %int
       %bool = OpTypeBool
      %int_1 = OpConstant %int 1
       %main = OpFunction %void None %2
          %3 = OpLabel
               OpBranch %4
          %4 = OpLabel
          %5 = OpPhi %int %int_0 %3 %5 %10
          %6 = OpAccessChain %Uniform_int %1 %int_0
          %7 = OpLoad %int %6
          %8 = OpSLessThan %bool %5 %7
               OpLoopMerge %11 %10 None
               OpBranchConditional %8 %9 %11
          %9 = OpLabel
               OpReturn
         %10 = OpLabel
               OpBranch %4
         %11 = OpLabel
         %12 = OpAccessChain %Uniform_int %1 %int_0
         %13 = OpLoad %int %12
         %14 = OpSLessThan %bool %int_1 %13
               OpSelectionMerge %19 None
               OpBranchConditional %14 %15 %19
         %15 = OpLabel
               OpLoopMerge %18 %17 None
               OpBranch %16
         %16 = OpLabel
               OpReturn
         %17 = OpLabel
               OpBranch %15
         %18 = OpLabel
               OpUnreachable
         %19 = OpLabel
               OpBranch %20
         %20 = OpLabel
         %21 = OpLoad %int %12
         %22 = OpIAdd %int %21 %int_1
               OpStore %12 %22
               OpLoopMerge %23 %20 None
               OpBranch %20
         %23 = OpLabel
               OpUnreachable
               OpFunctionEnd
