// An `inout` argument is copied through a variable. A function with an opaque parameter is inlined.
#version 450
layout(binding = 0) uniform sampler1D ramp;
layout(location = 0) in float x;
layout(location = 0) out vec4 color;
float accumulate(float step, inout float sum) {
    if (step < 0.0) return sum;
    sum += step;
    return step;
}
vec4 look_up(sampler1D table, float at) { return texture(table, at); }
void main() {
    float sum = 1.0;
    float last = accumulate(x, sum);
    color = look_up(ramp, sum + last);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability Sampled1D
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %x %color
               OpExecutionMode %main OriginUpperLeft
               OpName %ramp "ramp"
               OpName %x "x"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %ramp DescriptorSet 0
               OpDecorate %ramp Binding 0
               OpDecorate %x Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 1D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
%UniformConstant_2 = OpTypePointer UniformConstant %2
       %ramp = OpVariable %UniformConstant_2 UniformConstant
%Input_float = OpTypePointer Input %float
          %x = OpVariable %Input_float Input
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
%Function_float = OpTypePointer Function %float
          %3 = OpTypeFunction %float %float %Function_float
    %float_0 = OpConstant %float 0.0
       %bool = OpTypeBool
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
    %float_1 = OpConstant %float 1.0
          %5 = OpFunction %float None %3
          %6 = OpFunctionParameter %float
          %7 = OpFunctionParameter %Function_float
          %8 = OpLabel
          %9 = OpLoad %float %7
         %10 = OpFOrdLessThan %bool %6 %float_0
               OpSelectionMerge %12 None
               OpBranchConditional %10 %11 %12
         %11 = OpLabel
               OpReturnValue %9
         %12 = OpLabel
         %13 = OpFAdd %float %9 %6
               OpStore %7 %13
               OpReturnValue %6
               OpFunctionEnd
       %main = OpFunction %void None %4
         %14 = OpLabel
         %15 = OpVariable %Function_float Function
         %16 = OpLoad %float %x
               OpStore %15 %float_1
         %17 = OpFunctionCall %float %5 %16 %15
         %18 = OpLoad %float %15
         %19 = OpFAdd %float %18 %17
         %20 = OpLoad %2 %ramp
         %21 = OpImageSampleImplicitLod %v4float %20 %19
               OpStore %color %21
               OpReturn
               OpFunctionEnd
