#version 450
// Each kind of block has a name, though it is empty.
layout(binding = 0) uniform Camera { float zoom; };
layout(binding = 1) readonly buffer Offsets { float offset; };
layout(push_constant) uniform Draw { float depth; };
layout(location = 0) out Varyings { float height; };
void main() { height = zoom * offset + depth; }
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %4
               OpName %Camera "Camera"
               OpMemberName %Camera 0 "zoom"
               OpName %1 ""
               OpName %Offsets "Offsets"
               OpMemberName %Offsets 0 "offset"
               OpName %2 ""
               OpName %Draw "Draw"
               OpMemberName %Draw 0 "depth"
               OpName %3 ""
               OpName %Varyings "Varyings"
               OpMemberName %Varyings 0 "height"
               OpName %4 ""
               OpName %main "main"
               OpDecorate %Camera Block
               OpMemberDecorate %Camera 0 Offset 0
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
               OpDecorate %Offsets BufferBlock
               OpMemberDecorate %Offsets 0 Offset 0
               OpMemberDecorate %Offsets 0 NonWritable
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 1
               OpDecorate %Draw Block
               OpMemberDecorate %Draw 0 Offset 0
               OpDecorate %Varyings Block
               OpDecorate %4 Location 0
      %float = OpTypeFloat 32
     %Camera = OpTypeStruct %float
%Uniform_Camera = OpTypePointer Uniform %Camera
          %1 = OpVariable %Uniform_Camera Uniform
    %Offsets = OpTypeStruct %float
%Uniform_Offsets = OpTypePointer Uniform %Offsets
          %2 = OpVariable %Uniform_Offsets Uniform
       %Draw = OpTypeStruct %float
%PushConstant_Draw = OpTypePointer PushConstant %Draw
          %3 = OpVariable %PushConstant_Draw PushConstant
   %Varyings = OpTypeStruct %float
%Output_Varyings = OpTypePointer Output %Varyings
          %4 = OpVariable %Output_Varyings Output
       %void = OpTypeVoid
          %5 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Uniform_float = OpTypePointer Uniform %float
%PushConstant_float = OpTypePointer PushConstant %float
%Output_float = OpTypePointer Output %float
       %main = OpFunction %void None %5
          %6 = OpLabel
          %7 = OpAccessChain %Uniform_float %1 %int_0
          %8 = OpLoad %float %7
          %9 = OpAccessChain %Uniform_float %2 %int_0
         %10 = OpLoad %float %9
         %11 = OpFMul %float %8 %10
         %12 = OpAccessChain %PushConstant_float %3 %int_0
         %13 = OpLoad %float %12
         %14 = OpFAdd %float %11 %13
         %15 = OpAccessChain %Output_float %4 %int_0
               OpStore %15 %14
               OpReturn
               OpFunctionEnd
