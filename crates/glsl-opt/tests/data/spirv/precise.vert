// `precise` forbids contraction. Outside a fragment shader, a texture is sampled at level 0.
#version 450
layout(binding = 0) uniform sampler2D heights;
layout(location = 0) in vec4 position;
invariant gl_Position;
void main() {
    precise vec4 moved = position * 2.0 + texture(heights, position.xy);
    gl_Position = moved;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %position %gl_Position
               OpName %heights "heights"
               OpName %position "position"
               OpName %gl_Position "gl_Position"
               OpName %main "main"
               OpDecorate %heights DescriptorSet 0
               OpDecorate %heights Binding 0
               OpDecorate %position Location 0
               OpDecorate %gl_Position BuiltIn Position
               OpDecorate %gl_Position Invariant
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
%UniformConstant_2 = OpTypePointer UniformConstant %2
    %heights = OpVariable %UniformConstant_2 UniformConstant
    %v4float = OpTypeVector %float 4
%Input_v4float = OpTypePointer Input %v4float
   %position = OpVariable %Input_v4float Input
%Output_v4float = OpTypePointer Output %v4float
%gl_Position = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
    %float_2 = OpConstant %float 2.0
    %float_0 = OpConstant %float 0.0
       %main = OpFunction %void None %3
          %4 = OpLabel
          %5 = OpLoad %v4float %position
          %6 = OpVectorTimesScalar %v4float %5 %float_2
          %7 = OpLoad %2 %heights
          %8 = OpImageSampleExplicitLod %v4float %7 %5 Lod %float_0
          %9 = OpFAdd %v4float %6 %8
               OpStore %gl_Position %9
               OpReturn
               OpFunctionEnd
