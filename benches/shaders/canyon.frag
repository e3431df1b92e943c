// A ray-marched canyon with a ruin in it: many small functions, called from nested loops.
#version 450

layout(set = 0, binding = 0) uniform Frame {
    vec3 eye;
    float time;
    vec3 target;
    float focal_length;
    vec2 resolution;
    int samples;
};
layout(set = 0, binding = 1) uniform sampler2D rock_texture;
layout(location = 0) out vec4 color;

float PI = 3.14159265;
float FAR = 120.0;
const vec3 SUN = normalize(vec3(0.6, 0.45, -0.5));
const int ROCK = 0, MARBLE = 1, BRONZE = 2, WATER = 3;

struct Hit { float distance; int material; };
struct Surface { vec3 albedo; float roughness; float metalness; };
struct Ray { vec3 origin; vec3 direction; };

uint random_state;

uint scramble(uint x) {
    x = (x ^ (x >> 15)) * 0x2c1b3c6du;
    x = (x ^ (x >> 12)) * 0x297a2d39u;
    return x ^ (x >> 15);
}

float random() {
    random_state = scramble(random_state + 1u);
    return float(random_state >> 8) / 16777216.0;
}

float lattice(ivec2 cell) {
    return float(scramble(uint(cell.x) * 7919u + scramble(uint(cell.y))) & 0xffffu) / 65535.0;
}

float noise(vec2 p) {
    ivec2 cell = ivec2(floor(p));
    vec2 blend = smoothstep(0.0, 1.0, fract(p));
    float low = mix(lattice(cell), lattice(cell + ivec2(1, 0)), blend.x);
    float high = mix(lattice(cell + ivec2(0, 1)), lattice(cell + ivec2(1, 1)), blend.x);
    return mix(low, high, blend.y);
}

mat2 rotation(float angle) { return mat2(cos(angle), sin(angle), -sin(angle), cos(angle)); }

float fractal(vec2 p, int octaves) {
    float sum = 0.0, amplitude = 0.5;
    for (int octave = 0; octave < octaves; octave++) {
        sum += amplitude * noise(p);
        p = rotation(PI / 5.0) * p * 2.03;
        amplitude *= 0.5;
    }
    return sum;
}

float box(vec3 p, vec3 half_size) {
    vec3 beyond = abs(p) - half_size;
    return length(max(beyond, 0.0)) + min(max(beyond.x, max(beyond.y, beyond.z)), 0.0);
}

float column(vec3 p, float radius, float height) {
    float flutes = 0.02 * sin(atan(p.z, p.x) * 18.0);
    return max(length(p.xz) - radius + flutes, abs(p.y) - height);
}

float ring(vec3 p, float radius, float thickness) { return length(vec2(length(p.xz) - radius, p.y)) - thickness; }

float melt(float a, float b, float width) {
    float overlap = max(width - abs(a - b), 0.0);
    return min(a, b) - overlap * overlap / (4.0 * width);
}

void keep_nearer(inout Hit nearest, float distance, int material) {
    if (distance < nearest.distance) nearest = Hit(distance, material);
}

float ground(vec3 p) {
    float valley = smoothstep(4.0, 22.0, abs(p.x - 6.0 * sin(p.z * 0.05)));
    return 0.6 * (p.y + 2.0 - valley * (9.0 + 8.0 * fractal(p.xz * 0.08, 5)));
}

float ruin(vec3 p) {
    float stone = box(p - vec3(0.0, -1.2, 0.0), vec3(4.0, 0.4, 4.0));
    for (int i = 0; i < 6; i++) {
        vec3 local = p;
        local.xz = rotation(float(i) * PI / 3.0) * local.xz - vec2(3.0, 0.0);
        stone = melt(stone, column(local, 0.3, 1.0 + 2.0 * lattice(ivec2(i, 3))), 0.15);
    }
    return stone;
}

Hit scene(vec3 p) {
    Hit nearest = Hit(ground(p), ROCK);
    if (length(p) < 12.0) {
        keep_nearer(nearest, ruin(p), MARBLE);
        vec3 spun = p - vec3(0.0, 1.0, 0.0);
        spun.xy = rotation(time) * spun.xy;
        keep_nearer(nearest, min(ring(spun, 1.2, 0.08), ring(spun.yzx, 0.9, 0.08)), BRONZE);
    }
    keep_nearer(nearest, p.y + 1.4 + 0.03 * noise(p.xz * 2.0 + time), WATER);
    return nearest;
}

bool march(Ray ray, out Hit hit) {
    hit = Hit(0.05, ROCK);
    for (int i = 0; i < 160 && hit.distance < FAR; i++) {
        Hit here = scene(ray.origin + ray.direction * hit.distance);
        hit.material = here.material;
        if (here.distance < 0.001 * hit.distance) return true;
        hit.distance += here.distance;
    }
    return false;
}

vec3 normal_at(vec3 p) {
    vec3 gradient;
    for (int axis = 0; axis < 3; axis++) {
        vec3 nudge = vec3(0.0);
        nudge[axis] = 0.004;
        gradient[axis] = scene(p + nudge).distance - scene(p - nudge).distance;
    }
    return normalize(gradient);
}

float sunlight(vec3 p) {
    float light = 1.0, travelled = 0.1;
    do {
        float clearance = scene(p + SUN * travelled).distance;
        light = min(light, 12.0 * clearance / travelled);
        travelled += clamp(clearance, 0.1, 2.0);
    } while (light > 0.01 && travelled < 40.0);
    return clamp(light, 0.0, 1.0);
}

float openness(vec3 p, vec3 normal) {
    float blocked = 0.0;
    for (int i = 1; i <= 4; i++) {
        float reach = 0.15 * float(i * i);
        blocked += max(reach - scene(p + normal * reach).distance, 0.0) / exp2(float(i));
    }
    return clamp(1.0 - blocked, 0.0, 1.0);
}

vec3 triplanar(vec3 p, vec3 normal) {
    vec3 weights = pow(abs(normal), vec3(4.0));
    weights /= weights.x + weights.y + weights.z;
    return weights.x * textureLod(rock_texture, p.yz, 0.0).rgb + weights.y * textureLod(rock_texture, p.zx, 0.0).rgb
        + weights.z * textureLod(rock_texture, p.xy, 0.0).rgb;
}

Surface surface_of(int material, vec3 p, vec3 normal) {
    switch (material) {
    case MARBLE: return Surface(mix(vec3(0.8), vec3(0.4, 0.4, 0.45), pow(fractal(p.xz + p.y * 3.0, 3), 3.0)), 0.4, 0.0);
    case BRONZE: return Surface(vec3(0.8, 0.5, 0.2), 0.25, 1.0);
    case WATER: return Surface(vec3(0.01, 0.04, 0.05), 0.05, 0.0);
    default: return Surface(triplanar(p * 0.2, normal) * (0.7 + 0.3 * sin(p.y * 2.0)), 0.9, 0.0);
    }
}

vec3 sky(vec3 direction) {
    vec3 light = mix(vec3(0.8, 0.75, 0.7), vec3(0.2, 0.4, 0.8), sqrt(max(direction.y, 0.0)));
    if (direction.y > 0.02) {
        light = mix(light, vec3(1.0), smoothstep(0.5, 0.8, fractal(direction.xz / direction.y + time * 0.02, 4)));
    }
    return light + vec3(1.0, 0.8, 0.5) * pow(max(dot(direction, SUN), 0.0), 256.0);
}

vec3 reflectance(Surface surface, float cosine) {
    return mix(mix(vec3(0.04), surface.albedo, surface.metalness), vec3(1.0), pow(1.0 - max(cosine, 0.0), 5.0));
}

vec3 shade(Surface surface, vec3 p, vec3 normal, vec3 view) {
    vec3 halfway = normalize(SUN + view);
    float sharpness = 2.0 / max(surface.roughness * surface.roughness, 0.001);
    float highlight = (sharpness + 8.0) / (8.0 * PI) * pow(max(dot(normal, halfway), 0.0), sharpness);
    vec3 diffuse = surface.albedo * (1.0 - surface.metalness);
    vec3 direct = (diffuse + highlight * reflectance(surface, dot(halfway, view))) * max(dot(normal, SUN), 0.0);
    return 3.0 * direct * sunlight(p + normal * 0.02) + diffuse * sky(normal) * 0.4 * openness(p, normal);
}

vec3 trace(Ray ray) {
    vec3 light = vec3(0.0), carried = vec3(1.0);
    for (int bounce = 0; bounce < 3; bounce++) {
        Hit hit;
        if (!march(ray, hit)) return light + carried * sky(ray.direction);
        vec3 p = ray.origin + ray.direction * hit.distance, normal = normal_at(p);
        Surface surface = surface_of(hit.material, p, normal);
        float clarity = exp(-0.012 * hit.distance);
        light += carried * mix(sky(ray.direction), shade(surface, p, normal, -ray.direction), clarity);
        if (surface.roughness > 0.5) break;
        carried *= clarity * reflectance(surface, dot(normal, -ray.direction));
        ray = Ray(p + normal * 0.02, reflect(ray.direction, normal));
    }
    return light;
}

void main() {
    random_state = scramble(uint(gl_FragCoord.x) + 4096u * uint(gl_FragCoord.y));
    vec3 forward = normalize(target - eye), right = normalize(cross(forward, vec3(0.0, 1.0, 0.0)));
    mat3 camera = mat3(right, cross(right, forward), forward);
    vec3 sum = vec3(0.0);
    for (int i = 0; i < samples; i++) {
        vec2 film = (2.0 * (gl_FragCoord.xy + vec2(random(), random()) - 0.5) - resolution) / resolution.y;
        sum += trace(Ray(eye, camera * normalize(vec3(film, focal_length))));
    }
    vec3 exposed = sum / float(max(samples, 1));
    color = vec4(pow(exposed / (1.0 + exposed), vec3(1.0 / 2.2)), 1.0);
}
