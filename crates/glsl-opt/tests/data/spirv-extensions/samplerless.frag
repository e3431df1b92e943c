#version 450
#extension GL_EXT_samplerless_texture_functions : require
#extension GL_EXT_shader_image_load_formatted : require
layout(binding = 0) uniform texture2DMS samples;
layout(binding = 1) uniform image2D any_format;
layout(binding = 2, input_attachment_index = 0) uniform subpassInput previous;
layout(binding = 3) uniform samplerBuffer palette;
layout(location = 0) out vec4 color;
void main() {
    color = texelFetch(samples, textureSize(samples) / 2, 1) + imageLoad(any_format, ivec2(1));
    color += subpassLoad(previous) * texelFetch(palette, 2);
}
// ----
; Version: 1.0
OpCapability Shader
OpCapability InputAttachment
OpCapability SampledBuffer
OpCapability ImageQuery
OpCapability StorageImageReadWithoutFormat
; Version: 1.6
OpCapability Shader
OpCapability InputAttachment
OpCapability SampledBuffer
OpCapability ImageQuery
OpCapability StorageImageReadWithoutFormat
