// Numbers that decimal text cannot say are hexadecimal.
#version 450
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Numbers { vec4 floats; double tenth; int64_t lowest; };
void main() {
    floats = uintBitsToFloat(uvec4(0xFF800000u, 0x7FC00001u, 3u, 0x80000000u));
    tenth = 0.1lf;
    lowest = -9223372036854775807l - 1l;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability Float64
               OpCapability Int64
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Numbers "Numbers"
               OpMemberName %Numbers 0 "floats"
               OpMemberName %Numbers 1 "tenth"
               OpMemberName %Numbers 2 "lowest"
               OpName %1 ""
               OpName %main "main"
               OpDecorate %Numbers BufferBlock
               OpMemberDecorate %Numbers 0 Offset 0
               OpMemberDecorate %Numbers 1 Offset 16
               OpMemberDecorate %Numbers 2 Offset 24
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
    %float64 = OpTypeFloat 64
      %int64 = OpTypeInt 64 1
    %Numbers = OpTypeStruct %v4float %float64 %int64
%Uniform_Numbers = OpTypePointer Uniform %Numbers
          %1 = OpVariable %Uniform_Numbers Uniform
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%float_n0x1p_128 = OpConstant %float -0x1p+128
%float_0x1_800002p_128 = OpConstant %float 0x1.800002p+128
%float_0x1_8pn148 = OpConstant %float 0x1.8p-148
   %float_n0 = OpConstant %float -0.0
          %3 = OpConstantComposite %v4float %float_n0x1p_128 %float_0x1_800002p_128 %float_0x1_8pn148 %float_n0
%Uniform_v4float = OpTypePointer Uniform %v4float
      %int_1 = OpConstant %int 1
%float64_0_1 = OpConstant %float64 0.1
%Uniform_float64 = OpTypePointer Uniform %float64
      %int_2 = OpConstant %int 2
%int64_n9223372036854775808 = OpConstant %int64 -9223372036854775808
%Uniform_int64 = OpTypePointer Uniform %int64
       %main = OpFunction %void None %2
          %4 = OpLabel
          %5 = OpAccessChain %Uniform_v4float %1 %int_0
               OpStore %5 %3
          %6 = OpAccessChain %Uniform_float64 %1 %int_1
               OpStore %6 %float64_0_1
          %7 = OpAccessChain %Uniform_int64 %1 %int_2
               OpStore %7 %int64_n9223372036854775808
               OpReturn
               OpFunctionEnd
