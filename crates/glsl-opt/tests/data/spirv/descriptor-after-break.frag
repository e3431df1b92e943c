#version 450
// optimize: yes
// The loop's test never runs, so it does not show that the block is bound.
layout(binding = 0) uniform Extra { float gain; };
layout(location = 0) in float level;
layout(location = 0) out float color;
void main() {
    do { break; } while (gain > 0.0);
    color = level > 0.0 ? gain : level;
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %level %color
               OpExecutionMode %main OriginUpperLeft
               OpName %Extra "Extra"
               OpMemberName %Extra 0 "gain"
               OpName %1 ""
               OpName %level "level"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %Extra Block
               OpMemberDecorate %Extra 0 Offset 0
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
               OpDecorate %level Location 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
      %Extra = OpTypeStruct %float
%Uniform_Extra = OpTypePointer Uniform %Extra
          %1 = OpVariable %Uniform_Extra Uniform
%Input_float = OpTypePointer Input %float
      %level = OpVariable %Input_float Input
%Output_float = OpTypePointer Output %float
      %color = OpVariable %Output_float Output
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
    %float_0 = OpConstant %float 0.0
       %bool = OpTypeBool
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%Uniform_float = OpTypePointer Uniform %float
       %main = OpFunction %void None %2
          %3 = OpLabel
          %4 = OpLoad %float %level
          %5 = OpFOrdLessThan %bool %float_0 %4
               OpSelectionMerge %9 None
               OpBranchConditional %5 %6 %9
          %6 = OpLabel
          %7 = OpAccessChain %Uniform_float %1 %int_0
          %8 = OpLoad %float %7
               OpBranch %9
          %9 = OpLabel
         %10 = OpPhi %float %8 %6 %4 %3
               OpStore %color %10
               OpReturn
               OpFunctionEnd
