#version 450
#include "common/colors.glsl"

#ifndef HAZE
#define HAZE 0.25
#endif

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 color;

void main() {
    float height = max(normalize(direction).y, 0.0);
    color = vec4(mix(HORIZON, ZENITH, pow(height, 2.0 * HAZE)), 1.0);
}
