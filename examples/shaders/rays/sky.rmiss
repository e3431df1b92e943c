#version 460
// A ray that leaves the scene takes the sky's color, and ends.
#include "rays.glsl"

layout(location = 0) rayPayloadInEXT Bounce bounce;

void main() {
    bounce.light = mix(vec3(0.9), vec3(0.3, 0.5, 1.0), max(gl_WorldRayDirectionEXT.y, 0.0));
    bounce.reflectance = 0.0;
}
