#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    if (uv.x > 0.5 {
        discard;
    }
}
// ---- error
error: expected `,` or `)`, found `{`
 --> missing-parenthesis-of-if.frag:5:20
  |
5 |     if (uv.x > 0.5 {
  |        -           ^
  |        |
  |        this is not closed

