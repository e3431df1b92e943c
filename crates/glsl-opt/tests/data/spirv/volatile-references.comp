#version 450
// target: vulkan1.1
// The accesses through `watched` and `seen` are volatile, and the one through `copy` is not. No volatile load is dropped.
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 64) in;
layout(buffer_reference) buffer Slot { uint flag, spare; };
layout(push_constant) uniform Push { Slot slot; };
layout(binding = 0) volatile buffer Data { uint register; };
layout(binding = 1, r32ui) volatile uniform uimage2D image;
void main() {
    volatile Slot watched[1] = Slot[](slot);
    coherent Slot seen = slot;
    Slot copy = seen;
    watched[0].flag += 1u;
    seen.flag = 2u;
    copy.flag = 3u;
    uint unused = register + watched[0].spare + copy.spare + imageLoad(image, ivec2(0)).x;
}
// ----
; SPIR-V
; Version: 1.3
               OpCapability Shader
               OpCapability PhysicalStorageBufferAddresses
               OpExtension "SPV_KHR_physical_storage_buffer"
               OpMemoryModel PhysicalStorageBuffer64 GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 64 1 1
               OpName %Push "Push"
               OpMemberName %Push 0 "slot"
               OpName %Slot "Slot"
               OpMemberName %Slot 0 "flag"
               OpMemberName %Slot 1 "spare"
               OpName %1 ""
               OpName %Data "Data"
               OpMemberName %Data 0 "register"
               OpName %2 ""
               OpName %image "image"
               OpName %main "main"
               OpDecorate %Push Block
               OpMemberDecorate %Push 0 Offset 0
               OpDecorate %Slot Block
               OpMemberDecorate %Slot 0 Offset 0
               OpMemberDecorate %Slot 1 Offset 4
               OpDecorate %Data Block
               OpMemberDecorate %Data 0 Offset 0
               OpMemberDecorate %Data 0 Coherent
               OpMemberDecorate %Data 0 Volatile
               OpDecorate %2 DescriptorSet 0
               OpDecorate %2 Binding 0
               OpDecorate %image DescriptorSet 0
               OpDecorate %image Binding 1
               OpDecorate %image Coherent
               OpDecorate %image Volatile
               OpTypeForwardPointer %PhysicalStorageBuffer_Slot PhysicalStorageBuffer
       %Push = OpTypeStruct %PhysicalStorageBuffer_Slot
       %uint = OpTypeInt 32 0
       %Slot = OpTypeStruct %uint %uint
%PhysicalStorageBuffer_Slot = OpTypePointer PhysicalStorageBuffer %Slot
%PushConstant_Push = OpTypePointer PushConstant %Push
          %1 = OpVariable %PushConstant_Push PushConstant
       %Data = OpTypeStruct %uint
%StorageBuffer_Data = OpTypePointer StorageBuffer %Data
          %2 = OpVariable %StorageBuffer_Data StorageBuffer
          %3 = OpTypeImage %uint 2D 0 0 0 2 R32ui
%UniformConstant_3 = OpTypePointer UniformConstant %3
      %image = OpVariable %UniformConstant_3 UniformConstant
       %void = OpTypeVoid
          %4 = OpTypeFunction %void
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
%PushConstant_PhysicalStorageBuffer_Slot = OpTypePointer PushConstant %PhysicalStorageBuffer_Slot
     %uint_1 = OpConstant %uint 1
%PhysicalStorageBuffer_uint = OpTypePointer PhysicalStorageBuffer %uint
     %uint_2 = OpConstant %uint 2
     %uint_3 = OpConstant %uint 3
%StorageBuffer_uint = OpTypePointer StorageBuffer %uint
      %int_1 = OpConstant %int 1
      %v2int = OpTypeVector %int 2
          %5 = OpConstantComposite %v2int %int_0 %int_0
     %v4uint = OpTypeVector %uint 4
       %main = OpFunction %void None %4
          %6 = OpLabel
          %7 = OpAccessChain %PushConstant_PhysicalStorageBuffer_Slot %1 %int_0
          %8 = OpLoad %PhysicalStorageBuffer_Slot %7
          %9 = OpAccessChain %PhysicalStorageBuffer_uint %8 %int_0
         %10 = OpLoad %uint %9 Volatile|Aligned 16
         %11 = OpIAdd %uint %10 %uint_1
               OpStore %9 %11 Volatile|Aligned 16
               OpStore %9 %uint_2 Volatile|Aligned 16
               OpStore %9 %uint_3 Aligned 16
         %12 = OpAccessChain %StorageBuffer_uint %2 %int_0
         %13 = OpLoad %uint %12
         %14 = OpAccessChain %PhysicalStorageBuffer_uint %8 %int_1
         %15 = OpLoad %uint %14 Volatile|Aligned 4
         %16 = OpLoad %3 %image
         %17 = OpImageRead %v4uint %16 %5
               OpReturn
               OpFunctionEnd
