#version 450
// naga refuses a division by the constant 0, even where it never runs.
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { uvec2 pair; uint n; };
void main() {
    uint none = 0u;
    if (n == 0u) pair = pair % uvec2(3u, none) + n / none;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Data "Data"
               OpMemberName %Data 0 "pair"
               OpMemberName %Data 1 "n"
               OpName %1 ""
               OpName %main "main"
               OpDecorate %Data BufferBlock
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 1 Offset 8
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
       %uint = OpTypeInt 32 0
     %v2uint = OpTypeVector %uint 2
       %Data = OpTypeStruct %v2uint %uint
%Uniform_Data = OpTypePointer Uniform %Data
          %1 = OpVariable %Uniform_Data Uniform
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
     %uint_0 = OpConstant %uint 0
        %int = OpTypeInt 32 1
      %int_1 = OpConstant %int 1
%Uniform_uint = OpTypePointer Uniform %uint
       %bool = OpTypeBool
      %int_0 = OpConstant %int 0
%Uniform_v2uint = OpTypePointer Uniform %v2uint
     %uint_3 = OpConstant %uint 3
     %uint_1 = OpConstant %uint 1
          %3 = OpConstantComposite %v2uint %uint_3 %uint_1
       %main = OpFunction %void None %2
          %4 = OpLabel
          %5 = OpAccessChain %Uniform_uint %1 %int_1
          %6 = OpLoad %uint %5
          %7 = OpIEqual %bool %6 %uint_0
               OpSelectionMerge %16 None
               OpBranchConditional %7 %8 %16
          %8 = OpLabel
          %9 = OpAccessChain %Uniform_v2uint %1 %int_0
         %10 = OpLoad %v2uint %9
         %11 = OpUMod %v2uint %10 %3
         %12 = OpLoad %uint %5
         %13 = OpUDiv %uint %12 %uint_1
         %14 = OpCompositeConstruct %v2uint %13 %13
         %15 = OpIAdd %v2uint %11 %14
               OpStore %9 %15
               OpBranch %16
         %16 = OpLabel
               OpReturn
               OpFunctionEnd
