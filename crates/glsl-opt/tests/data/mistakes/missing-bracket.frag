#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color[0 = 1.0;
}
// ---- error
error: expected `,` or `]`, found `;`
 --> missing-bracket.frag:5:18
  |
5 |     color[0 = 1.0;
  |          -       ^
  |          |
  |          this is not closed

