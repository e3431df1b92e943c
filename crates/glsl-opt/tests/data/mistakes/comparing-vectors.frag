#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    if (uv < vec2(0.5)) discard;
}
// ---- error
error: `<` cannot be applied to `vec2` and `vec2`
 --> comparing-vectors.frag:5:9
  |
5 |     if (uv < vec2(0.5)) discard;
  |         ^^^^^^^^^^^^^^
  |
  = note: use `all(lessThan(a, b))` or `any(lessThan(a, b))`

