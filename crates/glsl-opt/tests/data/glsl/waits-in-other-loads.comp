#version 450
// optimize: yes
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_AMD_shader_image_load_store_lod : require
layout(local_size_x = 32) in;
layout(binding = 0) coherent buffer Data { float values[]; };
layout(binding = 1, r32i) coherent uniform iimage2D image;
shared float tile[64];
void main() {
    mediump coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> matrix;
    do coopMatLoad(matrix, values, 0, 8, 0); while (matrix[0] == 0.0);
    do coopMatLoad(matrix, tile, 0, 8, 0); while (matrix[0] == 0.0);
    while (imageLoadLodAMD(image, ivec2(0), 1).x == 0) {}
    values[0] = 1.0;
}
// ----
#version 450
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_cooperative_matrix : enable
#extension GL_AMD_shader_image_load_store_lod : enable
#pragma use_vulkan_memory_model

layout(local_size_x = 32) in;

layout(std430, binding = 0) coherent buffer Data {
    float values[];
};

layout(r32i, binding = 1) coherent uniform iimage2D image;
shared float tile[64];

void main() {
    coopmat<float, 3, 8, 8, 0> matrix;
    coopmat<float, 3, 8, 8, 0> t1;
    do {
        coopMatLoad(t1, values, 0u, 8u, 0);
        matrix = t1;
    } while (matrix[0] == 0.0);
    coopmat<float, 3, 8, 8, 0> t2;
    do {
        coopMatLoad(t2, tile, 0u, 8u, 0);
    } while (t2[0] == 0.0);
    ivec4 t3;
    do {
        t3 = imageLoadLodAMD(image, ivec2(0), 1);
    } while (t3.x == 0);
    values[0] = 1.0;
}
