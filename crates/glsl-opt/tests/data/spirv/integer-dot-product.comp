#version 450
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
// The signed factor comes first, and the accumulator after both.
layout(local_size_x = 1) in;
layout(std430, binding = 0) buffer Data { uvec2 u; ivec2 i; u8vec4 bytes; };
void main() {
    i.x = dotEXT(u, i);
    u.x = dotAccSatEXT(bytes, bytes, u.y);
    i.y = dotPacked4x8AccSatEXT(u.y, i.x, dotPacked4x8EXT(i.x, i.y));
}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpCapability Int8
               OpCapability UniformAndStorageBuffer8BitAccess
               OpCapability DotProductInputAll
               OpCapability DotProductInput4x8Bit
               OpCapability DotProductInput4x8BitPacked
               OpCapability DotProduct
               OpExtension "SPV_KHR_8bit_storage"
               OpExtension "SPV_KHR_integer_dot_product"
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %Data "Data"
               OpMemberName %Data 0 "u"
               OpMemberName %Data 1 "i"
               OpMemberName %Data 2 "bytes"
               OpName %1 ""
               OpName %main "main"
               OpDecorate %Data BufferBlock
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 1 Offset 8
               OpMemberDecorate %Data 2 Offset 16
               OpDecorate %1 DescriptorSet 0
               OpDecorate %1 Binding 0
       %uint = OpTypeInt 32 0
     %v2uint = OpTypeVector %uint 2
        %int = OpTypeInt 32 1
      %v2int = OpTypeVector %int 2
      %uint8 = OpTypeInt 8 0
    %v4uint8 = OpTypeVector %uint8 4
       %Data = OpTypeStruct %v2uint %v2int %v4uint8
%Uniform_Data = OpTypePointer Uniform %Data
          %1 = OpVariable %Uniform_Data Uniform
       %void = OpTypeVoid
          %2 = OpTypeFunction %void
      %int_1 = OpConstant %int 1
%Uniform_v2int = OpTypePointer Uniform %v2int
      %int_0 = OpConstant %int 0
%Uniform_v2uint = OpTypePointer Uniform %v2uint
%Uniform_int = OpTypePointer Uniform %int
      %int_2 = OpConstant %int 2
%Uniform_v4uint8 = OpTypePointer Uniform %v4uint8
%Uniform_uint = OpTypePointer Uniform %uint
       %main = OpFunction %void None %2
          %3 = OpLabel
          %4 = OpAccessChain %Uniform_v2int %1 %int_1
          %5 = OpLoad %v2int %4
          %6 = OpAccessChain %Uniform_v2uint %1 %int_0
          %7 = OpLoad %v2uint %6
          %8 = OpSUDot %int %5 %7
          %9 = OpAccessChain %Uniform_int %1 %int_1 %int_0
               OpStore %9 %8
         %10 = OpAccessChain %Uniform_v4uint8 %1 %int_2
         %11 = OpLoad %v4uint8 %10
         %12 = OpLoad %v4uint8 %10
         %13 = OpAccessChain %Uniform_uint %1 %int_0 %int_1
         %14 = OpLoad %uint %13
         %15 = OpUDotAccSat %uint %11 %12 %14
         %16 = OpAccessChain %Uniform_uint %1 %int_0 %int_0
               OpStore %16 %15
         %17 = OpLoad %uint %13
         %18 = OpLoad %int %9
         %19 = OpLoad %int %9
         %20 = OpAccessChain %Uniform_int %1 %int_1 %int_1
         %21 = OpLoad %int %20
         %22 = OpSDot %int %19 %21 PackedVectorFormat4x8Bit
         %23 = OpSUDotAccSat %int %18 %17 %22 PackedVectorFormat4x8Bit
               OpStore %20 %23
               OpReturn
               OpFunctionEnd
