// Deferred lighting by tiles: shared memory, atomics, barriers, arrays of structs and a sort.
#version 450

#define TILE 16
#define MAX_LIGHTS 64
#define CASCADES 4
layout(local_size_x = TILE, local_size_y = TILE) in;

const uint POINT = 0u, SPOT = 1u, TUBE = 2u;
const float PI = 3.14159265;
const vec2 TAPS[8] = vec2[](vec2(0.9, 0.1), vec2(0.4, 0.5), vec2(-0.1, 0.9), vec2(-0.5, 0.4),
    vec2(-0.9, -0.1), vec2(-0.4, -0.5), vec2(0.1, -0.9), vec2(0.5, -0.4));

struct Light { vec3 position; float radius; vec3 color; uint kind; vec3 axis; float cone; };
struct Cascade { mat4 from_view; float far; float bias; };
struct Pixel { vec3 position; vec3 normal; vec3 view; vec3 diffuse; vec3 specular; float roughness; };

layout(binding = 0) uniform Frame {
    mat4 from_clip;
    Cascade cascades[CASCADES];
    vec4 ambient[9];
    vec3 sun_direction;
    uint light_count;
    vec3 sun_color;
    float exposure;
} frame;
layout(binding = 1, std430) readonly buffer Lights { Light lights[]; };
layout(binding = 2, std430) buffer Histogram { uint bins[64]; };
layout(binding = 3) uniform sampler2D depths;
layout(binding = 4) uniform sampler2D albedos;
layout(binding = 5) uniform sampler2D normals;
layout(binding = 6) uniform sampler2DArrayShadow shadow_maps;
layout(binding = 7, rgba16f) uniform writeonly image2D result;

shared uint nearest, farthest, count;
shared uint visible[MAX_LIGHTS];
shared float weights[MAX_LIGHTS];

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 color) { return dot(color, vec3(0.2126, 0.7152, 0.0722)); }

vec3 unproject(vec2 pixel, float depth) {
    vec4 position = frame.from_clip * vec4(pixel / vec2(imageSize(result)) * 2.0 - 1.0, depth, 1.0);
    return position.xyz / position.w;
}

vec3 decode_normal(vec2 folded) {
    vec3 normal = vec3(folded, 1.0 - abs(folded.x) - abs(folded.y));
    if (normal.z < 0.0) normal.xy = (1.0 - abs(normal.yx)) * sign(normal.xy);
    return normalize(normal);
}

Pixel read_pixel(ivec2 at, float depth) {
    vec4 albedo = texelFetch(albedos, at, 0), packed_normal = texelFetch(normals, at, 0);
    Pixel pixel;
    pixel.position = unproject(vec2(at) + 0.5, depth);
    pixel.view = -normalize(pixel.position);
    pixel.normal = decode_normal(packed_normal.xy * 2.0 - 1.0);
    pixel.roughness = max(packed_normal.z, 0.04);
    pixel.diffuse = albedo.rgb * (1.0 - albedo.a);
    pixel.specular = mix(vec3(0.04), albedo.rgb, albedo.a);
    return pixel;
}

void tile_planes(out vec4 planes[6]) {
    vec3 corners[4];
    for (int i = 0; i < 4; i++) {
        uvec2 corner = gl_WorkGroupID.xy + uvec2(i == 1 || i == 2, i >= 2);
        corners[i] = unproject(vec2(corner * TILE), 1.0);
    }
    for (int i = 0; i < 4; i++) planes[i] = vec4(normalize(cross(corners[i], corners[(i + 1) % 4])), 0.0);
    planes[4] = vec4(0.0, 0.0, -1.0, unproject(vec2(0.0), uintBitsToFloat(nearest)).z);
    planes[5] = vec4(0.0, 0.0, 1.0, -unproject(vec2(0.0), uintBitsToFloat(farthest)).z);
}

bool touches(Light light, vec4 planes[6]) {
    for (int i = 0; i < planes.length(); i++) {
        if (dot(planes[i], vec4(light.position, 1.0)) < -light.radius) return false;
    }
    return true;
}

void gather_lights() {
    vec4 planes[6];
    tile_planes(planes);
    for (uint i = gl_LocalInvocationIndex; i < frame.light_count; i += TILE * TILE) {
        if (!touches(lights[i], planes)) continue;
        uint slot = atomicAdd(count, 1u);
        if (slot >= MAX_LIGHTS) break;
        visible[slot] = i;
        weights[slot] = luminance(lights[i].color) * lights[i].radius;
    }
}

// Brightest first, so that a pixel can stop early.
void sort_lights() {
    uint own = gl_LocalInvocationIndex;
    for (uint size = 2u; size <= MAX_LIGHTS; size <<= 1) {
        for (uint stride = size >> 1; stride > 0u; stride >>= 1) {
            uint other = own ^ stride;
            if (own < other && other < MAX_LIGHTS && (weights[own] < weights[other]) == ((own & size) == 0u)) {
                float weight = weights[own];
                uint index = visible[own];
                weights[own] = weights[other];
                visible[own] = visible[other];
                weights[other] = weight;
                visible[other] = index;
            }
            barrier();
        }
    }
}

vec3 reflected(Pixel pixel, vec3 to_light) {
    vec3 halfway = normalize(pixel.view + to_light);
    float lit = saturate(dot(pixel.normal, to_light)), seen = saturate(dot(pixel.normal, pixel.view));
    float alpha = square(pixel.roughness);
    float facets = square(alpha) / (PI * square(square(dot(pixel.normal, halfway)) * (square(alpha) - 1.0) + 1.0));
    float unmasked = 0.5 / max(mix(2.0 * lit * seen, lit + seen, alpha), 1e-4);
    vec3 fresnel = mix(pixel.specular, vec3(1.0), pow(1.0 - saturate(dot(halfway, pixel.view)), 5.0));
    return (pixel.diffuse / PI + facets * unmasked * fresnel) * lit;
}

vec3 local_light(Pixel pixel, Light light) {
    vec3 offset = light.position - pixel.position;
    float beam = 1.0;
    switch (light.kind) {
    case TUBE:
        offset += light.axis * clamp(-dot(offset, light.axis), -light.cone, light.cone);
        break;
    case SPOT:
        beam = smoothstep(light.cone, mix(light.cone, 1.0, 0.2), dot(-normalize(offset), light.axis));
        break;
    }
    float falloff = square(saturate(1.0 - square(dot(offset, offset) / square(light.radius))));
    return reflected(pixel, normalize(offset)) * light.color * beam * falloff / (dot(offset, offset) + 0.01);
}

float shadow_in(int cascade, vec3 position) {
    vec3 mapped = (frame.cascades[cascade].from_view * vec4(position, 1.0)).xyz;
    vec2 texel = 1.5 / vec2(textureSize(shadow_maps, 0).xy);
    float sum = 0.0;
    for (int i = 0; i < TAPS.length(); i++) {
        vec4 coordinates = vec4(mapped.xy + TAPS[i] * texel, cascade, mapped.z - frame.cascades[cascade].bias);
        sum += textureGrad(shadow_maps, coordinates, vec2(0.0), vec2(0.0));
    }
    return sum / float(TAPS.length());
}

float sun_shadow(vec3 position) {
    for (int cascade = 0; cascade < CASCADES; cascade++) {
        float through = -position.z / frame.cascades[cascade].far;
        if (through > 1.0) continue;
        float here = shadow_in(cascade, position);
        if (through < 0.9 || cascade == CASCADES - 1) return here;
        return mix(here, shadow_in(cascade + 1, position), (through - 0.9) * 10.0);
    }
    return 1.0;
}

vec3 ambient_light(vec3 n) {
    float basis[9] = float[](1.0, n.y, n.z, n.x, n.x * n.y, n.y * n.z, 3.0 * n.z * n.z - 1.0, n.x * n.z,
        n.x * n.x - n.y * n.y);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 9; i++) sum += frame.ambient[i].rgb * basis[i];
    return max(sum, 0.0);
}

void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy);
    float depth = texelFetch(depths, at, 0).r;
    if (gl_LocalInvocationIndex == 0u) {
        nearest = floatBitsToUint(1.0);
        farthest = count = 0u;
    }
    if (gl_LocalInvocationIndex < MAX_LIGHTS) weights[gl_LocalInvocationIndex] = -1.0;
    barrier();
    atomicMin(nearest, floatBitsToUint(depth));
    atomicMax(farthest, floatBitsToUint(depth));
    barrier();
    gather_lights();
    barrier();
    sort_lights();
    if (any(greaterThanEqual(at, imageSize(result)))) return;

    Pixel pixel = read_pixel(at, depth);
    vec3 light = pixel.diffuse * ambient_light(pixel.normal);
    light += reflected(pixel, frame.sun_direction) * frame.sun_color * sun_shadow(pixel.position);
    for (uint i = 0u; i < min(count, MAX_LIGHTS) && weights[i] > 0.001 * luminance(light); i++) {
        light += local_light(pixel, lights[visible[i]]);
    }
    atomicAdd(bins[clamp(int(4.0 * log2(luminance(light) + 1e-4)) + 32, 0, 63)], 1u);
    imageStore(result, at, vec4(light * frame.exposure, 1.0));
}
