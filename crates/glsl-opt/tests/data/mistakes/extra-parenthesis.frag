#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(uv, 0.0, 1.0));
}
// ---- error
error: expected `;` or `,`, found `)`
 --> extra-parenthesis.frag:5:31
  |
5 |     color = vec4(uv, 0.0, 1.0));
  |                               ^
  |
  = note: no `(` is open here

