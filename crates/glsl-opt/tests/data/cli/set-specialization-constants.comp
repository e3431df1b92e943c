// run: -S -o - --set WIDTH=4
#version 450
layout(constant_id = 0) const uint WIDTH = 1;
layout(constant_id = 1) const uint OPEN = 1;
layout(local_size_x_id = 0) in;
const uint DOUBLE = WIDTH * 2;
shared uint tile[DOUBLE];
layout(binding = 0) buffer Out { uint result; };
void main() { result = tile[OPEN + WIDTH] + DOUBLE * gl_WorkGroupSize.x; }
// ----
status 0
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 4 1 1
               OpName %OPEN "OPEN"
               OpName %Out "Out"
               OpMemberName %Out 0 "result"
               OpName %3 ""
               OpName %main "main"
               OpDecorate %OPEN SpecId 1
               OpDecorate %Out BufferBlock
               OpMemberDecorate %Out 0 Offset 0
               OpDecorate %3 DescriptorSet 0
               OpDecorate %3 Binding 0
       %uint = OpTypeInt 32 0
     %uint_4 = OpConstant %uint 4
       %OPEN = OpSpecConstant %uint 1
     %uint_8 = OpConstant %uint 8
          %1 = OpTypeArray %uint %uint_8
%Workgroup_1 = OpTypePointer Workgroup %1
          %2 = OpVariable %Workgroup_1 Workgroup
        %Out = OpTypeStruct %uint
%Uniform_Out = OpTypePointer Uniform %Out
          %3 = OpVariable %Uniform_Out Uniform
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Workgroup_uint = OpTypePointer Workgroup %uint
    %uint_32 = OpConstant %uint 32
%Uniform_uint = OpTypePointer Uniform %uint
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpIAdd %uint %OPEN %uint_4
          %7 = OpAccessChain %Workgroup_uint %2 %6
          %8 = OpLoad %uint %7
          %9 = OpIAdd %uint %8 %uint_32
         %10 = OpAccessChain %Uniform_uint %3 %int_0
               OpStore %10 %9
               OpReturn
               OpFunctionEnd
