#version 460
// Gives each meshlet a color of its own.
#extension GL_EXT_mesh_shader : require

layout(location = 0) in vec3 normal;
layout(location = 1) perprimitiveEXT flat in uint meshlet_index;

layout(location = 0) out vec4 color;

void main() {
    vec3 tint = unpackUnorm4x8((meshlet_index + 1u) * 0x9e3779b9u).rgb;
    float skylight = 0.6 + 0.4 * normalize(normal).y;
    color = vec4(tint * skylight, 1.0);
}
