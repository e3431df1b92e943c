#version 450
// optimize: yes
// Dead code sizes `gl_ClipDistance` too, and the next stage's block has that length.
void main() {
    gl_Position = vec4(1.0);
    if (false) gl_ClipDistance[2] = 1.0;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %3
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpMemberName %gl_PerVertex 3 "gl_CullDistance"
               OpName %3 ""
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
       %uint = OpTypeInt 32 0
     %uint_3 = OpConstant %uint 3
          %1 = OpTypeArray %float %uint_3
     %uint_1 = OpConstant %uint 1
          %2 = OpTypeArray %float %uint_1
%gl_PerVertex = OpTypeStruct %v4float %float %1 %2
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %3 = OpVariable %Output_gl_PerVertex Output
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
    %float_1 = OpConstant %float 1.0
          %5 = OpConstantComposite %v4float %float_1 %float_1 %float_1 %float_1
%Output_v4float = OpTypePointer Output %v4float
       %main = OpFunction %void None %4
          %6 = OpLabel
          %7 = OpAccessChain %Output_v4float %3 %int_0
               OpStore %7 %5
               OpReturn
               OpFunctionEnd
