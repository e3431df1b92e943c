// A coordinate may be longer than needed, and an image is loaded once.
#version 450
layout(binding = 0) uniform sampler2D albedo;
layout(binding = 1) uniform texture2D depths;
layout(binding = 2) uniform samplerShadow compare;
layout(location = 0) in vec4 at;
layout(location = 0) out vec4 colors[6];
void main() {
    colors[0] = texture(albedo, at.xy, 1.0);
    colors[1] = textureProjLodOffset(albedo, at.xyz, 2.0, ivec2(1, -1));
    colors[2] = texelFetch(albedo, textureSize(albedo, 0), 0);
    colors[3] = textureGather(albedo, at.zw);
    colors[4] = textureGrad(albedo, at.xy, at.zw, at.zw);
    colors[5] = vec4(textureProj(sampler2DShadow(depths, compare), at));
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability ImageQuery
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %at %colors
               OpExecutionMode %main OriginUpperLeft
               OpName %albedo "albedo"
               OpName %depths "depths"
               OpName %compare "compare"
               OpName %at "at"
               OpName %colors "colors"
               OpName %main "main"
               OpDecorate %albedo DescriptorSet 0
               OpDecorate %albedo Binding 0
               OpDecorate %depths DescriptorSet 0
               OpDecorate %depths Binding 1
               OpDecorate %compare DescriptorSet 0
               OpDecorate %compare Binding 2
               OpDecorate %at Location 0
               OpDecorate %colors Location 0
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
%UniformConstant_2 = OpTypePointer UniformConstant %2
     %albedo = OpVariable %UniformConstant_2 UniformConstant
%UniformConstant_1 = OpTypePointer UniformConstant %1
     %depths = OpVariable %UniformConstant_1 UniformConstant
          %3 = OpTypeSampler
%UniformConstant_3 = OpTypePointer UniformConstant %3
    %compare = OpVariable %UniformConstant_3 UniformConstant
    %v4float = OpTypeVector %float 4
%Input_v4float = OpTypePointer Input %v4float
         %at = OpVariable %Input_v4float Input
       %uint = OpTypeInt 32 0
     %uint_6 = OpConstant %uint 6
          %4 = OpTypeArray %v4float %uint_6
   %Output_4 = OpTypePointer Output %4
     %colors = OpVariable %Output_4 Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
    %float_1 = OpConstant %float 1.0
%Output_v4float = OpTypePointer Output %v4float
      %int_1 = OpConstant %int 1
    %float_2 = OpConstant %float 2.0
     %int_n1 = OpConstant %int -1
      %v2int = OpTypeVector %int 2
          %6 = OpConstantComposite %v2int %int_1 %int_n1
      %int_2 = OpConstant %int 2
      %int_3 = OpConstant %int 3
    %v2float = OpTypeVector %float 2
      %int_4 = OpConstant %int 4
      %int_5 = OpConstant %int 5
    %v3float = OpTypeVector %float 3
       %main = OpFunction %void None %5
          %7 = OpLabel
          %8 = OpLoad %v4float %at
          %9 = OpLoad %2 %albedo
         %10 = OpImageSampleImplicitLod %v4float %9 %8 Bias %float_1
         %11 = OpAccessChain %Output_v4float %colors %int_0
               OpStore %11 %10
         %12 = OpImageSampleProjExplicitLod %v4float %9 %8 Lod|ConstOffset %float_2 %6
         %13 = OpAccessChain %Output_v4float %colors %int_1
               OpStore %13 %12
         %14 = OpImage %1 %9
         %15 = OpImageQuerySizeLod %v2int %14 %int_0
         %16 = OpImageFetch %v4float %14 %15 Lod %int_0
         %17 = OpAccessChain %Output_v4float %colors %int_2
               OpStore %17 %16
         %18 = OpVectorShuffle %v2float %8 %8 2 3
         %19 = OpImageGather %v4float %9 %18 %int_0
         %20 = OpAccessChain %Output_v4float %colors %int_3
               OpStore %20 %19
         %21 = OpImageSampleExplicitLod %v4float %9 %8 Grad %18 %18
         %22 = OpAccessChain %Output_v4float %colors %int_4
               OpStore %22 %21
         %23 = OpVectorShuffle %v3float %8 %8 0 1 3
         %24 = OpCompositeExtract %float %8 2
         %25 = OpLoad %1 %depths
         %26 = OpLoad %3 %compare
         %27 = OpSampledImage %2 %25 %26
         %28 = OpImageSampleProjDrefImplicitLod %float %27 %23 %24
         %29 = OpCompositeConstruct %v4float %28 %28 %28 %28
         %30 = OpAccessChain %Output_v4float %colors %int_5
               OpStore %30 %29
               OpReturn
               OpFunctionEnd
