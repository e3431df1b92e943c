#version 450
// A metallic-roughness material with normal mapping, soft shadows and fog.
#include "scene.glsl"

layout(set = 0, binding = 1) uniform sampler2DShadow shadow_map;
layout(set = 0, binding = 2) uniform samplerCube environment;
layout(set = 2, binding = 0) uniform sampler2D base_color_map;
layout(set = 2, binding = 1) uniform sampler2D normal_map;
layout(set = 2, binding = 2) uniform sampler2D material_map;

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec2 texture_position;
layout(location = 2) in vec4 shadow_position;
layout(location = 3) in mat3 tangent_frame;
layout(location = 0) out vec4 color;

struct Surface {
    vec3 diffuse;
    vec3 specular;
    vec3 normal;
    float roughness;
};

float square(float x) { return x * x; }

vec3 fresnel(vec3 head_on, float cosine) {
    return mix(head_on, vec3(1.0), pow(1.0 - cosine, 5.0));
}

float distribution(float n_dot_h, float alpha) {
    return square(alpha) / (PI * square(square(n_dot_h) * (square(alpha) - 1.0) + 1.0));
}

float visibility(float n_dot_l, float n_dot_v, float alpha) {
    return 0.5 / max(mix(2.0 * n_dot_l * n_dot_v, n_dot_l + n_dot_v, alpha), 1e-4);
}

void illuminate(Light light, out vec3 direction, out vec3 radiance) {
    direction = light.position.xyz - world_position * light.position.w;
    radiance = light.color;
    if (light.position.w > 0.0) {
        float squared = dot(direction, direction);
        radiance *= square(saturate(1.0 - square(squared / square(light.range)))) / max(squared, 0.01);
    }
    direction = normalize(direction);
}

vec3 reflected(Surface surface, vec3 to_eye, vec3 to_light) {
    float n_dot_l = dot(surface.normal, to_light);
    if (n_dot_l <= 0.0) {
        return vec3(0.0);
    }
    vec3 halfway = normalize(to_eye + to_light);
    float alpha = square(surface.roughness);
    float lobe = distribution(saturate(dot(surface.normal, halfway)), alpha)
        * visibility(n_dot_l, abs(dot(surface.normal, to_eye)), alpha);
    return (surface.diffuse / PI + fresnel(surface.specular, saturate(dot(to_eye, halfway))) * lobe) * n_dot_l;
}

float sunlight() {
    vec3 place = shadow_position.xyz / shadow_position.w;
    vec2 texel = 1.0 / vec2(textureSize(shadow_map, 0));
    float lit = 0.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            lit += texture(shadow_map, vec3(place.xy * 0.5 + 0.5 + vec2(x, y) * texel, place.z));
        }
    }
    return lit / 9.0;
}

void main() {
    vec4 base = texture(base_color_map, texture_position);
    vec3 material = texture(material_map, texture_position).rgb;
    Surface surface;
    surface.diffuse = base.rgb * (1.0 - material.b);
    surface.specular = mix(vec3(0.04), base.rgb, material.b);
    surface.normal = normalize(tangent_frame * (texture(normal_map, texture_position).xyz * 2.0 - 1.0));
    surface.roughness = max(material.g, 0.05);

    vec3 to_eye = normalize(scene.eye - world_position);
    vec3 mirrored = textureLod(environment, reflect(-to_eye, surface.normal), surface.roughness * 8.0).rgb;
    vec3 sum = mirrored * fresnel(surface.specular, saturate(dot(surface.normal, to_eye))) * material.r;
    float sun = sunlight();
    for (int i = 0; i < MAX_LIGHTS; i++) {
        vec3 to_light, radiance;
        illuminate(scene.lights[i], to_light, radiance);
        sum += reflected(surface, to_eye, to_light) * radiance * (i == 0 ? sun : 1.0);
    }
    if (base.a < 0.5) {
        discard;
    }

    sum = mix(scene.fog_color, sum, exp2(-scene.fog_density * distance(scene.eye, world_position))) * scene.exposure;
    color = vec4(sum / (1.0 + sum), 1.0);
}
