// Loose uniforms, atomic counters, and `gl_FragColor` beside an output that is only declared.
// target: opengl
#version 430 compatibility
layout(location = 3) uniform vec2 scale = vec2(0.5, 2.0);
layout(binding = 1, offset = 4) uniform atomic_uint fragments;
layout(binding = 2) uniform sampler2DRect screen;
out vec4 idle;
void main() {
    gl_FragColor = texture(screen, gl_FragCoord.xy * scale) * float(atomicCounterDecrement(fragments));
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability AtomicStorage
               OpCapability SampledRect
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %gl_FragColor %gl_FragCoord
               OpExecutionMode %main OriginLowerLeft
               OpName %scale "scale"
               OpName %fragments "fragments"
               OpName %screen "screen"
               OpName %gl_FragColor "gl_FragColor"
               OpName %gl_FragCoord "gl_FragCoord"
               OpName %main "main"
               OpDecorate %scale Location 3
               OpDecorate %fragments Binding 1
               OpDecorate %fragments Offset 4
               OpDecorate %screen Binding 2
               OpDecorate %gl_FragColor Location 0
               OpDecorate %gl_FragCoord BuiltIn FragCoord
      %float = OpTypeFloat 32
    %v2float = OpTypeVector %float 2
  %float_0_5 = OpConstant %float 0.5
    %float_2 = OpConstant %float 2.0
          %1 = OpConstantComposite %v2float %float_0_5 %float_2
%UniformConstant_v2float = OpTypePointer UniformConstant %v2float
      %scale = OpVariable %UniformConstant_v2float UniformConstant %1
       %uint = OpTypeInt 32 0
%AtomicCounter_uint = OpTypePointer AtomicCounter %uint
  %fragments = OpVariable %AtomicCounter_uint AtomicCounter
          %2 = OpTypeImage %float Rect 0 0 0 1 Unknown
          %3 = OpTypeSampledImage %2
%UniformConstant_3 = OpTypePointer UniformConstant %3
     %screen = OpVariable %UniformConstant_3 UniformConstant
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
%gl_FragColor = OpVariable %Output_v4float Output
%Input_v4float = OpTypePointer Input %v4float
%gl_FragCoord = OpVariable %Input_v4float Input
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
     %uint_1 = OpConstant %uint 1
     %uint_0 = OpConstant %uint 0
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpLoad %v4float %gl_FragCoord
          %7 = OpLoad %v2float %scale
          %8 = OpVectorShuffle %v2float %6 %6 0 1
          %9 = OpFMul %v2float %8 %7
         %10 = OpLoad %3 %screen
         %11 = OpImageSampleImplicitLod %v4float %10 %9
         %12 = OpAtomicIDecrement %uint %fragments %uint_1 %uint_0
         %13 = OpISub %uint %12 %uint_1
         %14 = OpConvertUToF %float %13
         %15 = OpVectorTimesScalar %v4float %11 %14
               OpStore %gl_FragColor %15
               OpReturn
               OpFunctionEnd
