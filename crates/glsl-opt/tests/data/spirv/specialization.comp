// What depends only on specialization constants is one itself, unless `OpSpecConstantOp` cannot compute it.
// target: vulkan1.1
#version 450
layout(local_size_x_id = 0, local_size_y = 4) in;
layout(constant_id = 1) const int count = 3;
layout(constant_id = 2) const bool is_wide = true;
layout(constant_id = 3) const float gain = 0.5;
const uint length = uint(is_wide ? count * 2 : count);
shared float scratch[length];
void main() {
    scratch[gl_WorkGroupSize.x] = gain * 2.0;
}
// ----
; SPIR-V
; Version: 1.3
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 4 1
               OpName %count "count"
               OpName %is_wide "is_wide"
               OpName %gain "gain"
               OpName %main "main"
               OpDecorate %count SpecId 1
               OpDecorate %is_wide SpecId 2
               OpDecorate %gain SpecId 3
               OpDecorate %4 SpecId 0
               OpDecorate %5 BuiltIn WorkgroupSize
        %int = OpTypeInt 32 1
      %count = OpSpecConstant %int 3
       %bool = OpTypeBool
    %is_wide = OpSpecConstantTrue %bool
      %float = OpTypeFloat 32
       %gain = OpSpecConstant %float 0.5
      %int_2 = OpConstant %int 2
          %1 = OpSpecConstantOp %int IMul %count %int_2
          %2 = OpSpecConstantOp %int Select %is_wide %1 %count
       %uint = OpTypeInt 32 0
     %uint_0 = OpConstant %uint 0
          %3 = OpSpecConstantOp %uint IAdd %2 %uint_0
          %4 = OpSpecConstant %uint 1
     %uint_4 = OpConstant %uint 4
     %uint_1 = OpConstant %uint 1
     %v3uint = OpTypeVector %uint 3
          %5 = OpSpecConstantComposite %v3uint %4 %uint_4 %uint_1
          %6 = OpTypeArray %float %3
%Workgroup_6 = OpTypePointer Workgroup %6
          %7 = OpVariable %Workgroup_6 Workgroup
       %void = OpTypeVoid
          %8 = OpTypeFunction %void
    %float_2 = OpConstant %float 2.0
%Workgroup_float = OpTypePointer Workgroup %float
       %main = OpFunction %void None %8
          %9 = OpLabel
         %10 = OpFMul %float %gain %float_2
         %11 = OpAccessChain %Workgroup_float %7 %4
               OpStore %11 %10
               OpReturn
               OpFunctionEnd
