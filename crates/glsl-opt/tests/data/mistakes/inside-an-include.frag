#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
#include "shade.h"
void main() {
    color = vec4(shade(uv.x));
}
// ---- error
error: unknown name `gain`
 --> shade.h:2:16
  |
2 |     return x * gain;
  |                ^^^^
  |
 ::: inside-an-include.frag:4:1
  |
4 | #include "shade.h"
  | ------------------ in the file that is included here

