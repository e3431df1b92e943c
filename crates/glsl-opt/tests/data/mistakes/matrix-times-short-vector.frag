#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    mat4 model = mat4(1.0);
    color = model * vec3(uv, 0.0);
}
// ---- error
error: `*` cannot be applied to `mat4` and `vec3`
 --> matrix-times-short-vector.frag:6:13
  |
6 |     color = model * vec3(uv, 0.0);
  |             ^^^^^^^^^^^^^^^^^^^^^
  |
  = note: `mat4` multiplies a vector of 4 components

