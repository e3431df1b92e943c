// target: opengl
#version 300 es
precision mediump float;
in vec2 uv;
out vec4 color;
void main() {
    float x = 1;
    color = vec4(x);
}
// ---- error
error: expected `float`, found `int`
 --> int-to-float-in-es.frag:7:15
  |
7 |     float x = 1;
  |               ^
  |
  = note: GLSL ES 3.00 converts no `int` to `float`: write `2.0` for `2`, and `float(i)` for `i`

