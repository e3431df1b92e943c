// The light that arrives at a point, from the sun, the lamps and the sky, and what the air takes on its way to the eye.
#ifndef LIGHTS_GLSL
#define LIGHTS_GLSL

#include "models.glsl"
#include "scene.glsl"
#include "tables.glsl"

// How much of the sun a point sees, from 0 to 1.
float sunlit(vec3 position) {
#if SHADOWS == SHADOWS_NONE
    return 1.0;
#else
    // The sun's projection is parallel, so there is nothing to divide by.
    vec3 at = (frame.world_to_shadow * vec4(position, 1.0)).xyz;
#if SHADOWS == SHADOWS_HARD
    return texture(shadow_map, at);
#elif SHADOWS == SHADOWS_BOX
#define TAP(x, y) textureOffset(shadow_map, at, ivec2(x, y))
#define ROW(y) (TAP(-1, y) + TAP(0, y) + TAP(1, y))
    return (ROW(-1) + ROW(0) + ROW(1)) / 9.0;
#undef ROW
#undef TAP
#elif SHADOWS == SHADOWS_SOFT
    // Turning the disk trades bands for noise.
    float angle = 2.0 * PI * fract(dot(gl_FragCoord.xy, vec2(0.754878, 0.569840)));
    float radius = frame.shadow_radius * sqrt(64.0 / float(SHADOW_TAPS));
    mat2 turn = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * radius;
    float sum = 0.0;
    for (int tap = 0; tap < SHADOW_TAPS; tap++) sum += texture(shadow_map, vec3(at.xy + turn * SPIRAL[tap], at.z));
    return sum / float(SHADOW_TAPS);
#endif
#endif
}

vec3 lit(Surface surface, vec3 position) {
    vec3 color = surface.albedo * mix(frame.ground_color, frame.sky_color, surface.normal.y * 0.5 + 0.5);
    color += reflected(surface, frame.to_sun) * frame.sun_color * sunlit(position);
    for (int index = 0; index < min(frame.lamp_count, MAX_LAMPS); index++) {
        Lamp lamp = frame.lamps[index];
        vec3 offset = lamp.position - position;
        float squared = dot(offset, offset);
        vec3 to_lamp = offset * inversesqrt(squared);
        // The inverse square, bent so that it reaches zero.
        float fade = SATURATE(1.0 - SQUARE(squared / SQUARE(lamp.reach)));
        float strength = SQUARE(fade) / (squared + 0.01);
#if TIER > 0
        strength *= smoothstep(lamp.cone, lamp.cone + lamp.softness, dot(-to_lamp, lamp.direction));
#endif
        color += reflected(surface, to_lamp) * lamp.color * strength;
    }
    return color;
}

vec3 fogged(vec3 color, vec3 position) {
    float depth = frame.fog_density * distance(position, frame.eye);
#if HEIGHT_FOG
    // The mean of an exponential along the ray. For a level ray the quotient tends to 1.
    float rise = (position.y - frame.eye.y) * frame.fog_falloff;
    depth *= exp(-frame.eye.y * frame.fog_falloff) * (abs(rise) > 1e-3 ? (1.0 - exp(-rise)) / rise : 1.0);
#endif
    return mix(frame.fog_color, color, exp(-depth));
}

#endif
