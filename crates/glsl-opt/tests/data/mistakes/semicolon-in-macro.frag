#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#define SCALE 2.0;
void main() {
    color = vec4(SCALE * uv, 0.0, 1.0);
}
// ---- error
error: expected `,` or `)`, found `;`
 --> semicolon-in-macro.frag:6:18
  |
6 |     color = vec4(SCALE * uv, 0.0, 1.0);
  |                  ^^^^^
  |
 ::: semicolon-in-macro.frag:4:9
  |
4 | #define SCALE 2.0;
  |         ----- in the expansion of this macro
  |
  = note: a `;` in a `#define` is part of the macro

