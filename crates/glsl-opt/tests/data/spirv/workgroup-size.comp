// The size can be specialized even if the shader never reads it.
#version 450
layout(local_size_x_id = 7, local_size_y = 2) in;
void main() {}
// ----
; SPIR-V
; Version: 1.0
               OpCapability Shader
               OpMemoryModel Logical GLSL450
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 2 1
               OpName %main "main"
               OpDecorate %2 SpecId 7
               OpDecorate %3 BuiltIn WorkgroupSize
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
       %uint = OpTypeInt 32 0
          %2 = OpSpecConstant %uint 1
     %uint_2 = OpConstant %uint 2
     %uint_1 = OpConstant %uint 1
     %v3uint = OpTypeVector %uint 3
          %3 = OpSpecConstantComposite %v3uint %2 %uint_2 %uint_1
       %main = OpFunction %void None %1
          %4 = OpLabel
               OpReturn
               OpFunctionEnd
