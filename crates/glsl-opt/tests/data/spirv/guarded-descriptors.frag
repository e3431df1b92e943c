#version 450
// Each branch loads for itself, since the descriptors may be unbound where neither runs. The push constant is shared.
layout(binding = 0) uniform Extra { float gain; };
layout(binding = 1) uniform sampler2D map;
layout(push_constant) uniform Push { bool first, second; float level; };
layout(location = 0) out vec4 color;
void main() {
    if (first) color = textureLod(map, vec2(gain), level);
    if (second) color = textureLod(map, vec2(gain), level);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %color
               OpExecutionMode %main OriginUpperLeft
               OpName %Extra "Extra"
               OpMemberName %Extra 0 "gain"
               OpName %1 ""
               OpName %map "map"
               OpName %Push "Push"
               OpMemberName %Push 0 "first"
               OpMemberName %Push 1 "second"
               OpMemberName %Push 2 "level"
               OpName %4 ""
               OpName %color "color"
               OpName %main "main"
               OpDecorate %Extra Block
               OpMemberDecorate %Extra 0 Offset 0
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
               OpDecorate %map DescriptorSet 0
               OpDecorate %map Binding 1
               OpDecorate %Push Block
               OpMemberDecorate %Push 0 Offset 0
               OpMemberDecorate %Push 1 Offset 4
               OpMemberDecorate %Push 2 Offset 8
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
      %Extra = OpTypeStruct %float
%Uniform_Extra = OpTypePointer Uniform %Extra
          %1 = OpVariable %Uniform_Extra Uniform
          %2 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %3 = OpTypeSampledImage %2
%UniformConstant_3 = OpTypePointer UniformConstant %3
        %map = OpVariable %UniformConstant_3 UniformConstant
       %uint = OpTypeInt 32 0
       %Push = OpTypeStruct %uint %uint %float
%PushConstant_Push = OpTypePointer PushConstant %Push
          %4 = OpVariable %PushConstant_Push PushConstant
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
       %bool = OpTypeBool
%PushConstant_uint = OpTypePointer PushConstant %uint
     %uint_0 = OpConstant %uint 0
%Uniform_float = OpTypePointer Uniform %float
    %v2float = OpTypeVector %float 2
      %int_2 = OpConstant %int 2
%PushConstant_float = OpTypePointer PushConstant %float
      %int_1 = OpConstant %int 1
       %main = OpFunction %void None %5
          %6 = OpLabel
          %7 = OpAccessChain %PushConstant_uint %4 %int_0
          %8 = OpLoad %uint %7
          %9 = OpINotEqual %bool %8 %uint_0
         %10 = OpAccessChain %PushConstant_float %4 %int_2
         %11 = OpLoad %float %10
               OpSelectionMerge %18 None
               OpBranchConditional %9 %12 %18
         %12 = OpLabel
         %13 = OpAccessChain %Uniform_float %1 %int_0
         %14 = OpLoad %float %13
         %15 = OpCompositeConstruct %v2float %14 %14
         %16 = OpLoad %3 %map
         %17 = OpImageSampleExplicitLod %v4float %16 %15 Lod %11
               OpStore %color %17
               OpBranch %18
         %18 = OpLabel
         %19 = OpAccessChain %PushConstant_uint %4 %int_1
         %20 = OpLoad %uint %19
         %21 = OpINotEqual %bool %20 %uint_0
               OpSelectionMerge %28 None
               OpBranchConditional %21 %22 %28
         %22 = OpLabel
         %23 = OpAccessChain %Uniform_float %1 %int_0
         %24 = OpLoad %float %23
         %25 = OpCompositeConstruct %v2float %24 %24
         %26 = OpLoad %3 %map
         %27 = OpImageSampleExplicitLod %v4float %26 %25 Lod %11
               OpStore %color %27
               OpBranch %28
         %28 = OpLabel
               OpReturn
               OpFunctionEnd
