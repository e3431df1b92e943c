// run: --as glslang -V -R --quiet --amb --sdub Loose 2 5 --sacb Counters 3 --sbs Small push_constant -g0 -O --spirv-dis
#version 450
struct Light { sampler2D shadow; float gain; };
uniform vec3 unused;
uniform float scale = 2.0;
uniform Light light;
uniform Small { vec4 offset; };
layout(binding = 1, offset = 4) uniform atomic_uint count;
void main() {
    float sum = gl_VertexID + gl_InstanceID + gl_VertexIndex + atomicCounterIncrement(count);
    gl_Position = texture(light.shadow, vec2(sum)) * scale * light.gain + offset;
}
// ----
status 0
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint Vertex %17 "main" %9 %10 %13
               OpMemberDecorate %1 0 Offset 0
               OpDecorate %2 Block
               OpMemberDecorate %2 0 Offset 0
               OpMemberDecorate %2 1 Offset 12
               OpMemberDecorate %2 2 Offset 16
               OpDecorate %3 DescriptorSet 2
               OpDecorate %3 Binding 5
               OpDecorate %6 DescriptorSet 0
               OpDecorate %6 Binding 0
               OpDecorate %7 Block
               OpMemberDecorate %7 0 Offset 0
               OpDecorate %9 BuiltIn VertexIndex
               OpDecorate %10 BuiltIn InstanceIndex
               OpDecorate %12 Block
               OpMemberDecorate %12 0 BuiltIn Position
               OpMemberDecorate %12 1 BuiltIn PointSize
               OpMemberDecorate %12 2 BuiltIn ClipDistance
               OpMemberDecorate %12 3 BuiltIn CullDistance
               OpDecorate %14 BufferBlock
               OpMemberDecorate %14 0 Offset 4
               OpDecorate %15 DescriptorSet 3
               OpDecorate %15 Binding 0
      %float = OpTypeFloat 32
    %v3float = OpTypeVector %float 3
          %1 = OpTypeStruct %float
          %2 = OpTypeStruct %v3float %float %1
  %Uniform_2 = OpTypePointer Uniform %2
          %3 = OpVariable %Uniform_2 Uniform
          %4 = OpTypeImage %float 2D 0 0 0 1 Unknown
          %5 = OpTypeSampledImage %4
%UniformConstant_5 = OpTypePointer UniformConstant %5
          %6 = OpVariable %UniformConstant_5 UniformConstant
    %v4float = OpTypeVector %float 4
          %7 = OpTypeStruct %v4float
%PushConstant_7 = OpTypePointer PushConstant %7
          %8 = OpVariable %PushConstant_7 PushConstant
        %int = OpTypeInt 32 1
  %Input_int = OpTypePointer Input %int
          %9 = OpVariable %Input_int Input
         %10 = OpVariable %Input_int Input
       %uint = OpTypeInt 32 0
     %uint_1 = OpConstant %uint 1
         %11 = OpTypeArray %float %uint_1
         %12 = OpTypeStruct %v4float %float %11 %11
  %Output_12 = OpTypePointer Output %12
         %13 = OpVariable %Output_12 Output
         %14 = OpTypeStruct %uint
 %Uniform_14 = OpTypePointer Uniform %14
         %15 = OpVariable %Uniform_14 Uniform
       %void = OpTypeVoid
         %16 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
%PushConstant_v4float = OpTypePointer PushConstant %v4float
%Uniform_uint = OpTypePointer Uniform %uint
     %uint_0 = OpConstant %uint 0
    %v2float = OpTypeVector %float 2
    %float_0 = OpConstant %float 0.0
      %int_1 = OpConstant %int 1
%Uniform_float = OpTypePointer Uniform %float
      %int_2 = OpConstant %int 2
%Output_v4float = OpTypePointer Output %v4float
         %17 = OpFunction %void None %16
         %18 = OpLabel
         %19 = OpAccessChain %PushConstant_v4float %8 %int_0
         %20 = OpLoad %v4float %19
         %21 = OpAccessChain %Uniform_uint %15 %int_0
         %22 = OpAtomicIAdd %uint %21 %uint_1 %uint_0 %uint_1
         %23 = OpLoad %int %9
         %24 = OpLoad %int %10
         %25 = OpIAdd %int %23 %24
         %26 = OpIAdd %int %23 %25
         %27 = OpBitcast %uint %26
         %28 = OpIAdd %uint %22 %27
         %29 = OpConvertUToF %float %28
         %30 = OpCompositeConstruct %v2float %29 %29
         %31 = OpLoad %5 %6
         %32 = OpImageSampleExplicitLod %v4float %31 %30 Lod %float_0
         %33 = OpAccessChain %Uniform_float %3 %int_1
         %34 = OpLoad %float %33
         %35 = OpVectorTimesScalar %v4float %32 %34
         %36 = OpAccessChain %Uniform_float %3 %int_2 %int_0
         %37 = OpLoad %float %36
         %38 = OpVectorTimesScalar %v4float %35 %37
         %39 = OpFAdd %v4float %38 %20
         %40 = OpAccessChain %Output_v4float %13 %int_0
               OpStore %40 %39
               OpReturn
               OpFunctionEnd
WARNING: relaxed-rules.vert:5: this is ignored: the uniform becomes a member of a block
