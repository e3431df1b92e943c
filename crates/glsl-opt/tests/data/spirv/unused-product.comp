#version 450
// target: vulkan1.3
// optimize: yes
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define Ones(use) coopmat<float, gl_ScopeSubgroup, 8, 8, use>(1.0)
void main() { coopMatMulAdd(Ones(gl_MatrixUseA), Ones(gl_MatrixUseB), Ones(gl_MatrixUseAccumulator)); }
// ----
; SPIR-V
; Version: 1.6
               OpCapability Shader
               OpCapability VulkanMemoryModel
               OpCapability CooperativeMatrixKHR
               OpExtension "SPV_KHR_cooperative_matrix"
               OpMemoryModel Logical Vulkan
               OpEntryPoint GLCompute %main "main"
               OpExecutionMode %main LocalSize 1 1 1
               OpName %main "main"
       %void = OpTypeVoid
          %1 = OpTypeFunction %void
      %float = OpTypeFloat 32
    %float_1 = OpConstant %float 1.0
       %uint = OpTypeInt 32 0
     %uint_3 = OpConstant %uint 3
     %uint_8 = OpConstant %uint 8
     %uint_0 = OpConstant %uint 0
          %2 = OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_8 %uint_0
          %3 = OpConstantComposite %2 %float_1
     %uint_1 = OpConstant %uint 1
          %4 = OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_8 %uint_1
          %5 = OpConstantComposite %4 %float_1
     %uint_2 = OpConstant %uint 2
          %6 = OpTypeCooperativeMatrixKHR %float %uint_3 %uint_8 %uint_8 %uint_2
          %7 = OpConstantComposite %6 %float_1
       %main = OpFunction %void None %1
          %8 = OpLabel
          %9 = OpCooperativeMatrixMulAddKHR %6 %3 %5 %7
               OpReturn
               OpFunctionEnd
