// One struct has a type for each layout, and a `bool` is a `uint` there.
// target: vulkan1.1
#version 450
layout(local_size_x = 8, local_size_y = 2) in;
struct Item { bool is_on; float weights[2]; };
layout(binding = 0, std140) uniform Source { Item from; layout(row_major) mat2x3 m; };
layout(binding = 1, std430) restrict writeonly buffer Target { Item to; vec3 column; };
void main() {
    to = from;
    column.xz = m[1].xy;
}
// ----
; SPIR-V
; Version: 1.3
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 8 2 1
               OpName %Item "Item"
               OpMemberName %Item 0 "is_on"
               OpMemberName %Item 1 "weights"
               OpName %Source "Source"
               OpMemberName %Source 0 "from"
               OpMemberName %Source 1 "m"
               OpName %2 ""
               OpName %Item_4 "Item"
               OpMemberName %Item_4 0 "is_on"
               OpMemberName %Item_4 1 "weights"
               OpName %Target "Target"
               OpMemberName %Target 0 "to"
               OpMemberName %Target 1 "column"
               OpName %5 ""
               OpName %main "main"
               OpDecorate %1 ArrayStride 16
               OpMemberDecorate %Item 0 Offset 0
               OpMemberDecorate %Item 1 Offset 16
               OpDecorate %Source Block
               OpMemberDecorate %Source 0 Offset 0
               OpMemberDecorate %Source 1 RowMajor
               OpMemberDecorate %Source 1 MatrixStride 16
               OpMemberDecorate %Source 1 Offset 48
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 0
               OpDecorate %3 ArrayStride 4
               OpMemberDecorate %Item_4 0 Offset 0
               OpMemberDecorate %Item_4 1 Offset 4
               OpDecorate %Target Block
               OpMemberDecorate %Target 0 Offset 0
               OpMemberDecorate %Target 0 Restrict
               OpMemberDecorate %Target 0 NonReadable
               OpMemberDecorate %Target 1 Offset 16
               OpMemberDecorate %Target 1 Restrict
               OpMemberDecorate %Target 1 NonReadable
               OpDecorate %5 DescriptorSet 0
               OpDecorate %5 Binding 1
       %uint = OpTypeInt 32 0
      %float = OpTypeFloat 32
     %uint_2 = OpConstant %uint 2
          %1 = OpTypeArray %float %uint_2
       %Item = OpTypeStruct %uint %1
    %v3float = OpTypeVector %float 3
%mat2v3float = OpTypeMatrix %v3float 2
     %Source = OpTypeStruct %Item %mat2v3float
%Uniform_Source = OpTypePointer Uniform %Source
          %2 = OpVariable %Uniform_Source Uniform
          %3 = OpTypeArray %float %uint_2
     %Item_4 = OpTypeStruct %uint %3
     %Target = OpTypeStruct %Item_4 %v3float
%StorageBuffer_Target = OpTypePointer StorageBuffer %Target
          %5 = OpVariable %StorageBuffer_Target StorageBuffer
       %void = OpTypeVoid
          %6 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
       %bool = OpTypeBool
%Uniform_uint = OpTypePointer Uniform %uint
     %uint_0 = OpConstant %uint 0
      %int_1 = OpConstant %int 1
%Uniform_float = OpTypePointer Uniform %float
     %uint_1 = OpConstant %uint 1
%StorageBuffer_uint = OpTypePointer StorageBuffer %uint
%StorageBuffer_float = OpTypePointer StorageBuffer %float
%Uniform_mat2v3float = OpTypePointer Uniform %mat2v3float
      %int_2 = OpConstant %int 2
       %main = OpFunction %void None %6
          %7 = OpLabel
          %8 = OpAccessChain %Uniform_uint %2 %int_0 %int_0
          %9 = OpLoad %uint %8
         %10 = OpINotEqual %bool %9 %uint_0
         %11 = OpAccessChain %Uniform_float %2 %int_0 %int_1 %int_0
         %12 = OpLoad %float %11
         %13 = OpAccessChain %Uniform_float %2 %int_0 %int_1 %int_1
         %14 = OpLoad %float %13
         %15 = OpSelect %uint %10 %uint_1 %uint_0
         %16 = OpAccessChain %StorageBuffer_uint %5 %int_0 %int_0
               OpStore %16 %15
         %17 = OpAccessChain %StorageBuffer_float %5 %int_0 %int_1 %int_0
               OpStore %17 %12
         %18 = OpAccessChain %StorageBuffer_float %5 %int_0 %int_1 %int_1
               OpStore %18 %14
         %19 = OpAccessChain %Uniform_mat2v3float %2 %int_1
         %20 = OpLoad %mat2v3float %19
         %21 = OpCompositeExtract %float %20 1 0
         %22 = OpAccessChain %StorageBuffer_float %5 %int_1 %int_0
               OpStore %22 %21
         %23 = OpCompositeExtract %float %20 1 1
         %24 = OpAccessChain %StorageBuffer_float %5 %int_1 %int_2
               OpStore %24 %23
               OpReturn
               OpFunctionEnd
