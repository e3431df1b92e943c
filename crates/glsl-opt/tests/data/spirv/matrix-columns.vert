// What works on each component goes column by column. Each column and the new matrix keep `RelaxedPrecision`.
#version 310 es
layout(location = 0) in mediump mat2 m;
layout(location = 2) in highp mat2 h;
layout(location = 0) out mediump mat2 negated;
layout(location = 2) out highp mat2 sum;
layout(location = 4) out highp mat2 quotient;
layout(location = 6) out mediump mat2 squares;
void main() {
    negated = -m;
    sum = h + m;
    quotient = h / h[0].x;
    squares = matrixCompMult(m, m);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %m %h %negated %sum %quotient %squares
               OpName %m "m"
               OpName %h "h"
               OpName %negated "negated"
               OpName %sum "sum"
               OpName %quotient "quotient"
               OpName %squares "squares"
               OpName %main "main"
               OpDecorate %m RelaxedPrecision
               OpDecorate %m Location 0
               OpDecorate %h Location 2
               OpDecorate %negated RelaxedPrecision
               OpDecorate %negated Location 0
               OpDecorate %sum Location 2
               OpDecorate %quotient Location 4
               OpDecorate %squares RelaxedPrecision
               OpDecorate %squares Location 6
               OpDecorate %3 RelaxedPrecision
               OpDecorate %4 RelaxedPrecision
               OpDecorate %5 RelaxedPrecision
               OpDecorate %6 RelaxedPrecision
               OpDecorate %7 RelaxedPrecision
               OpDecorate %8 RelaxedPrecision
               OpDecorate %20 RelaxedPrecision
               OpDecorate %21 RelaxedPrecision
               OpDecorate %22 RelaxedPrecision
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%mat2v2float = OpTypeMatrix %v2float 2
%Input_mat2v2float = OpTypePointer Input %mat2v2float
          %m = OpVariable %Input_mat2v2float Input
          %h = OpVariable %Input_mat2v2float Input
%Output_mat2v2float = OpTypePointer Output %mat2v2float
    %negated = OpVariable %Output_mat2v2float Output
        %sum = OpVariable %Output_mat2v2float Output
   %quotient = OpVariable %Output_mat2v2float Output
    %squares = OpVariable %Output_mat2v2float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %mat2v2float %m
          %4 = OpCompositeExtract %v2float %3 0
          %5 = OpFNegate %v2float %4
          %6 = OpCompositeExtract %v2float %3 1
          %7 = OpFNegate %v2float %6
          %8 = OpCompositeConstruct %mat2v2float %5 %7
               OpStore %negated %8
          %9 = OpLoad %mat2v2float %h
         %10 = OpCompositeExtract %v2float %9 0
         %11 = OpFAdd %v2float %10 %4
         %12 = OpCompositeExtract %v2float %9 1
         %13 = OpFAdd %v2float %12 %6
         %14 = OpCompositeConstruct %mat2v2float %11 %13
               OpStore %sum %14
         %15 = OpCompositeExtract %float %9 0 0
         %16 = OpCompositeConstruct %v2float %15 %15
         %17 = OpFDiv %v2float %10 %16
         %18 = OpFDiv %v2float %12 %16
         %19 = OpCompositeConstruct %mat2v2float %17 %18
               OpStore %quotient %19
         %20 = OpFMul %v2float %4 %4
         %21 = OpFMul %v2float %6 %6
         %22 = OpCompositeConstruct %mat2v2float %20 %21
               OpStore %squares %22
               OpReturn
               OpFunctionEnd
