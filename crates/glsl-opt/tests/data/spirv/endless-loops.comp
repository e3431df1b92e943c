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
          %4 = OpAccessChain %Uniform_int %1 %int_0
               OpBranch %5
          %5 = OpLabel
          %6 = OpPhi %int %int_0 %3 %6 %10
          %7 = OpLoad %int %4
          %8 = OpSLessThan %bool %6 %7
               OpLoopMerge %11 %10 None
               OpBranchConditional %8 %9 %11
          %9 = OpLabel
               OpReturn
         %10 = OpLabel
               OpBranch %5
         %11 = OpLabel
         %12 = OpLoad %int %4
         %13 = OpSLessThan %bool %int_1 %12
               OpSelectionMerge %18 None
               OpBranchConditional %13 %14 %18
         %14 = OpLabel
               OpLoopMerge %17 %16 None
               OpBranch %15
         %15 = OpLabel
               OpReturn
         %16 = OpLabel
               OpBranch %14
         %17 = OpLabel
               OpUnreachable
         %18 = OpLabel
               OpBranch %19
         %19 = OpLabel
         %20 = OpLoad %int %4
         %21 = OpIAdd %int %20 %int_1
               OpStore %4 %21
               OpLoopMerge %22 %19 None
               OpBranch %19
         %22 = OpLabel
               OpUnreachable
               OpFunctionEnd
