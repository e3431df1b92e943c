// Moving lanes is relaxed only if no lane loses by it.
#version 310 es
layout(location = 0) in mediump float x;
layout(location = 0) out highp vec2 small;
layout(location = 1) out highp vec2 large;
void main() {
    highp vec2 v = vec2(0.5);
    v.x = x;
    small = v;
    v.y = 1e10;
    large = v;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %x %small %large
               OpName %x "x"
               OpName %small "small"
               OpName %large "large"
               OpName %main "main"
               OpDecorate %x RelaxedPrecision
               OpDecorate %x Location 0
               OpDecorate %small Location 0
               OpDecorate %large Location 1
               OpDecorate %4 RelaxedPrecision
               OpDecorate %5 RelaxedPrecision
      %float = OpTypeFloat 32
%Input_float = OpTypePointer Input %float
          %x = OpVariable %Input_float Input
    %v2float = OpTypeVector %float 2
%Output_v2float = OpTypePointer Output %v2float
      %small = OpVariable %Output_v2float Output
      %large = OpVariable %Output_v2float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
  %float_0_5 = OpConstant %float 0.5
%float_10000000000 = OpConstant %float 10000000000.0
%Function_v2float = OpTypePointer Function %v2float
       %main = OpFunction %void None %1
          %2 = OpLabel
          %3 = OpVariable %Function_v2float Function
          %4 = OpLoad %float %x
          %5 = OpCompositeConstruct %v2float %4 %float_0_5
               OpStore %small %5
               OpStore %3 %5
          %6 = OpLoad %v2float %3
          %7 = OpCompositeInsert %v2float %float_10000000000 %6 1
               OpStore %large %7
               OpReturn
               OpFunctionEnd
