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
               OpEntryPoint Vertex %main "main" %position %4
               OpName %heights "heights"
               OpName %position "position"
               OpName %gl_PerVertex "gl_PerVertex"
               OpMemberName %gl_PerVertex 0 "gl_Position"
               OpMemberName %gl_PerVertex 1 "gl_PointSize"
               OpMemberName %gl_PerVertex 2 "gl_ClipDistance"
               OpMemberName %gl_PerVertex 3 "gl_CullDistance"
               OpName %4 ""
               OpName %main "main"
               OpDecorate %heights DescriptorSet 0
               OpDecorate %heights Binding 0
               OpDecorate %position Location 0
               OpDecorate %gl_PerVertex Block
               OpMemberDecorate %gl_PerVertex 0 BuiltIn Position
               OpMemberDecorate %gl_PerVertex 0 Invariant
               OpMemberDecorate %gl_PerVertex 1 BuiltIn PointSize
               OpMemberDecorate %gl_PerVertex 2 BuiltIn ClipDistance
               OpMemberDecorate %gl_PerVertex 3 BuiltIn CullDistance
               OpDecorate %8 NoContraction
               OpDecorate %11 NoContraction
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
%UniformConstant_2 = OpTypePointer UniformConstant %2
    %heights = OpVariable %UniformConstant_2 UniformConstant
    %v4float = OpTypeVector %float 4
%Input_v4float = OpTypePointer Input %v4float
   %position = OpVariable %Input_v4float Input
       %uint = OpTypeInt 32 0
     %uint_1 = OpConstant %uint 1
          %3 = OpTypeArray %float %uint_1
%gl_PerVertex = OpTypeStruct %v4float %float %3 %3
%Output_gl_PerVertex = OpTypePointer Output %gl_PerVertex
          %4 = OpVariable %Output_gl_PerVertex Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
    %float_2 = OpConstant %float 2.0
    %float_0 = OpConstant %float 0.0
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Output_v4float = OpTypePointer Output %v4float
       %main = OpFunction %void None %5
          %6 = OpLabel
          %7 = OpLoad %v4float %position
          %8 = OpVectorTimesScalar %v4float %7 %float_2
          %9 = OpLoad %2 %heights
         %10 = OpImageSampleExplicitLod %v4float %9 %7 Lod %float_0
         %11 = OpFAdd %v4float %8 %10
         %12 = OpAccessChain %Output_v4float %4 %int_0
               OpStore %12 %11
               OpReturn
               OpFunctionEnd
