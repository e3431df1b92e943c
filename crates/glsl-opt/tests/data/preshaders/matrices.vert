// Products of matrices move, and only the part of a matrix that is used.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Camera { mat4 projection; layout(row_major) mat4 view; };
layout(push_constant) uniform Object { float unused; mat4 model; };
void main() {
    gl_Position = projection * view * model * point;
    color = (view * model)[3] - point;
}
