// run: --emit glsl --target-env vulkan1.2 --combine-samplers
#version 450
#extension GL_EXT_nonuniform_qualifier : require
#extension GL_EXT_samplerless_texture_functions : require
layout(binding = 0) uniform texture2D layers[4];
layout(binding = 1) uniform sampler state;
layout(binding = 2) uniform samplerShadow comparing;
layout(binding = 3, rgba8) uniform writeonly image2D image;
layout(location = 0) flat in int layer;
vec4 look(texture2D from, sampler how) { return texture(sampler2D(from, how), vec2(0.5)); }
void main() {
    float lit = texture(sampler2DShadow(layers[1], comparing), vec3(0.5));
    imageStore(image, textureSize(layers[2], 0), look(layers[nonuniformEXT(layer)], state) * lit);
}
// ----
status 0
#version 450
#extension GL_EXT_nonuniform_qualifier : enable
#extension GL_EXT_samplerless_texture_functions : enable

layout(binding = 0) uniform sampler2D layers[4];
layout(rgba8, binding = 3) writeonly uniform image2D image;
layout(location = 0) flat in int layer;
layout(binding = 0) uniform sampler2DShadow layers_shadow[4];

void main() {
    imageStore(image, textureSize(layers[2], 0),
            texture(layers_shadow[1], vec3(0.5)) * texture(layers[nonuniformEXT(layer)], vec2(0.5)));
}
