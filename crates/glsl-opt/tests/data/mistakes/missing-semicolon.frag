#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    vec2 p = uv * 2.0
    color = vec4(p, 0.0, 1.0);
}
// ---- error
error: expected `;`, found `color`
 --> missing-semicolon.frag:5:22
  |
5 |     vec2 p = uv * 2.0
  |                      ^

