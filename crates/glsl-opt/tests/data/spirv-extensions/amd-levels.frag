#version 450
// runs: no
#extension GL_AMD_shader_image_load_store_lod : require
#extension GL_AMD_texture_gather_bias_lod : require
#extension GL_ARB_sparse_texture2 : require
const ivec2 FOUR[] = {{1, 2}, {3, 4}, {5, 6}, {7, 0}};
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1, rgba8) uniform image2D image;
layout(location = 0) in vec3 at;
layout(location = 0) out vec4 color;
layout(location = 1) out int code;
void main() {
    color = textureGather(plane, at.xy, 1, at.z) + textureGatherLodAMD(plane, at.xy, at.z);
    color += textureGatherLodOffsetAMD(plane, at.xy, at.z, FOUR[0], 2);
    color += textureGatherLodOffsetsAMD(plane, at.xy, at.z, FOUR);
    vec4 texels[4];
    code = sparseTextureGatherLodAMD(plane, at.xy, at.z, texels[0], 3);
    code |= sparseTextureGatherLodOffsetAMD(plane, at.xy, at.z, FOUR[1], texels[1]);
    code |= sparseTextureGatherLodOffsetsAMD(plane, at.xy, at.z, FOUR, texels[2]);
    code |= sparseImageLoadLodAMD(image, ivec2(at), 1, texels[3]);
    color += texels[0] + texels[1] + texels[2] + texels[3];
    imageStoreLodAMD(image, ivec2(at), 2, imageLoadLodAMD(image, ivec2(at), 3));
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SparseResidency
OpCapability ImageGatherBiasLodAMD
OpCapability ImageReadWriteLodAMD
OpExtension "SPV_AMD_texture_gather_bias_lod"
OpExtension "SPV_AMD_shader_image_load_store_lod"
; Version: 1.6
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SparseResidency
OpCapability ImageGatherBiasLodAMD
OpCapability ImageReadWriteLodAMD
OpExtension "SPV_AMD_texture_gather_bias_lod"
OpExtension "SPV_AMD_shader_image_load_store_lod"
