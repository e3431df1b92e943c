#version 450
// target: vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(local_size_x = 4) in;
layout(constant_id = 0) const uint SIZE = 4;
#define Matrix(type, use) coopmat<type, gl_ScopeSubgroup, SIZE, SIZE, use>
layout(binding = 0) buffer Data { float16_t halves[64]; float sums[64]; };
void main() {
    Matrix(float16_t, gl_MatrixUseA) a;
    Matrix(float16_t, gl_MatrixUseB) b;
    coopMatLoad(a, halves, 0, SIZE, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(b, halves, 16, SIZE, gl_CooperativeMatrixLayoutColumnMajor);
    Matrix(float, gl_MatrixUseAccumulator) c = coopMatMulAdd(a, b, Matrix(float, gl_MatrixUseAccumulator)(1.0));
    c = (c + c * c) / (-c - c * 0.5);
    for (int i = 0; i < c.length(); i++) c[i] = max(c[i], 0.0);
    coopMatStore(Matrix(float16_t, gl_MatrixUseAccumulator)(c), halves, 32, SIZE, gl_CooperativeMatrixLayoutRowMajor);
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability StorageBuffer16BitAccess
OpCapability VulkanMemoryModel
OpCapability CooperativeMatrixKHR
OpExtension "SPV_KHR_cooperative_matrix"
; Version: 1.6
OpCapability Shader
OpCapability Float16
OpCapability StorageBuffer16BitAccess
OpCapability VulkanMemoryModel
OpCapability CooperativeMatrixKHR
OpExtension "SPV_KHR_cooperative_matrix"
