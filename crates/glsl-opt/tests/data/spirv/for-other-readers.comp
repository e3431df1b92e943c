#version 450
// Forms that naga and SPIRV-Cross need. The loop's own `break` is still one branch.
#extension GL_EXT_samplerless_texture_functions : require
layout(local_size_x = 1) in;
struct Cell { int counts[2]; };
layout(binding = 0) buffer Data { uint n; ivec4 at; Cell cell; vec4 texel; };
layout(binding = 1) uniform texture2D picture;
void main() {
    switch (n) {
    case 0u:
        if (at.x == 0) break;
        while (n < 4u) n = -n;
        break;
    case 1u:
        cell = Cell(int[](findLSB(n), 7));
    }
    ivec4 place = at;
    texel = texelFetch(picture, place.xy, 0);
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
   %GLSL_std = OpExtInstImport "GLSL.std.450"
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Cell "Cell"
               OpMemberName %Cell 0 "counts"
               OpName %Data "Data"
               OpMemberName %Data 0 "n"
               OpMemberName %Data 1 "at"
               OpMemberName %Data 2 "cell"
               OpMemberName %Data 3 "texel"
               OpName %2 ""
               OpName %picture "picture"
               OpName %main "main"
               OpDecorate %1 ArrayStride 4
               OpMemberDecorate %Cell 0 Offset 0
               OpDecorate %Data BufferBlock
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 1 Offset 16
               OpMemberDecorate %Data 2 Offset 32
               OpMemberDecorate %Data 3 Offset 48
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 0
               OpDecorate %picture DescriptorSet 0
               OpDecorate %picture Binding 1
       %uint = OpTypeInt 32 0
        %int = OpTypeInt 32 1
      %v4int = OpTypeVector %int 4
     %uint_2 = OpConstant %uint 2
          %1 = OpTypeArray %int %uint_2
       %Cell = OpTypeStruct %1
      %float = OpTypeFloat 32
    %v4float = OpTypeVector %float 4
       %Data = OpTypeStruct %uint %v4int %Cell %v4float
%Uniform_Data = OpTypePointer Uniform %Data
          %2 = OpVariable %Uniform_Data Uniform
          %3 = OpTypeImage %float 2D 0 0 0 1 Unknown
%UniformConstant_3 = OpTypePointer UniformConstant %3
    %picture = OpVariable %UniformConstant_3 UniformConstant
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
      %int_0 = OpConstant %int 0
%Uniform_uint = OpTypePointer Uniform %uint
      %int_1 = OpConstant %int 1
%Uniform_int = OpTypePointer Uniform %int
       %bool = OpTypeBool
     %uint_4 = OpConstant %uint 4
     %uint_0 = OpConstant %uint 0
      %int_2 = OpConstant %int 2
      %int_7 = OpConstant %int 7
%Uniform_v4int = OpTypePointer Uniform %v4int
      %int_3 = OpConstant %int 3
      %v2int = OpTypeVector %int 2
%Uniform_v4float = OpTypePointer Uniform %v4float
       %main = OpFunction %void None %4
          %5 = OpLabel
          %6 = OpAccessChain %Uniform_uint %2 %int_0
          %7 = OpLoad %uint %6
               OpSelectionMerge %26 None
               OpSwitch %7 %26 0 %8 1 %20
          %8 = OpLabel
          %9 = OpAccessChain %Uniform_int %2 %int_1 %int_0
         %10 = OpLoad %int %9
         %11 = OpIEqual %bool %10 %int_0
               OpSelectionMerge %12 None
               OpBranchConditional %11 %26 %12
         %12 = OpLabel
               OpBranch %13
         %13 = OpLabel
         %14 = OpLoad %uint %6
         %15 = OpULessThan %bool %14 %uint_4
               OpLoopMerge %19 %16 None
               OpBranchConditional %15 %16 %19
         %16 = OpLabel
         %17 = OpLoad %uint %6
         %18 = OpISub %uint %uint_0 %17
               OpStore %6 %18
               OpBranch %13
         %19 = OpLabel
               OpBranch %26
         %20 = OpLabel
         %21 = OpLoad %uint %6
         %22 = OpExtInst %uint %GLSL_std FindILsb %21
         %23 = OpBitcast %int %22
         %24 = OpAccessChain %Uniform_int %2 %int_2 %int_0 %int_0
               OpStore %24 %23
         %25 = OpAccessChain %Uniform_int %2 %int_2 %int_0 %int_1
               OpStore %25 %int_7
               OpBranch %26
         %26 = OpLabel
         %27 = OpAccessChain %Uniform_v4int %2 %int_1
         %28 = OpLoad %v4int %27
         %29 = OpLoad %3 %picture
         %30 = OpImageFetch %v4float %29 %28 Lod %int_0
         %31 = OpAccessChain %Uniform_v4float %2 %int_3
               OpStore %31 %30
               OpReturn
               OpFunctionEnd
