// target: opengl
#version 300 es
precision mediump float;
in vec2 uv;
out vec4 color;
void main() {
    color = vec4(uv * 2, 0.0, 1.0);
}
// ---- error
error: `*` cannot be applied to `vec2` and `int`
 --> int-operand-in-es.frag:7:18
  |
7 |     color = vec4(uv * 2, 0.0, 1.0);
  |                  ^^^^^^
  |
  = note: GLSL ES 3.00 converts no `int` to `float`: write `2.0` for `2`, and `float(i)` for `i`

