// What the application provides. The layouts are the same in all variants, so that one set of descriptors serves them.
#ifndef SCENE_GLSL
#define SCENE_GLSL

#include "options.glsl"

struct Lamp {
    vec3 position;
    float reach;    // Past this distance it gives no light.
    vec3 color;
    float cone;     // The cosine of a spot's half angle, or -1 for a bulb.
    vec3 direction;
    float softness; // How far inside the cone the light is full, as a difference of cosines.
};

layout(set = 0, binding = 0) uniform Frame {
    mat4 world_to_shadow;
    vec3 eye;
    float exposure;
    vec3 to_sun;
    float shadow_radius; // In the shadow map's coordinates.
    vec3 sun_color;
    float fog_density;
    vec3 fog_color;
    float fog_falloff;   // The density halves over ln(2) / fog_falloff of height.
    vec3 sky_color;
    int lamp_count;
    vec3 ground_color;
    uint number;
    Lamp lamps[16];
} frame;

layout(set = 1, binding = 0) uniform Material {
    vec4 tint;
    vec4 palette[16];
    uvec2 size;          // Of the base colour, in texels. Both are powers of two.
    float roughness;
    float metalness;
    vec3 sheen;
    float coat;
} material;

layout(set = 1, binding = 1) readonly buffer Texels { uint words[]; } texels;

#if NORMAL_MAP
layout(set = 1, binding = 2) uniform sampler2D normal_map;
#endif

#if SHADOWS != SHADOWS_NONE
layout(set = 0, binding = 1) uniform sampler2DShadow shadow_map;
#endif

#endif
