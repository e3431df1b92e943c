#version 450
// target: vulkan1.1
#extension GL_EXT_control_flow_attributes : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data { int count; float values[]; };
void main() {
    [[dont_unroll, dependency_length(2 + 1)]] for (int i = 3; i < count; i++) values[i] = values[i - 3];
    [[dependency_infinite]] for (int i = 0; i < count; i++) values[i] = 0.0;
}
// ----
; SPIR-V
; Version: 1.3
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Data "Data"
               OpMemberName %Data 0 "count"
               OpMemberName %Data 1 "values"
               OpName %2 ""
               OpName %main "main"
               OpDecorate %1 ArrayStride 4
               OpDecorate %Data Block
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 1 Offset 4
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 0
        %int = OpTypeInt 32 1
      %float = OpTypeFloat 32
          %1 = OpTypeRuntimeArray %float
       %Data = OpTypeStruct %int %1
%StorageBuffer_Data = OpTypePointer StorageBuffer %Data
          %2 = OpVariable %StorageBuffer_Data StorageBuffer
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_3 = OpConstant %int 3
      %int_0 = OpConstant %int 0
%StorageBuffer_int = OpTypePointer StorageBuffer %int
       %bool = OpTypeBool
      %int_1 = OpConstant %int 1
%StorageBuffer_float = OpTypePointer StorageBuffer %float
    %float_0 = OpConstant %float 0.0
       %main = OpFunction %void None %3
          %4 = OpLabel
               OpBranch %5
          %5 = OpLabel
          %6 = OpPhi %int %int_3 %4 %15 %10
          %7 = OpAccessChain %StorageBuffer_int %2 %int_0
          %8 = OpLoad %int %7
          %9 = OpSLessThan %bool %6 %8
               OpLoopMerge %16 %10 DontUnroll|DependencyLength 3
               OpBranchConditional %9 %10 %16
         %10 = OpLabel
         %11 = OpISub %int %6 %int_3
         %12 = OpAccessChain %StorageBuffer_float %2 %int_1 %11
         %13 = OpLoad %float %12
         %14 = OpAccessChain %StorageBuffer_float %2 %int_1 %6
               OpStore %14 %13
         %15 = OpIAdd %int %6 %int_1
               OpBranch %5
         %16 = OpLabel
               OpBranch %17
         %17 = OpLabel
         %18 = OpPhi %int %int_0 %16 %24 %22
         %19 = OpAccessChain %StorageBuffer_int %2 %int_0
         %20 = OpLoad %int %19
         %21 = OpSLessThan %bool %18 %20
               OpLoopMerge %25 %22 DependencyInfinite
               OpBranchConditional %21 %22 %25
         %22 = OpLabel
         %23 = OpAccessChain %StorageBuffer_float %2 %int_1 %18
               OpStore %23 %float_0
         %24 = OpIAdd %int %18 %int_1
               OpBranch %17
         %25 = OpLabel
               OpReturn
               OpFunctionEnd
