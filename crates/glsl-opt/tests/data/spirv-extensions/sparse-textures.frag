#version 450
// runs: no
#extension GL_ARB_sparse_texture2 : require
#extension GL_ARB_sparse_texture_clamp : require
const ivec2 FOUR[] = {{1, 2}, {3, 4}, {5, 6}, {7, 0}};
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform sampler2DShadow shadow;
layout(binding = 2, r32ui) uniform uimage2D image;
layout(location = 0) in vec2 at;
layout(location = 1) in vec2 slope;
layout(location = 2) in float level;
layout(location = 0) out vec4 color;
vec4 texel;
void add(int code) { if (sparseTexelsResidentARB(code)) color += texel; }
void main() {
    color = textureClampARB(plane, at, level) + textureOffsetClampARB(plane, at, FOUR[0], level, 0.5);
    color += textureGradClampARB(plane, at, slope, -slope, level);
    color += textureGradOffsetClampARB(plane, at, slope, -slope, FOUR[0], level);
    add(sparseTextureARB(plane, at, texel, 0.5));
    add(sparseTextureARB(shadow, vec3(at, level), texel.y));
    add(sparseTextureClampARB(plane, at, level, texel));
    add(sparseTextureOffsetARB(plane, at, FOUR[0], texel));
    add(sparseTextureOffsetClampARB(plane, at, FOUR[0], level, texel));
    add(sparseTextureLodARB(plane, at, level, texel));
    add(sparseTextureLodOffsetARB(plane, at, level, FOUR[0], texel));
    add(sparseTextureGradARB(plane, at, slope, -slope, texel));
    add(sparseTextureGradClampARB(plane, at, slope, -slope, level, texel));
    add(sparseTextureGradOffsetARB(plane, at, slope, -slope, FOUR[0], texel));
    add(sparseTextureGradOffsetClampARB(plane, at, slope, -slope, FOUR[0], level, texel));
    add(sparseTexelFetchARB(plane, ivec2(at), 1, texel));
    add(sparseTexelFetchOffsetARB(plane, ivec2(at), 1, FOUR[0], texel));
    add(sparseTextureGatherARB(plane, at, texel, 2));
    add(sparseTextureGatherOffsetARB(shadow, at, level, FOUR[0], texel));
    add(sparseTextureGatherOffsetsARB(plane, at, FOUR, texel));
    uvec4 count;
    add(sparseImageLoadARB(image, ivec2(at), count));
    color += count;
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SparseResidency
OpCapability MinLod
; Version: 1.6
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SparseResidency
OpCapability MinLod
