#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#define HALF(x) ((x) * 0.5
void main() {
    color.xy = HALF(uv);
    color.zw = HALF(uv);
}
// ---- error
error: expected `,` or `)`, found `;`
 --> parenthesis-missing-in-macro.frag:6:24
  |
6 |     color.xy = HALF(uv);
  |                --------^
  |                |
  |                this is not closed
  |
 ::: parenthesis-missing-in-macro.frag:4:9
  |
4 | #define HALF(x) ((x) * 0.5
  |         ---- in the expansion of this macro

