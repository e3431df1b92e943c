#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
layout(binding = 0) uniform Camera {
    mat4 view;
} camera
void main() {
    color = camera.view[0];
}
// ---- error
error: expected `;`, found the keyword `void`
 --> missing-semicolon-after-block.frag:6:9
  |
6 | } camera
  |         ^

