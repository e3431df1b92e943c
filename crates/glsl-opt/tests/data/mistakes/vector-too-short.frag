#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec3(uv, 1.0);
}
// ---- error
error: expected `vec4`, found `vec3`
 --> vector-too-short.frag:5:13
  |
5 |     color = vec3(uv, 1.0);
  |             ^^^^^^^^^^^^^
  |
  = note: add components, as in `vec4(..., 1)`

