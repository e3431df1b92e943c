#version 460
// Lights a hit, unless a second ray finds something between it and the sun.
#include "rays.glsl"

layout(shaderRecordEXT) buffer Material {
    vec3 color;
    float reflectance;
    uint pattern; // a record of the callable table
} material;

hitAttributeEXT vec3 point;
layout(location = 0) rayPayloadInEXT Bounce bounce;
layout(location = 1) rayPayloadEXT bool is_lit;
layout(location = 0) callableDataEXT Surface surface;

void main() {
    vec3 position = gl_WorldRayOriginEXT + gl_HitTEXT * gl_WorldRayDirectionEXT;
    vec3 normal = normalize(point * mat3(gl_WorldToObjectEXT));
    normal = faceforward(normal, gl_WorldRayDirectionEXT, normal);

    surface = Surface(point, material.color);
    executeCallableEXT(material.pattern, 0);

    is_lit = false;
    const uint any_hit_will_do = gl_RayFlagsTerminateOnFirstHitEXT | gl_RayFlagsSkipClosestHitShaderEXT;
    traceRayEXT(world, any_hit_will_do, EVERY_INSTANCE, 0u, 0u, MISS_SHADOW, position, NEAR, view.to_sun, FAR, 1);

    float sunlight = is_lit ? max(dot(normal, view.to_sun), 0.0) : 0.0;
    vec3 onward = reflect(gl_WorldRayDirectionEXT, normal);
    bounce = Bounce(surface.color * (0.1 + sunlight), material.reflectance, position, onward);
}
