// Each model defines `reflected`: the share of the light from one direction that reaches the eye, cosine included.
#ifndef MODELS_GLSL
#define MODELS_GLSL

#include "scene.glsl"

// All directions have length 1, and point away from the surface.
struct Surface {
    vec3 albedo;
    vec3 normal;
    vec3 to_eye;
};

#if MODEL == MODEL_METAL || MODEL == MODEL_COATED
// Schlick's approximation of how reflection grows toward grazing angles.
#define FRESNEL(head_on, cosine) ((head_on) + (1.0 - (head_on)) * pow(1.0 - (cosine), 5.0))

// The density of the microfacets that face halfway, in the GGX distribution.
float facets(float normal_half, float width) {
    float spread = SQUARE(normal_half) * (SQUARE(width) - 1.0) + 1.0;
    return SQUARE(width) / (PI * SQUARE(spread));
}

// How many of them are both lit and seen, over four times the two cosines.
float visibility(float normal_light, float normal_eye, float width) {
#if TIER == 0
    return 0.5 / mix(2.0 * normal_light * normal_eye, normal_light + normal_eye, width);
#else
    float seen = normal_light * sqrt(mix(SQUARE(normal_eye), 1.0, SQUARE(width)));
    float lit = normal_eye * sqrt(mix(SQUARE(normal_light), 1.0, SQUARE(width)));
    return 0.5 / (seen + lit);
#endif
}
#endif

#if MODEL == MODEL_MATTE
vec3 reflected(Surface surface, vec3 to_light) {
    return surface.albedo / PI * SATURATE(dot(surface.normal, to_light));
}

#elif MODEL == MODEL_METAL || MODEL == MODEL_COATED
vec3 reflected(Surface surface, vec3 to_light) {
    vec3 halfway = normalize(to_light + surface.to_eye);
    float normal_light = SATURATE(dot(surface.normal, to_light));
    // An interpolated normal can face away from the eye.
    float normal_eye = max(dot(surface.normal, surface.to_eye), 1e-4);
    float normal_half = SATURATE(dot(surface.normal, halfway));
    float light_half = SATURATE(dot(to_light, halfway));

    float width = max(SQUARE(material.roughness), 2e-3);
    vec3 head_on = mix(vec3(0.04), surface.albedo, material.metalness);
    vec3 color = surface.albedo * (1.0 - material.metalness) / PI;
    color += FRESNEL(head_on, light_half) * facets(normal_half, width) * visibility(normal_light, normal_eye, width);
#if MODEL == MODEL_COATED
    // What the varnish reflects does not reach the layer below.
    float varnish = FRESNEL(0.04, light_half) * material.coat;
    color = color * (1.0 - varnish) + varnish * facets(normal_half, 0.01) * visibility(normal_light, normal_eye, 0.01);
#endif
    return color * normal_light;
}

#elif MODEL == MODEL_CLOTH
// Fibres scatter light a little past the edge of the lit side, and their tips catch it at the silhouette.
vec3 reflected(Surface surface, vec3 to_light) {
    const float WRAP = 0.4;
    float wrapped = SATURATE((dot(surface.normal, to_light) + WRAP) / SQUARE(1.0 + WRAP));
    float grazing = 1.0 - SATURATE(dot(surface.normal, surface.to_eye));
    float sheen = pow(grazing, mix(8.0, 2.0, material.roughness));
    return (surface.albedo / PI + material.sheen * sheen) * wrapped;
}
#endif

#endif
