#version 450
#extension GL_EXT_texture_offset_non_const : require
#extension GL_EXT_texture_shadow_lod : require
layout(binding = 0) uniform sampler2D plane;
layout(binding = 1) uniform samplerCubeArrayShadow shadows;
layout(location = 0) in vec4 at;
layout(location = 1) flat in ivec2 offset;
layout(location = 0) out vec4 color;
void main() {
    color = textureOffset(plane, at.xy, offset) + texelFetchOffset(plane, offset, 0, offset.yx);
    color *= textureLod(shadows, at, 0.5, 2.0) + texture(shadows, at, 0.5, 1.0);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SampledCubeArray
; Version: 1.6
OpCapability Shader
OpCapability ImageGatherExtended
OpCapability SampledCubeArray
