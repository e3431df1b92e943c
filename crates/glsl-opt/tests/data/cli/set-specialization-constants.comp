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
               OpName %main "main"
               OpDecorate %OPEN SpecId 1
               OpDecorate %1 SpecId 0
               OpDecorate %Out BufferBlock
               OpMemberDecorate %Out 0 Offset 0
               OpDecorate %4 DescriptorSet 0
               OpDecorate %4 Binding 0
       %uint = OpTypeInt 32 0
     %uint_4 = OpConstant %uint 4
       %OPEN = OpSpecConstant %uint 1
     %uint_8 = OpConstant %uint 8
          %1 = OpSpecConstant %uint 1
          %2 = OpTypeArray %uint %uint_8
%Workgroup_2 = OpTypePointer Workgroup %2
          %3 = OpVariable %Workgroup_2 Workgroup
        %Out = OpTypeStruct %uint
%Uniform_Out = OpTypePointer Uniform %Out
          %4 = OpVariable %Uniform_Out Uniform
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
          %6 = OpSpecConstantOp %uint IAdd %OPEN %uint_4
%Workgroup_uint = OpTypePointer Workgroup %uint
          %7 = OpSpecConstantOp %uint IMul %1 %uint_8
%Uniform_uint = OpTypePointer Uniform %uint
       %main = OpFunction %void None %5
          %8 = OpLabel
          %9 = OpAccessChain %Workgroup_uint %3 %6
         %10 = OpLoad %uint %9
         %11 = OpIAdd %uint %10 %7
         %12 = OpAccessChain %Uniform_uint %4 %int_0
               OpStore %12 %11
               OpReturn
               OpFunctionEnd
