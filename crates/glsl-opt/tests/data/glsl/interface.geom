#version 440
layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 4) out;
struct Light { mat3 frame; vec3 color; };
layout(std140, binding = 2, row_major) uniform Scene {
    Light lights[2];
    layout(column_major, offset = 256) mat4 view;
    float scale;
};
layout(std430) readonly buffer Points { vec4 points[]; } buffers[2];
layout(location = 3) uniform vec2 shift;
in Vertex { flat int number; vec2 place; } vertices[];
in gl_PerVertex { vec4 gl_Position; } gl_in[];
out gl_PerVertex { vec4 gl_Position; float gl_ClipDistance[1]; };
layout(location = 1, component = 2, xfb_buffer = 1, xfb_offset = 8) noperspective out vec2 place;
out vec3 tint;

void main() {
    gl_Position = view * gl_in[1].gl_Position * scale + buffers[1].points[buffers[0].points.length() - 1];
    gl_ClipDistance[0] = 1.0;
    place = vertices[0].place + shift;
    tint = lights[vertices[2].number].color;
    EmitVertex();
}
// ----
#version 440

layout(triangles, invocations = 2) in;
layout(line_strip, max_vertices = 4) out;

struct Light {
    mat3 frame;
    vec3 color;
};

out gl_PerVertex {
    vec4 gl_Position;
    float gl_ClipDistance[1];
};

in gl_PerVertex {
    vec4 gl_Position;
} gl_in[3];

layout(std140, binding = 2) uniform Scene {
    layout(row_major) Light lights[2];
    layout(offset = 256) mat4 view;
    float scale;
};

layout(std430) readonly buffer Points {
    vec4 points[];
} buffers[2];

layout(location = 3) uniform vec2 shift;

in Vertex {
    flat int number;
    vec2 place;
} vertices[3];

layout(location = 1, component = 2, xfb_buffer = 1, xfb_offset = 8) noperspective out vec2 place;
out vec3 tint;

void main() {
    int t1 = buffers[0].points.length();
    gl_Position = view * gl_in[1].gl_Position * scale + buffers[1].points[t1 - 1];
    gl_ClipDistance[0] = 1.0;
    place = vertices[0].place + shift;
    tint = lights[vertices[2].number].color;
    EmitVertex();
}
