// What is `precise` or `invariant` stays.
#version 450
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Camera { mat4 projection, view; vec4 tint; };
layout(location = 1) precise out vec4 exact;
invariant gl_Position;
void main() {
    gl_Position = projection * view * point;
    exact = sin(tint) * point;
    color = cos(tint) * point;
}
// ----
// reads bytes 128 to 144 of `Camera`: Uniform, set 0, binding 0
// writes bytes 0 to 16 of `PreshaderResults_vert`: Uniform, set 0, binding 9
#version 450

invariant gl_Position;
layout(location = 0) in vec4 point;
layout(location = 0) out vec4 color;

layout(std140, binding = 0) uniform Camera {
    mat4 projection;
    mat4 view;
    vec4 tint;
};

layout(location = 1) precise out vec4 exact;

layout(std140, set = 0, binding = 9) uniform PreshaderResults_vert {
    layout(offset = 0) uvec4 preshaded_vert[1];
};

void main() {
    color = point * uintBitsToFloat(preshaded_vert[0]);
    exact = point * sin(tint);
    gl_Position = projection * view * point;
}
