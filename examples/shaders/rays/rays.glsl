// What the ray shaders share. They draw spheres under a sun, with shadows and reflections.
#extension GL_EXT_ray_tracing : require

// Records of the miss table.
const uint MISS_SKY = 0u, MISS_SHADOW = 1u;
const uint EVERY_INSTANCE = 0xffu;
const float NEAR = 0.001, FAR = 10000.0;

// What a ray has found, and where it goes on.
struct Bounce {
    vec3 light;
    float reflectance;
    vec3 origin;
    vec3 direction;
};

// A pattern's callable turns the normal into a color.
struct Surface {
    vec3 normal;
    vec3 color;
};

layout(binding = 0) uniform accelerationStructureEXT world;
layout(binding = 1) uniform View {
    mat4 camera_to_world;
    vec2 half_extent; // of the picture, at a distance of 1
    vec3 to_sun;
} view;
