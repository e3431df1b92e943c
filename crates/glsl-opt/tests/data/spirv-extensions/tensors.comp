#version 450
// runs: no
// target: vulkan1.3
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix_decode_vector : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
#define Matrix(use) coopmat<float, gl_ScopeWorkgroup, 16, 16, use>
layout(binding = 0) buffer Data { uint width; float values[]; };
layout(buffer_reference, buffer_reference_align = 4) buffer Packed { uint bits; };

float decode(const in Packed block, const in uint at[2], const in uint within[2]) {
    return float(block.bits >> within[1] & 1u);
}
vec4 decode_four(const in Packed block, const in uint at[2], const in uint within[2]) {
    return vec4(uvec4(block.bits) >> within[1] + uvec4(0, 1, 2, 3) & 1u);
}
float larger(const in float first, const in float second) { return max(first, second); }
float masked(const in uint row, const in uint column, const in float element, const in uint last) {
    return column > last ? 0.0 : element;
}

void main() {
    tensorLayoutNV<2, gl_CooperativeMatrixClampModeConstantNV> whole =
        createTensorLayoutNV(2, gl_CooperativeMatrixClampModeConstantNV);
    whole = setTensorLayoutDimensionNV(setTensorLayoutBlockSizeNV(whole, 1, 32), width, width);
    whole = setTensorLayoutClampValueNV(setTensorLayoutStrideNV(whole, width, 1), 0);
    tensorViewNV<2, true, 1, 0> view = createTensorViewNV(2, true, 1, 0);
    view = setTensorViewClipNV(setTensorViewStrideNV(setTensorViewDimensionsNV(view, 16, 16), 16, 1), 0, 16, 0, 8);

    Matrix(gl_MatrixUseAccumulator) loaded = Matrix(gl_MatrixUseAccumulator)(0.0), rows;
    coopMatLoadTensorNV(loaded, values, 0, sliceTensorLayoutNV(whole, 0, 16, 16, 16), view, decode, decode_four);
    coopMatReduceNV(rows, loaded, gl_CooperativeMatrixReduceRowNV, larger);
    coopMatPerElementNV(rows, rows, masked, width);
    Matrix(gl_MatrixUseB) turned;
    coopMatTransposeNV(turned, rows);
    coopMatStoreTensorNV(turned, values, 0, createTensorLayoutNV(2));
}
// ----
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability PhysicalStorageBufferAddresses
OpCapability CooperativeMatrixReductionsNV
OpCapability CooperativeMatrixConversionsNV
OpCapability CooperativeMatrixPerElementOperationsNV
OpCapability CooperativeMatrixTensorAddressingNV
OpCapability CooperativeMatrixBlockLoadsNV
OpCapability TensorAddressingNV
OpCapability CooperativeMatrixKHR
OpCapability !5447
OpExtension "SPV_NV_cooperative_matrix2"
OpExtension "SPV_NV_tensor_addressing"
OpExtension "SPV_KHR_cooperative_matrix"
OpExtension "SPV_NV_cooperative_matrix_decode_vector"
; Version: 1.6
OpCapability Shader
OpCapability VulkanMemoryModel
OpCapability PhysicalStorageBufferAddresses
OpCapability CooperativeMatrixReductionsNV
OpCapability CooperativeMatrixConversionsNV
OpCapability CooperativeMatrixPerElementOperationsNV
OpCapability CooperativeMatrixTensorAddressingNV
OpCapability CooperativeMatrixBlockLoadsNV
OpCapability TensorAddressingNV
OpCapability CooperativeMatrixKHR
OpCapability !5447
OpExtension "SPV_NV_cooperative_matrix2"
OpExtension "SPV_NV_tensor_addressing"
OpExtension "SPV_KHR_cooperative_matrix"
OpExtension "SPV_NV_cooperative_matrix_decode_vector"
