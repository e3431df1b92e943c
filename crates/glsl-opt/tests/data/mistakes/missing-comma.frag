#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(uv, 0.0 1.0);
}
// ---- error
error: expected an operator, `,` or `)`, found `1.0`
 --> missing-comma.frag:5:26
  |
5 |     color = vec4(uv, 0.0 1.0);
  |                          ^^^

