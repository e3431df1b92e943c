#version 450
// target: vulkan1.3
// runs: no
#extension GL_NV_cooperative_matrix2 : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 32) in;
#define Matrix(use) coopmat<float, gl_ScopeSubgroup, 16, 16, use>
layout(binding = 0) buffer Data { float values[]; };
void main() {
    Matrix(gl_MatrixUseAccumulator) sums;
    coopMatLoadTensorNV(sums, values, 0, createTensorLayoutNV(2));
    coopMatStore(Matrix(gl_MatrixUseA)(sums), values, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability CooperativeMatrixConversionsNV
OpCapability CooperativeMatrixTensorAddressingNV
OpCapability TensorAddressingNV
OpCapability CooperativeMatrixKHR
OpExtension "SPV_NV_cooperative_matrix2"
OpExtension "SPV_NV_tensor_addressing"
OpExtension "SPV_KHR_cooperative_matrix"
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability CooperativeMatrixConversionsNV
OpCapability CooperativeMatrixTensorAddressingNV
OpCapability TensorAddressingNV
OpCapability CooperativeMatrixKHR
OpExtension "SPV_NV_cooperative_matrix2"
OpExtension "SPV_NV_tensor_addressing"
OpExtension "SPV_KHR_cooperative_matrix"
