// Signed and unsigned integers have instructions of their own.
#version 450
layout(local_size_x = 1) in;
layout(binding = 0) uniform Operands { int i; uint u; };
layout(binding = 1) buffer Results { ivec4 signed_results; uvec4 unsigned_results; uvec2 halves; };
void main() {
    signed_results = ivec4(i / 3, i >> u, min(i, 7), bitfieldExtract(i, 4, 4));
    unsigned_results = uvec4(u % 3u, u >> i, uint(i < 2), bitfieldInsert(u, uint(i), 4, 4));
    uint high, low;
    umulExtended(u, u, high, low);
    halves = uvec2(low, high);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Operands "Operands"
               OpMemberName %Operands 0 "i"
               OpMemberName %Operands 1 "u"
               OpName %1 ""
               OpName %Results "Results"
               OpMemberName %Results 0 "signed_results"
               OpMemberName %Results 1 "unsigned_results"
               OpMemberName %Results 2 "halves"
               OpName %2 ""
               OpName %main "main"
               OpDecorate %Operands Block
               OpMemberDecorate %Operands 0 Offset 0
               OpMemberDecorate %Operands 1 Offset 4
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
               OpDecorate %Results BufferBlock
               OpMemberDecorate %Results 0 Offset 0
               OpMemberDecorate %Results 1 Offset 16
               OpMemberDecorate %Results 2 Offset 32
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 1
        %int = OpTypeInt 32 1
       %uint = OpTypeInt 32 0
   %Operands = OpTypeStruct %int %uint
%Uniform_Operands = OpTypePointer Uniform %Operands
          %1 = OpVariable %Uniform_Operands Uniform
      %v4int = OpTypeVector %int 4
     %v4uint = OpTypeVector %uint 4
     %v2uint = OpTypeVector %uint 2
    %Results = OpTypeStruct %v4int %v4uint %v2uint
%Uniform_Results = OpTypePointer Uniform %Results
          %2 = OpVariable %Uniform_Results Uniform
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
%Uniform_int = OpTypePointer Uniform %int
      %int_3 = OpConstant %int 3
      %int_1 = OpConstant %int 1
%Uniform_uint = OpTypePointer Uniform %uint
      %int_7 = OpConstant %int 7
      %int_4 = OpConstant %int 4
%Uniform_v4int = OpTypePointer Uniform %v4int
     %uint_3 = OpConstant %uint 3
     %uint_0 = OpConstant %uint 0
     %uint_1 = OpConstant %uint 1
      %int_2 = OpConstant %int 2
       %bool = OpTypeBool
%Uniform_v4uint = OpTypePointer Uniform %v4uint
          %4 = OpTypeStruct %uint %uint
%Uniform_v2uint = OpTypePointer Uniform %v2uint
       %main = OpFunction %void None %3
          %5 = OpLabel
          %6 = OpAccessChain %Uniform_int %1 %int_0
          %7 = OpLoad %int %6
          %8 = OpSDiv %int %7 %int_3
          %9 = OpAccessChain %Uniform_uint %1 %int_1
         %10 = OpLoad %uint %9
         %11 = OpShiftRightArithmetic %int %7 %10
         %12 = OpExtInst %int %GLSL_std SMin %7 %int_7
         %13 = OpBitFieldSExtract %int %7 %int_4 %int_4
         %14 = OpCompositeConstruct %v4int %8 %11 %12 %13
         %15 = OpAccessChain %Uniform_v4int %2 %int_0
               OpStore %15 %14
         %16 = OpUMod %uint %10 %uint_3
         %17 = OpShiftRightLogical %uint %10 %7
         %18 = OpSLessThan %bool %7 %int_2
         %19 = OpSelect %uint %18 %uint_1 %uint_0
         %20 = OpBitcast %uint %7
         %21 = OpBitFieldInsert %uint %10 %20 %int_4 %int_4
         %22 = OpCompositeConstruct %v4uint %16 %17 %19 %21
         %23 = OpAccessChain %Uniform_v4uint %2 %int_1
               OpStore %23 %22
         %24 = OpUMulExtended %4 %10 %10
         %25 = OpCompositeExtract %uint %24 1
         %26 = OpIMul %uint %10 %10
         %27 = OpCompositeConstruct %v2uint %26 %25
         %28 = OpAccessChain %Uniform_v2uint %2 %int_2
               OpStore %28 %27
               OpReturn
               OpFunctionEnd
