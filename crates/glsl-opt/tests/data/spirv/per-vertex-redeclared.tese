#version 450
// A block that is declared again has those members alone, in the usual order.
layout(quads) in;
in gl_PerVertex { float gl_ClipDistance[2]; vec4 gl_Position; } gl_in[];
layout(xfb_buffer = 1) out gl_PerVertex { layout(xfb_offset = 16) float gl_PointSize; vec4 gl_Position; };
void main() { gl_Position = gl_in[0].gl_Position * gl_in[2].gl_ClipDistance[1]; }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Tessellation
               OpCapability TessellationPointSize
               OpCapability ClipDistance
               OpCapability TransformFeedback
               OpMemoryModel Logical GLSL450
               OpEntryPoint TessellationEvaluation %main "main" %gl_in %4
               OpExecutionMode %main Xfb
               OpExecutionMode %main Quads
               OpExecutionMode %main SpacingEqual
               OpExecutionMode %main VertexOrderCcw
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_ClipDistance"
               OpName %gl_in "gl_in"
               OpName %gl_PerVertex_3 "gl_PerVertex"
               OpMemberName %gl_PerVertex_3 0 "gl_Position"
               OpMemberName %gl_PerVertex_3 1 "gl_PointSize"
               OpName %4 ""
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn ClipDistance
               OpDecorate %gl_PerVertex_3 Block
               OpMemberDecorate %gl_PerVertex_3 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex_3 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex_3 1 Offset 16
               OpDecorate %4 XfbBuffer 1
               OpDecorate %4 XfbStride 20
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
       %uint = OpTypeInt 32 0
     %uint_2 = OpConstant %uint 2
          %1 = OpTypeArray %float %uint_2
%gl_PerVertex = OpTypeStruct %v4float %1
    %uint_32 = OpConstant %uint 32
          %2 = OpTypeArray %gl_PerVertex %uint_32
    %Input_2 = OpTypePointer Input %2
      %gl_in = OpVariable %Input_2 Input
%gl_PerVertex_3 = OpTypeStruct %v4float %float
%Output_gl_PerVertex_3 = OpTypePointer Output %gl_PerVertex_3
          %4 = OpVariable %Output_gl_PerVertex_3 Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Input_v4float = OpTypePointer Input %v4float
      %int_2 = OpConstant %int 2
      %int_1 = OpConstant %int 1
%Input_float = OpTypePointer Input %float
%Output_v4float = OpTypePointer Output %v4float
       %main = OpFunction %void None %5
          %6 = OpLabel
          %7 = OpAccessChain %Input_v4float %gl_in %int_0 %int_0
          %8 = OpLoad %v4float %7
          %9 = OpAccessChain %Input_float %gl_in %int_2 %int_1 %int_1
         %10 = OpLoad %float %9
         %11 = OpVectorTimesScalar %v4float %8 %10
         %12 = OpAccessChain %Output_v4float %4 %int_0
               OpStore %12 %11
               OpReturn
               OpFunctionEnd
