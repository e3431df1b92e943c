// A mediump count, offset or width relaxes nothing. Only the last shift is relaxed, by its left operand.
#version 310 es
layout(location = 0) flat in mediump int n;
layout(location = 0) out highp ivec4 bits;
void main() {
    bits = ivec4(0x40000000 >> n, bitfieldExtract(0x12345678, n, 20), bitfieldInsert(0, 0xFFFFF, n, 20), n << 2);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %n %bits
               OpExecutionMode %main OriginUpperLeft
               OpName %n "n"
               OpName %bits "bits"
               OpName %main "main"
               OpDecorate %n RelaxedPrecision
               OpDecorate %n Location 0
               OpDecorate %n Flat
               OpDecorate %bits Location 0
               OpDecorate %3 RelaxedPrecision
               OpDecorate %7 RelaxedPrecision
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
          %n = OpVariable %Input_int Input
      %v4int = OpTypeVector %int 4
%Output_v4int = OpTypePointer Output %v4int
       %bits = OpVariable %Output_v4int Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
%int_1073741824 = OpConstant %int 1073741824
%int_305419896 = OpConstant %int 305419896
     %int_20 = OpConstant %int 20
      %int_0 = OpConstant %int 0
%int_1048575 = OpConstant %int 1048575
      %int_2 = OpConstant %int 2
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %int %n
          %4 = OpShiftRightArithmetic %int %int_1073741824 %3
          %5 = OpBitFieldSExtract %int %int_305419896 %3 %int_20
          %6 = OpBitFieldInsert %int %int_0 %int_1048575 %3 %int_20
          %7 = OpShiftLeftLogical %int %3 %int_2
          %8 = OpCompositeConstruct %v4int %4 %5 %6 %7
               OpStore %bits %8
               OpReturn
               OpFunctionEnd
