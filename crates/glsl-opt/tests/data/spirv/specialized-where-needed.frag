#version 450
// target: vulkan1.1
// Only the operands that must be constants are specialization operations.
#extension GL_KHR_shader_subgroup_ballot : require
layout(constant_id = 0) const bool SHARP = true;
layout(constant_id = 1) const int STEP = 1;
layout(constant_id = 2) const uint LEADER = 0u;
layout(binding = 0) uniform sampler2D picture;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    int weight = SHARP ? 3 : 1;
    int taps = STEP;
    taps += weight;
    color = textureGatherOffset(picture, uv, ivec2(STEP + 1, -STEP)) + float(taps);
    color.x = subgroupBroadcast(color.y, LEADER + 1u);
}
// ----
; SPIR-V
; Version: 1.3
               OpCapability Shader
               OpCapability GroupNonUniform
               OpCapability GroupNonUniformBallot
               OpMemoryModel Logical GLSL450
               OpEntryPoint Fragment %main "main" %uv %color
               OpExecutionMode %main OriginUpperLeft
               OpName %SHARP "SHARP"
               OpName %STEP "STEP"
               OpName %LEADER "LEADER"
               OpName %picture "picture"
               OpName %uv "uv"
               OpName %color "color"
               OpName %main "main"
               OpDecorate %SHARP SpecId 0
               OpDecorate %STEP SpecId 1
               OpDecorate %LEADER SpecId 2
               OpDecorate %picture DescriptorSet 0
               OpDecorate %picture Binding 0
               OpDecorate %uv Location 0
               OpDecorate %color Location 0
       %bool = OpTypeBool
      %SHARP = OpSpecConstantTrue %bool
        %int = OpTypeInt 32 1
       %STEP = OpSpecConstant %int 1
       %uint = OpTypeInt 32 0
     %LEADER = OpSpecConstant %uint 0
      %float = OpTypeFloat 32
          %1 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %2 = OpTypeSampledImage %1
%UniformConstant_2 = OpTypePointer UniformConstant %2
    %picture = OpVariable %UniformConstant_2 UniformConstant
    %v2float = OpTypeVector %float 2
%Input_v2float = OpTypePointer Input %v2float
         %uv = OpVariable %Input_v2float Input
    %v4float = OpTypeVector %float 4
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_3 = OpConstant %int 3
      %int_1 = OpConstant %int 1
          %4 = OpSpecConstantOp %int IAdd %STEP %int_1
          %5 = OpSpecConstantOp %int SNegate %STEP
      %v2int = OpTypeVector %int 2
          %6 = OpSpecConstantComposite %v2int %4 %5
      %int_0 = OpConstant %int 0
%Output_float = OpTypePointer Output %float
     %uint_1 = OpConstant %uint 1
          %7 = OpSpecConstantOp %uint IAdd %LEADER %uint_1
     %uint_3 = OpConstant %uint 3
       %main = OpFunction %void None %3
          %8 = OpLabel
          %9 = OpSelect %int %SHARP %int_3 %int_1
         %10 = OpIAdd %int %STEP %9
         %11 = OpLoad %v2float %uv
         %12 = OpLoad %2 %picture
         %13 = OpImageGather %v4float %12 %11 %int_0 ConstOffset %6
         %14 = OpConvertSToF %float %10
         %15 = OpCompositeConstruct %v4float %14 %14 %14 %14
         %16 = OpFAdd %v4float %13 %15
               OpStore %color %16
         %17 = OpAccessChain %Output_float %color %int_1
         %18 = OpLoad %float %17
         %19 = OpGroupNonUniformBroadcast %float %uint_3 %18 %7
         %20 = OpAccessChain %Output_float %color %int_0
               OpStore %20 %19
               OpReturn
               OpFunctionEnd
