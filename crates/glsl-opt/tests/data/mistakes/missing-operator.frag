#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(2.0 uv, 0.0, 1.0);
}
// ---- error
error: expected an operator, `,` or `)`, found `uv`
 --> missing-operator.frag:5:22
  |
5 |     color = vec4(2.0 uv, 0.0, 1.0);
  |                      ^^

