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
