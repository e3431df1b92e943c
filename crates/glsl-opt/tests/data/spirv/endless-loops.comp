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
          %6 = OpLoad %int %4
          %7 = OpSLessThan %bool %int_0 %6
               OpLoopMerge %10 %9 None
               OpBranchConditional %7 %8 %10
          %8 = OpLabel
               OpReturn
          %9 = OpLabel
               OpBranch %5
         %10 = OpLabel
         %11 = OpLoad %int %4
         %12 = OpSLessThan %bool %int_1 %11
               OpSelectionMerge %17 None
               OpBranchConditional %12 %13 %17
         %13 = OpLabel
               OpLoopMerge %16 %15 None
               OpBranch %14
         %14 = OpLabel
               OpReturn
         %15 = OpLabel
               OpBranch %13
         %16 = OpLabel
               OpUnreachable
         %17 = OpLabel
               OpBranch %18
         %18 = OpLabel
         %19 = OpLoad %int %4
         %20 = OpIAdd %int %19 %int_1
               OpStore %4 %20
               OpLoopMerge %21 %18 None
               OpBranch %18
         %21 = OpLabel
               OpUnreachable
               OpFunctionEnd
