// target: opengl
#version 300 es
precision mediump float;
in vec2 uv;
out vec4 color;
void main() {
    color = vec4(pow(uv.x, 2));
}
// ---- error
error: no overload of `pow` takes `(float, int)`
 --> int-argument-in-es.frag:7:18
  |
7 |     color = vec4(pow(uv.x, 2));
  |                  ^^^
  |
  = note: candidate: `pow(T, T)`, where T is a scalar or vector of float
  = note: GLSL ES 3.00 converts no `int` to `float`: write `2.0` for `2`, and `float(i)` for `i`

