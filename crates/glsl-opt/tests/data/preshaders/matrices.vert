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
// ----
// reads bytes 0 to 128 of `Camera`: Uniform, set 0, binding 0
// reads bytes 16 to 80 of `Object`: PushConstant
// writes bytes 0 to 80 of `PreshaderResults_vert`: Uniform, set 0, binding 9
#version 450

layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Camera {
    mat4 projection;
    layout(row_major) mat4 view;
};

layout(std430, push_constant) uniform Object {
    float unused;
    mat4 model;
};

layout(std140, set = 0, binding = 9) uniform PreshaderResults_vert {
    layout(offset = 0) uvec4 preshaded_vert[5];
};

void main() {
    color = uintBitsToFloat(preshaded_vert[4]) - point;
    gl_Position = mat4(uintBitsToFloat(preshaded_vert[3]), uintBitsToFloat(preshaded_vert[2]),
            uintBitsToFloat(preshaded_vert[0]), uintBitsToFloat(preshaded_vert[1])) * point;
}
