#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
struct Light {
    vec3 position;
}
void main() {
    color = vec4(1.0);
}
// ---- error
error: expected `;`, found the keyword `void`
 --> missing-semicolon-after-struct.frag:6:2
  |
6 | }
  |  ^

