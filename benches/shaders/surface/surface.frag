#version 450
// A short shader over long headers, of which a build makes many variants. `options.glsl` lists their options.

#include "options.glsl"
#include "formats.glsl"
#include "lights.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
#if NORMAL_MAP
layout(location = 3) in vec4 tangent;
#endif
layout(location = 0) out vec4 color;

vec3 shading_normal() {
#if NORMAL_MAP
    vec2 slope = texture(normal_map, uv).xy * 2.0 - 1.0;
    mat3 axes = mat3(tangent.xyz, cross(normal, tangent.xyz) * tangent.w, normal);
    return normalize(axes * vec3(slope, sqrt(SATURATE(1.0 - dot(slope, slope)))));
#else
    return normalize(normal);
#endif
}

void main() {
    vec4 base = base_color(uv);
    Surface surface = Surface(base.rgb, shading_normal(), normalize(frame.eye - position));
    vec3 light = fogged(lit(surface, position), position) * frame.exposure;
    color = vec4(light / (1.0 + light), base.a);
#if DITHER
    ivec2 pixel = ivec2(gl_FragCoord.xy) & 15;
    color.rgb += (float(DITHER_ORDER[pixel.y * 16 + pixel.x]) / 256.0 - 0.5) / 255.0;
#endif
}
