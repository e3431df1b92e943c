// A relaxed part beside a highp constant goes through a variable, for the sake of GLSL that is made of the module.
#version 310 es
precision highp float;
layout(location = 0) in mediump float m;
layout(location = 0) out vec2 raised;
layout(location = 1) out vec2 exact;
layout(location = 2) out vec2 relaxed;
void main() {
    float wide = m;
    raised = vec2(wide, 1e6);
    exact = vec2(wide, 0.5);
    relaxed = vec2(m, 0.1);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %m %raised %exact %relaxed
               OpExecutionMode %main OriginUpperLeft
               OpName %m "m"
               OpName %raised "raised"
               OpName %exact "exact"
               OpName %relaxed "relaxed"
               OpName %main "main"
               OpDecorate %m RelaxedPrecision
               OpDecorate %m Location 0
               OpDecorate %raised Location 0
               OpDecorate %exact Location 1
               OpDecorate %relaxed Location 2
               OpDecorate %4 RelaxedPrecision
               OpDecorate %7 RelaxedPrecision
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %m = OpVariable %Input_float Input
    %v2float = OpTypeVector %float 2
%Output_v2float = OpTypePointer Output %v2float
     %raised = OpVariable %Output_v2float Output
      %exact = OpVariable %Output_v2float Output
    %relaxed = OpVariable %Output_v2float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
%float_1000000 = OpConstant %float 1000000.0
%Function_float = OpTypePointer Function %float
  %float_0_5 = OpConstant %float 0.5
  %float_0_1 = OpConstant %float 0.1
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpVariable %Function_float Function
          %4 = OpLoad %float %m
               OpStore %3 %4
          %5 = OpLoad %float %3
          %6 = OpCompositeConstruct %v2float %5 %float_1000000
               OpStore %raised %6
          %7 = OpCompositeConstruct %v2float %4 %float_0_5
               OpStore %exact %7
          %8 = OpCompositeConstruct %v2float %4 %float_0_1
               OpStore %relaxed %8
               OpReturn
               OpFunctionEnd
