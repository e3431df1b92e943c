// Only what is indexed dynamically is in memory, and a constant table has an initializer.
#version 450
layout(location = 0) flat in int n;
layout(location = 1) in vec2 v;
layout(location = 0) out vec4 color;
const float table[3] = float[](1.0, 2.0, 4.0);
struct Pair { float values[2]; };
void main() {
    float indexed[2] = float[](v.x, v.y);
    Pair pair;
    pair.values[1] = v.y;
    color = vec4(indexed[n], pair.values[1], table[n], v[n]);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %n %v %color
               OpExecutionMode %main OriginUpperLeft
               OpName %n "n"
               OpName %v "v"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %n Location 0
               OpDecorate %n Flat
               OpDecorate %v Location 1
               OpDecorate %color Location 0
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
          %n = OpVariable %Input_int Input
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
%Input_v2float = OpTypePointer Input %v2float
          %v = OpVariable %Input_v2float Input
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
       %uint = OpTypeInt 32 0
     %uint_2 = OpConstant %uint 2
          %2 = OpTypeArray %float %uint_2
 %Function_2 = OpTypePointer Function %2
%Function_float = OpTypePointer Function %float
    %float_1 = OpConstant %float 1.0
    %float_2 = OpConstant %float 2.0
    %float_4 = OpConstant %float 4.0
     %uint_3 = OpConstant %uint 3
          %3 = OpTypeArray %float %uint_3
          %4 = OpConstantComposite %3 %float_1 %float_2 %float_4
  %Private_3 = OpTypePointer Private %3
          %5 = OpVariable %Private_3 Private %4
%Private_float = OpTypePointer Private %float
%Input_float = OpTypePointer Input %float
       %main = OpFunction %void None %1
          %6 = OpLabel
          %7 = OpVariable %Function_2 Function
          %8 = OpLoad %v2float %v
          %9 = OpCompositeExtract %float %8 0
         %10 = OpCompositeExtract %float %8 1
         %11 = OpCompositeConstruct %2 %9 %10
               OpStore %7 %11
         %12 = OpLoad %int %n
         %13 = OpAccessChain %Function_float %7 %12
         %14 = OpLoad %float %13
         %15 = OpAccessChain %Private_float %5 %12
         %16 = OpLoad %float %15
         %17 = OpAccessChain %Input_float %v %12
         %18 = OpLoad %float %17
         %19 = OpCompositeConstruct %v4float %14 %10 %16 %18
               OpStore %color %19
               OpReturn
               OpFunctionEnd
