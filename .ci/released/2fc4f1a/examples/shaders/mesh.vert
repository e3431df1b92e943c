#version 450
// A skinned mesh.
#include "scene.glsl"

layout(set = 1, binding = 0) readonly buffer Skeleton { mat4 bones[]; };
layout(push_constant) uniform Object {
    mat4 model;
    vec4 uv_transform;
} object;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv;
layout(location = 4) in uvec4 joints;
layout(location = 5) in vec4 weights;

layout(location = 0) out vec3 world_position;
layout(location = 1) out vec2 texture_position;
layout(location = 2) out vec4 shadow_position;
layout(location = 3) out mat3 tangent_frame;

mat4 pose() {
    mat4 sum = mat4(0.0);
    for (int i = 0; i < 4; i++) {
        sum += bones[joints[i]] * weights[i];
    }
    return sum;
}

void main() {
    mat4 to_world = object.model * pose();
    vec4 world = to_world * vec4(position, 1.0);
    vec3 n = normalize(mat3(to_world) * normal);
    vec3 t = normalize(mat3(to_world) * tangent.xyz);
    t = normalize(t - n * dot(t, n));

    world_position = world.xyz;
    texture_position = uv * object.uv_transform.xy + object.uv_transform.zw;
    shadow_position = scene.shadow_projection * world;
    tangent_frame = mat3(t, cross(n, t) * tangent.w, n);
    gl_Position = scene.view_projection * world;
}
