// SPIR-V 1.4 lets a scalar choose between vectors, but Mesa specializes that wrongly, so a constant one is widened.
// target: vulkan1.3
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const bool flag = true;
const ivec2 chosen = flag ? ivec2(0, 1) : ivec2(2, 3);
layout(binding = 0) buffer Results { ivec2 result; };
void main() {
    result = chosen;
}
// ----
; SPIR-V
; Version: 1.6
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main" %5
               OpExecutionMode %main LocalSize 1 1 1
               OpName %flag "flag"
               OpName %Results "Results"
               OpMemberName %Results 0 "result"
               OpName %5 ""
               OpName %main "main"
               OpDecorate %flag SpecId 0
               OpDecorate %Results Block
               OpMemberDecorate %Results 0 Offset 0
               OpDecorate %5 DescriptorSet 0
               OpDecorate %5 Binding 0
       %bool = OpTypeBool
       %flag = OpSpecConstantTrue %bool
     %v2bool = OpTypeVector %bool 2
          %1 = OpSpecConstantComposite %v2bool %flag %flag
        %int = OpTypeInt 32 1
      %int_0 = OpConstant %int 0
      %int_1 = OpConstant %int 1
      %v2int = OpTypeVector %int 2
          %2 = OpConstantComposite %v2int %int_0 %int_1
      %int_2 = OpConstant %int 2
      %int_3 = OpConstant %int 3
          %3 = OpConstantComposite %v2int %int_2 %int_3
          %4 = OpSpecConstantOp %v2int Select %1 %2 %3
    %Results = OpTypeStruct %v2int
%StorageBuffer_Results = OpTypePointer StorageBuffer %Results
          %5 = OpVariable %StorageBuffer_Results StorageBuffer
       %void = OpTypeVoid
          %6 = OpTypeFunction %void
%StorageBuffer_v2int = OpTypePointer StorageBuffer %v2int
       %main = OpFunction %void None %6
          %7 = OpLabel
          %8 = OpAccessChain %StorageBuffer_v2int %5 %int_0
               OpStore %8 %4
               OpReturn
               OpFunctionEnd
