// What every shader of the scene shares.
#pragma once

#ifndef MAX_LIGHTS
#define MAX_LIGHTS 4
#endif
#define saturate(x) clamp(x, 0.0, 1.0)

const float PI = 3.14159265;

struct Light {
    vec4 position; // w is 0 for a direction
    vec3 color;
    float range;
};

layout(set = 0, binding = 0) uniform Scene {
    mat4 view_projection;
    mat4 shadow_projection;
    vec3 eye;
    float exposure;
    vec3 fog_color;
    float fog_density;
    Light lights[MAX_LIGHTS];
} scene;
