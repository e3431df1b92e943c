#version 450
// The qualifier of a prototype's result holds though the definition leaves it out.
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform sampler2D maps[4];
layout(location = 0) flat in int material;
layout(location = 0) out vec4 color;
nonuniformEXT int slot();
void main() { color = textureLod(maps[slot()], vec2(0.0), 0.0); }
int slot() { return material; }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability ShaderNonUniform
               OpCapability SampledImageArrayNonUniformIndexing
               OpExtension "SPV_EXT_descriptor_indexing"
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %material %color
               OpExecutionMode %main OriginUpperLeft
               OpName %maps "maps"
               OpName %material "material"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %maps DescriptorSet 0
               OpDecorate %maps Binding 0
               OpDecorate %material Location 0
               OpDecorate %material Flat
               OpDecorate %color Location 0
               OpDecorate %12 NonUniform
               OpDecorate %13 NonUniform
               OpDecorate %14 NonUniform
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
       %uint = OpTypeInt 32 0
     %uint_4 = OpConstant %uint 4
          %3 = OpTypeArray %2 %uint_4
%UniformConstant_3 = OpTypePointer UniformConstant %3
       %maps = OpVariable %UniformConstant_3 UniformConstant
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
   %material = OpVariable %Input_int Input
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
          %4 = OpTypeFunction %int
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
    %float_0 = OpConstant %float 0.0
    %v2float = OpTypeVector %float 2
          %6 = OpConstantComposite %v2float %float_0 %float_0
%UniformConstant_2 = OpTypePointer UniformConstant %2
          %7 = OpFunction %int None %4
          %8 = OpLabel
          %9 = OpLoad %int %material
               OpReturnValue %9
               OpFunctionEnd
       %main = OpFunction %void None %5
         %10 = OpLabel
         %11 = OpFunctionCall %int %7
         %12 = OpCopyObject %int %11
         %13 = OpAccessChain %UniformConstant_2 %maps %12
         %14 = OpLoad %2 %13
         %15 = OpImageSampleExplicitLod %v4float %14 %6 Lod %float_0
               OpStore %color %15
               OpReturn
               OpFunctionEnd
