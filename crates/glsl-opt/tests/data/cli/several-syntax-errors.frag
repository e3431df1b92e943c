// run: --check
#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    vec2 p = uv * 2.0
    float d = length(p;
    if (d > 1.0) discard
    color = vec4(p, d, 1.0));
}
// ---- error
status 1
error: expected `;`, found the keyword `float`
 --> several-syntax-errors.frag:6:22
  |
6 |     vec2 p = uv * 2.0
  |                      ^

error: expected `,` or `)`, found `;`
 --> several-syntax-errors.frag:7:23
  |
7 |     float d = length(p;
  |                     - ^
  |                     |
  |                     this is not closed

error: expected `;`, found `color`
 --> several-syntax-errors.frag:8:25
  |
8 |     if (d > 1.0) discard
  |                         ^

error: expected `;` or `,`, found `)`
 --> several-syntax-errors.frag:9:28
  |
9 |     color = vec4(p, d, 1.0));
  |                            ^
  |
  = note: no `(` is open here

