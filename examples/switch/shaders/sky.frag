#version 450
#extension GL_GOOGLE_include_directive : require
#include "tint.glsl"

layout(location = 0) in vec3 direction;
layout(location = 0) out vec4 color;

void main() { color = tint(normalize(direction)) * EXPOSURE; }
