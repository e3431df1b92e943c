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
               OpEntryPoint Vertex %main "main" %gl_Position %gl_DrawID
               OpName %gl_Position "gl_Position"
               OpName %gl_DrawID "gl_DrawID"
               OpName %main "main"
               OpDecorate %gl_Position BuiltIn Position
               OpDecorate %gl_DrawID BuiltIn DrawIndex
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
%gl_Position = OpVariable %Output_v4float Output
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
  %gl_DrawID = OpVariable %Input_int Input
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpLoad %int %gl_DrawID
          %4 = OpIAdd %int %3 %3
          %5 = OpConvertSToF %float %4
          %6 = OpCompositeConstruct %v4float %5 %5 %5 %5
               OpStore %gl_Position %6
               OpReturn
               OpFunctionEnd
