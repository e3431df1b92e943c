// What the task and the mesh shader share. A meshlet is a patch of a model, small enough for one workgroup.
#extension GL_EXT_mesh_shader : require

const uint GROUP = 32u;

struct Meshlet {
    vec3 center;
    float radius;
    uint first_vertex, vertex_count;
    uint first_triangle, triangle_count;
};

// The meshlets that one task workgroup has found to be in view.
struct Survivors {
    uint meshlets[GROUP];
};

layout(set = 0, binding = 0) uniform Camera {
    mat4 view_projection;
    vec4 frustum[6]; // planes, whose normals point inward
} camera;
layout(set = 1, binding = 0) readonly buffer Meshlets { Meshlet meshlets[]; };

taskPayloadSharedEXT Survivors survivors;
