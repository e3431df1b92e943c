// A local that holds a constant must not become a constant index out of range, directly or in a phi's place.
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { bool never; float sized[2]; float open[]; };
void main() {
    int below = -1;
    if (never) {
        sized[below] = open[below];
    }
    for (int i = -1; i >= 0; i--) {
        sized[i] = 1.0;
        break;
    }
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Data "Data"
               OpMemberName %Data 0 "never"
               OpMemberName %Data 1 "sized"
               OpMemberName %Data 2 "open"
               OpName %3 ""
               OpName %main "main"
               OpDecorate %1 ArrayStride 4
               OpDecorate %2 ArrayStride 4
               OpDecorate %Data BufferBlock
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 1 Offset 4
               OpMemberDecorate %Data 2 Offset 12
               OpDecorate %3 DescriptorSet 0
               OpDecorate %3 Binding 0
       %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
     %uint_2 = OpConstant %uint 2
          %1 = OpTypeArray %float %uint_2
          %2 = OpTypeRuntimeArray %float
       %Data = OpTypeStruct %uint %1 %2
%Uniform_Data = OpTypePointer Uniform %Data
          %3 = OpVariable %Uniform_Data Uniform
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
        %int = OpTypeInt 32 1
     %int_n1 = OpConstant %int -1
      %int_0 = OpConstant %int 0
       %bool = OpTypeBool
%Uniform_uint = OpTypePointer Uniform %uint
     %uint_0 = OpConstant %uint 0
      %int_1 = OpConstant %int 1
      %int_2 = OpConstant %int 2
%Uniform_float = OpTypePointer Uniform %float
    %float_1 = OpConstant %float 1.0
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpAccessChain %Uniform_uint %3 %int_0
          %7 = OpLoad %uint %6
          %8 = OpINotEqual %bool %7 %uint_0
               OpSelectionMerge %13 None
               OpBranchConditional %8 %9 %13
          %9 = OpLabel
         %10 = OpAccessChain %Uniform_float %3 %int_2 %int_0
         %11 = OpLoad %float %10
         %12 = OpAccessChain %Uniform_float %3 %int_1 %int_0
               OpStore %12 %11
               OpBranch %13
         %13 = OpLabel
               OpBranch %14
         %14 = OpLabel
         %15 = OpPhi %int %int_n1 %13 %15 %19
         %16 = OpSLessThanEqual %bool %int_0 %15
               OpLoopMerge %20 %19 None
               OpBranchConditional %16 %17 %20
         %17 = OpLabel
         %18 = OpAccessChain %Uniform_float %3 %int_1 %15
               OpStore %18 %float_1
               OpBranch %20
         %19 = OpLabel
               OpBranch %14
         %20 = OpLabel
               OpReturn
               OpFunctionEnd
