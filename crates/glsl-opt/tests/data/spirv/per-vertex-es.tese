#version 320 es
// Both blocks have `gl_PointSize`, which this shader could not even name, and which needs no capability unused.
layout(triangles) in;
invariant gl_Position;
void main() { gl_Position = gl_in[1].gl_Position; }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Tessellation
               OpMemoryModel Logical GLSL450
               OpEntryPoint TessellationEvaluation %main "main" %1 %gl_in
               OpExecutionMode %main Triangles
               OpExecutionMode %main SpacingEqual
               OpExecutionMode %main VertexOrderCcw
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpName %1 ""
               OpName %gl_PerVertex_2 "gl_PerVertex"
               OpMemberName %gl_PerVertex_2 0 "gl_Position"
               OpMemberName %gl_PerVertex_2 1 "gl_PointSize"
               OpName %gl_in "gl_in"
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 0 Invariant
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpDecorate %gl_PerVertex_2 Block
               OpMemberDecorate %gl_PerVertex_2 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex_2 1 BuiltIn PointSize
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%gl_PerVertex = OpTypeStruct %v4float %float
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %1 = OpVariable %Output_gl_PerVertex Output
%gl_PerVertex_2 = OpTypeStruct %v4float %float
       %uint = OpTypeInt 32 0
    %uint_32 = OpConstant %uint 32
          %3 = OpTypeArray %gl_PerVertex_2 %uint_32
    %Input_3 = OpTypePointer Input %3
      %gl_in = OpVariable %Input_3 Input
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
      %int_1 = OpConstant %int 1
%Input_v4float = OpTypePointer Input %v4float
%Output_v4float = OpTypePointer Output %v4float
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpAccessChain %Input_v4float %gl_in %int_1 %int_0
          %7 = OpLoad %v4float %6
          %8 = OpAccessChain %Output_v4float %1 %int_0
               OpStore %8 %7
               OpReturn
               OpFunctionEnd
