#version 430
// There is no `gl_CullDistance` yet. `gl_Layer` is no member.
#extension GL_ARB_shader_viewport_layer_array : require
void main() {
    gl_ClipDistance[2] = 1.0;
    gl_Position.y = gl_ClipDistance[2];
    gl_Layer = 1;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability ClipDistance
               OpCapability ShaderViewportIndexLayerEXT
               OpExtension "SPV_EXT_shader_viewport_index_layer"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %2 %gl_Layer
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpName %2 ""
               OpName %gl_Layer "gl_Layer"
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpDecorate %gl_Layer BuiltIn Layer
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
       %uint = OpTypeInt 32 0
     %uint_3 = OpConstant %uint 3
          %1 = OpTypeArray %float %uint_3
%gl_PerVertex = OpTypeStruct %v4float %float %1
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %2 = OpVariable %Output_gl_PerVertex Output
        %int = OpTypeInt 32 1
 %Output_int = OpTypePointer Output %int
   %gl_Layer = OpVariable %Output_int Output
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_2 = OpConstant %int 2
    %float_1 = OpConstant %float 1.0
%Output_float = OpTypePointer Output %float
      %int_0 = OpConstant %int 0
      %int_1 = OpConstant %int 1
       %main = OpFunction %void None %3
          %4 = OpLabel
          %5 = OpAccessChain %Output_float %2 %int_2 %int_2
               OpStore %5 %float_1
          %6 = OpLoad %float %5
          %7 = OpAccessChain %Output_float %2 %int_0 %int_1
               OpStore %7 %6
               OpStore %gl_Layer %int_1
               OpReturn
               OpFunctionEnd
