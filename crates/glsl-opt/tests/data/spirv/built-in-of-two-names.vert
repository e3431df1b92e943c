// Vulkan allows one variable for each built-in.
#version 460
#extension GL_ARB_shader_draw_parameters : require
void main() { gl_Position = vec4(gl_DrawID + gl_DrawIDARB); }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability DrawParameters
               OpExtension "SPV_KHR_shader_draw_parameters"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %2 %gl_DrawID
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpMemberName %gl_PerVertex 3 "gl_CullDistance"
               OpName %2 ""
               OpName %gl_DrawID "gl_DrawID"
               OpName %main "main"
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
               OpDecorate %gl_DrawID BuiltIn DrawIndex
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
       %uint = OpTypeInt 32 0
     %uint_1 = OpConstant %uint 1
          %1 = OpTypeArray %float %uint_1
%gl_PerVertex = OpTypeStruct %v4float %float %1 %1
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %2 = OpVariable %Output_gl_PerVertex Output
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
  %gl_DrawID = OpVariable %Input_int Input
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
%Output_v4float = OpTypePointer Output %v4float
       %main = OpFunction %void None %3
          %4 = OpLabel
          %5 = OpLoad %int %gl_DrawID
          %6 = OpIAdd %int %5 %5
          %7 = OpConvertSToF %float %6
          %8 = OpCompositeConstruct %v4float %7 %7 %7 %7
          %9 = OpAccessChain %Output_v4float %2 %int_0
               OpStore %9 %8
               OpReturn
               OpFunctionEnd
