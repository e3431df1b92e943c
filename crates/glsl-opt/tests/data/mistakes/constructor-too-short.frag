#version 450
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;
void main() {
    color = vec4(uv, 1.0);
}
// ---- error
error: `vec4` takes 4 components, not 3
 --> constructor-too-short.frag:5:13
  |
5 |     color = vec4(uv, 1.0);
  |             ^^^^^^^^^^^^^

