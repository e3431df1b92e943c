// One chain goes down to the lane, unless other lanes share the load. A value that both branches load moves above them.
#version 450
struct Light { vec4 color; mat4 view; };
layout(binding = 0) uniform Scene { Light lights[4]; vec4 range; float gain; int count; };
layout(location = 0) out vec4 color;
void main() {
    float x = lights[count].view[2].y + range.x * range.y;
    if (x > 0.0) color.w = x * gain;
    else color.xy = vec2(x, gain);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %main "main" %color
               OpName %Light "Light"
               OpMemberName %Light 0 "color"
               OpMemberName %Light 1 "view"
               OpName %Scene "Scene"
               OpMemberName %Scene 0 "lights"
               OpMemberName %Scene 1 "range"
               OpMemberName %Scene 2 "gain"
               OpMemberName %Scene 3 "count"
               OpName %2 ""
               OpName %color "color"
               OpName %main "main"
               OpMemberDecorate %Light 0 Offset 0
               OpMemberDecorate %Light 1 ColMajor
               OpMemberDecorate %Light 1 MatrixStride 16
               OpMemberDecorate %Light 1 Offset 16
               OpDecorate %1 ArrayStride 80
               OpDecorate %Scene Block
               OpMemberDecorate %Scene 0 Offset 0
               OpMemberDecorate %Scene 1 Offset 320
               OpMemberDecorate %Scene 2 Offset 336
               OpMemberDecorate %Scene 3 Offset 340
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 0
               OpDecorate %color Location 0
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
%mat4v4float = OpTypeMatrix %v4float 4
      %Light = OpTypeStruct %v4float %mat4v4float
       %uint = OpTypeInt 32 0
     %uint_4 = OpConstant %uint 4
          %1 = OpTypeArray %Light %uint_4
        %int = OpTypeInt 32 1
      %Scene = OpTypeStruct %1 %v4float %float %int
%Uniform_Scene = OpTypePointer Uniform %Scene
          %2 = OpVariable %Uniform_Scene Uniform
%Output_v4float = OpTypePointer Output %v4float
      %color = OpVariable %Output_v4float Output
       %void = OpTypeVoid
          %3 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
      %int_3 = OpConstant %int 3
%Uniform_int = OpTypePointer Uniform %int
      %int_1 = OpConstant %int 1
%Uniform_v4float = OpTypePointer Uniform %v4float
    %float_0 = OpConstant %float 0.0
       %bool = OpTypeBool
      %int_2 = OpConstant %int 2
%Uniform_float = OpTypePointer Uniform %float
%Output_float = OpTypePointer Output %float
    %v2float = OpTypeVector %float 2
       %main = OpFunction %void None %3
          %4 = OpLabel
          %5 = OpAccessChain %Uniform_int %2 %int_3
          %6 = OpLoad %int %5
          %7 = OpAccessChain %Uniform_float %2 %int_0 %6 %int_1 %int_2 %int_1
          %8 = OpLoad %float %7
          %9 = OpAccessChain %Uniform_v4float %2 %int_1
         %10 = OpLoad %v4float %9
         %11 = OpCompositeExtract %float %10 0
         %12 = OpCompositeExtract %float %10 1
         %13 = OpFMul %float %11 %12
         %14 = OpFAdd %float %8 %13
         %15 = OpFOrdLessThan %bool %float_0 %14
               OpSelectionMerge %27 None
               OpBranchConditional %15 %16 %21
         %16 = OpLabel
         %17 = OpAccessChain %Uniform_float %2 %int_2
         %18 = OpLoad %float %17
         %19 = OpFMul %float %14 %18
         %20 = OpAccessChain %Output_float %color %int_3
               OpStore %20 %19
               OpBranch %27
         %21 = OpLabel
         %22 = OpAccessChain %Uniform_float %2 %int_2
         %23 = OpLoad %float %22
         %24 = OpLoad %v4float %color
         %25 = OpVectorShuffle %v2float %24 %24 2 3
         %26 = OpCompositeConstruct %v4float %14 %23 %25
               OpStore %color %26
               OpBranch %27
         %27 = OpLabel
               OpReturn
               OpFunctionEnd
