#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(uv.x % 2.0);
}
// ---- error
error: `%` cannot be applied to `float` and `float`
 --> modulo-of-floats.frag:5:18
  |
5 |     color = vec4(uv.x % 2.0);
  |                  ^^^^^^^^^^
  |
  = note: for floats, use `mod(x, y)`

