#version 450

layout(set = 0, binding = 0) uniform Scene {
    mat4 projection;
    mat4 view;
    mat4 model;
    vec4 light;
};

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;

layout(location = 0) out vec3 eye_normal;
layout(location = 1) out vec3 to_light;

void main() {
    mat4 model_view = view * model;
    gl_Position = projection * model_view * vec4(position, 1.0);
    eye_normal = transpose(inverse(mat3(model_view))) * normal;
    to_light = (view * light).xyz - (model_view * vec4(position, 1.0)).xyz;
}
